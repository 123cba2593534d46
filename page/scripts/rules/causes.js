/** Why a move loses, in words. The engine finds the cards: see `kernels/coach/knots.py`. */

import { listed, shortName } from "../words.js";
import { cardOf, PACK, rankOf } from "./cards.js";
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
  const pile = column ? [...column.hidden, ...column.cards] : position.reserve;
  const sealed = column ? column.hidden : pile;
  if (!pile.includes(wanted)) return null;
  for (const above of pile.slice(pile.indexOf(wanted) + 1)) {
    if (knot.includes(above)) return above === card ? "under it" : `under ${the([above])}`;
    if (!sealed.includes(above)) break;
  }
  return null;
}

/**
 * Why one card of a knot can go neither onto a card nor up.
 * @param {Rules} rules
 * @param {Position} position
 * @param {string[]} knot
 * @param {string} card
 * @returns {Account}
 */
function plightOf(rules, position, knot, card) {
  const cover = (/** @type {string} */ wanted) => coverOf(position, knot, wanted, card);
  const placeOf = (/** @type {string} */ parent) =>
    cover(parent) ??
    (isHome(position, parent)
      ? "on its foundation"
      : position.reserve.includes(parent)
        ? "in the reserve"
        : "on top of it");
  const parents = rules.fits[card];
  const places = [...new Set(parents.map(placeOf))].map((place) => {
    const there = parents.filter((parent) => placeOf(parent) === place);
    return `${the(there)} ${there.length > 1 ? "are" : "is"} ${place}`;
  });
  const needs = `needs ${rules.needs[card]}, but ${listed(places, "and")}.`;
  if (isHome(position, card))
    return { text: `To come down, ${the([card])} ${needs}`, cards: [card, ...parents] };
  const lower = PACK.filter(
    (each) => each[1] === card[1] && rankOf(each) < rankOf(card) && !isHome(position, each),
  );
  const first = lower.find(cover) ?? lower.find((each) => knot.includes(each));
  const up = first
    ? `It can’t go up before ${the([first])}${cover(first) ? `, which is ${cover(first)}` : ""}.`
    : `It can’t go up from ${cover(card)}.`;
  return { text: `The ${shortName(card)} ${needs} ${up}`, cards: first ? [...parents, first] : parents };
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
      knot.length > MOST_SPELLED_OUT ? [] : knot.map((card) => plightOf(rules, position, knot, card));
    return joined([{ text: `After it, ${the(stuck)} can never move.`, cards: stuck }, ...plights]);
  }
  const text = `There is no win even if all cards but ${the(crowded)} may share places.`;
  return crowded.length > 0 && crowded.length <= MOST_NAMED ? { text, cards: crowded } : null;
}

/**
 * The first step of a win from before a move that the move stands in the way of.
 * @param {Position} before
 * @param {string} move
 * @param {string[]} win
 * @returns {Account | null}
 */
function clashOf(before, move, win) {
  const [card, along] = [cardOf(move), positionsAlong(before, win)];
  const landingOf = (/** @type {Position} */ position, /** @type {string} */ each) =>
    each[2] === "F" ? "up" : (cardsIn(position, each[2]).at(-1) ?? "space");
  const place = landingOf(before, move);
  const target = before.columns[Number(move[2]) - 1];
  const [carried, beneath] = [groupOf(before, card), target ? [...target.hidden, ...target.cards] : []];
  for (const [step, later] of win.entries()) {
    const [other, onto] = [cardOf(later), landingOf(along[step], later)];
    if (other === card && onto === place) return null;
    const named = `the ${shortName(other)}${pileHolding(before, other) ? "" : ", now face down"}`;
    const say = (/** @type {string} */ text, /** @type {string[]} */ ...cards) => ({ text, cards });
    if (place === "up") {
      if (onto === card)
        return say(`The solver’s win keeps ${the([card])} down, as a place for ${named}.`, card, other);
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
  const accounts = [clashOf(before, move, findings.win), deadlockOf(rules, after(before, move), findings)];
  const found = accounts.filter((account) => account !== null);
  return found.length > 0
    ? joined(found)
    : { text: "The solver proves it, but has no short reason.", cards: [] };
}
