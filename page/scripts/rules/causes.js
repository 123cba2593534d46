/** Why a move loses, in words. The engine finds the cards: see `kernels/coach/knots.py`. */

import { counted, listed, shortName } from "../words.js";
import { cardOf, DEAL, PACK, placeOf, rankOf } from "./cards.js";
import { headsAColumn } from "./games.js";
import { after, cardsIn, groupOf, isHome, pileHolding, positionsAlong } from "./position.js";

/** @import {Rules} from "../config.js" */
/** @import {Position} from "./position.js" */

/** @typedef {{text: string, cards: string[]}} Account The words, and the cards that they name. */

/** @typedef {{knot: string[], crowded: string[]}} Cause */

const MOST_SPELLED_OUT = 2;
const MOST_NAMED = 6;

/** @param {string[]} cards */
const the = (cards) => `the ${listed(cards.map(shortName), "and")}`;

/** @type {(accounts: Account[]) => Account} */
const joined = (accounts) => ({
  text: accounts.map(({ text }) => text).join(" "),
  cards: accounts.flatMap(({ cards }) => cards),
});

/**
 * What keeps a card out of another's reach for as long as the knot holds, or null if nothing does.
 * @param {Position} position
 * @param {string[]} knot
 * @param {string} wanted
 * @param {string} card
 */
function coverOf(position, knot, wanted, card) {
  const column = position.columns.find(({ hidden, cards }) => [...hidden, ...cards].includes(wanted));
  const stack = position.waste.includes(wanted) ? position.waste : position.reserve;
  const pile = column ? [...column.hidden, ...column.cards] : stack;
  const sealed = column ? column.hidden : pile;
  if (!pile.includes(wanted)) return null;
  for (const above of pile.slice(pile.indexOf(wanted) + 1)) {
    if (knot.includes(above)) return above === card ? "under it" : `under ${the([above])}`;
    if (!sealed.includes(above)) break;
  }
  return null;
}

/**
 * Where a card lies that another of a knot could land on, or null if that does not explain why it cannot.
 * @type {(position: Position, knot: string[], parent: string, card: string) => string | null}
 */
function whereaboutsOf(position, knot, parent, card) {
  const cover = coverOf(position, knot, parent, card);
  if (cover) return cover;
  if (isHome(position, parent)) return "on its foundation";
  if (position.reserve.includes(parent)) return "in the reserve";
  if (position.waste.includes(parent)) return "in the waste";
  const column = position.columns
    .map(({ hidden, cards }) => [...hidden, ...cards])
    .find((pile) => pile.includes(card));
  return column && column.indexOf(parent) > column.indexOf(card) ? "on top of it" : null;
}

/**
 * Why one card of a knot can go neither onto a card nor up. Null where that would not be the whole story.
 * @param {Rules} rules
 * @param {Position} position
 * @param {string[]} knot
 * @param {string} card
 * @returns {Account | null}
 */
function plightOf(rules, position, knot, card) {
  const cover = (/** @type {string} */ wanted) => coverOf(position, knot, wanted, card);
  const parents = rules.fits[card];
  const whereabouts = parents.map((parent) => whereaboutsOf(position, knot, parent, card));
  if (whereabouts.includes(null) || headsAColumn(rules, card) || rules.cells > 0) return null;
  const places = [...new Set(whereabouts)].map((place) => {
    const there = parents.filter((_, at) => whereabouts[at] === place);
    return `${the(there)} ${there.length > 1 ? "are" : "is"} ${place}`;
  });
  const needs = `needs ${rules.needs[card]}, but ${listed(places, "and")}.`;
  if (isHome(position, card))
    return rules.hasReturns
      ? { text: `To come down, ${the([card])} ${needs}`, cards: [card, ...parents] }
      : null;
  const text = `The ${shortName(card)} ${needs}`;
  if (rules.goal === "suits") return { text, cards: parents };
  const lower = PACK.filter(
    (each) => each[1] === card[1] && rankOf(each) < rankOf(card) && !isHome(position, each),
  );
  const first = lower.find(cover) ?? lower.find((each) => knot.includes(each));
  if (!first)
    return { text: cover(card) ? `${text} It can’t go up from ${cover(card)}.` : text, cards: parents };
  const where = cover(first) ? `, which is ${cover(first)}` : "";
  return { text: `${text} It can’t go up before ${the([first])}${where}.`, cards: [...parents, first] };
}

/**
 * The cards that are held fast or lack room. The longer the proof, the less is said.
 * @param {Rules} rules
 * @param {Position} position
 * @param {Cause} cause
 * @returns {Account | null}
 */
function deadlockOf(rules, position, { knot, crowded }) {
  const stuck = knot.filter((card) => !isHome(position, card));
  if (stuck.length > 0 && stuck.length <= MOST_NAMED) {
    const plights =
      knot.length > MOST_SPELLED_OUT
        ? []
        : knot.flatMap((card) => plightOf(rules, position, knot, card) ?? []);
    return joined([{ text: `After it, ${the(stuck)} can never move.`, cards: stuck }, ...plights]);
  }
  const text = `There is no win even if all cards but ${the(crowded)} may share places.`;
  return crowded.length > 0 && crowded.length <= MOST_NAMED ? { text, cards: crowded } : null;
}

/** The card that a move covers, or else "up", "cell" or "space". @type {(position: Position, move: string) => string} */
function landingOf(position, move) {
  const place = placeOf(move);
  return place === "F" ? "up" : place === "C" ? "cell" : (cardsIn(position, place).at(-1) ?? "space");
}

/**
 * What a win does first, where dealing at once loses. Every win empties the stock.
 * @param {string[]} win
 * @returns {Account | null}
 */
function hasteOf(win) {
  const count = win.indexOf(DEAL);
  if (count < 1) return null;
  const card = cardOf(win[0]);
  const text = `The solver’s win makes ${counted(count, "move")} before it deals, starting with ${the([card])}.`;
  return { text, cards: [card] };
}

/** What follows the name of a card that may be out of sight. @type {(position: Position, card: string) => string} */
function hidingPlaceOf(position, card) {
  if (position.stock.includes(card)) return ", now in the stock";
  if (position.waste.slice(0, -1).includes(card)) return ", now in the waste";
  return pileHolding(position, card) ? "" : ", now face down";
}

/**
 * The first step of a win from before a move that the move stands in the way of.
 * @param {Position} before
 * @param {string} move
 * @param {string[]} win
 * @returns {Account | null}
 */
function clashOf(before, move, win) {
  const [card, place, along] = [cardOf(move), landingOf(before, move), positionsAlong(before, win)];
  const target = before.columns[Number(placeOf(move)) - 1];
  const [carried, beneath] = [groupOf(before, card), target ? [...target.hidden, ...target.cards] : []];
  for (const [step, later] of win.entries()) {
    if (later === DEAL) continue;
    const [other, onto] = [cardOf(later), landingOf(along[step], later)];
    if (other === card && onto === place) return null;
    const named = `the ${shortName(other)}${hidingPlaceOf(before, other)}`;
    const say = (/** @type {string} */ text, /** @type {string[]} */ ...cards) => ({ text, cards });
    if (place === "up") {
      if (carried.includes(onto))
        return say(`The solver’s win keeps ${the([onto])} down, as a place for ${named}.`, onto, other);
    } else if (place === "cell") {
      if (onto === place && before.cells.filter((held) => !held).length === 1)
        return say(`It fills the only free cell, and the solver’s win first gives one to ${named}.`, other);
    } else if (other !== card && onto === place) {
      return place === "space"
        ? say(`It fills an empty column, and the solver’s win first gives one to ${named}.`, other)
        : say(`It takes ${the([place])}, where the solver’s win first puts ${named}.`, place, other);
    } else if (other === place && onto === "up") {
      return say(`It covers ${the([place])}, which the solver’s win first sends up.`, place);
    } else if (beneath.includes(other) && carried.includes(onto)) {
      const text = `It puts ${the([onto])} above ${the([other])} in one column, and the solver’s win moves ${the([other])} onto it.`;
      return say(text, onto, other);
    }
  }
  return null;
}

/**
 * Why a move loses.
 * @param {Rules} rules
 * @param {Position} before
 * @param {string} move
 * @param {Cause & {win: string[]}} findings With a win from before the move.
 * @returns {Account}
 */
export function accountOf(rules, before, move, findings) {
  const clash = move === DEAL ? hasteOf(findings.win) : clashOf(before, move, findings.win);
  const accounts = [clash, deadlockOf(rules, after(before, move), findings)];
  const found = accounts.filter((account) => account !== null);
  return found.length > 0
    ? joined(found)
    : { text: "The solver proves it, but has no short reason.", cards: [] };
}
