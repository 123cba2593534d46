/**
 * The table as the player sees it. The server is the judge; this only shifts cards and looks up
 * the server's table of what fits, so that a move can be shown before it is confirmed.
 */

import { shortName } from "../words.js";

/** @import {Rules} from "../config.js" */

/**
 * @typedef {object} Position
 * @property {{hidden: number, cards: string[]}[]} columns
 * @property {string[]} reserve Deepest card first.
 * @property {Record<string, number>} foundations
 */

export const RANKS = "A23456789TJQK";
export const SUITS = ["C", "D", "H", "S"];
export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
export const FOUNDATIONS = SUITS.map((suit) => `F${suit}`);
export const RESERVE = "reserve";

/** @param {string} card */
const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** The card that a move such as "5C7" lifts. @param {string} move */
export const cardOf = (move) => move.slice(0, 2);

/** The pile on which a move ends. @param {string} move */
export const pileOf = (move) => (move[2] === "F" ? `F${move[1]}` : move[2]);

/**
 * The face-up cards of a pile, deepest first.
 * @param {Position} position
 * @param {string} pile
 */
export function cardsIn(position, pile) {
  if (pile === RESERVE) return position.reserve;
  if (pile[0] !== "F") return position.columns[Number(pile) - 1].cards;
  return [...RANKS.slice(0, position.foundations[pile[1]])].map((rank) => rank + pile[1]);
}

/**
 * The pile in which a card lies face up, if any.
 * @param {Position} position
 * @param {string} card
 */
export function pileHolding(position, card) {
  if (position.foundations[card[1]] >= rankOf(card)) return `F${card[1]}`;
  if (position.reserve.includes(card)) return RESERVE;
  return COLUMNS.find((_, index) => position.columns[index].cards.includes(card));
}

/**
 * A card with all that would be lifted with it; nothing if it cannot be lifted.
 * @param {Position} position
 * @param {string} card
 */
export function groupOf(position, card) {
  const pile = pileHolding(position, card);
  if (!pile) return [];
  const cards = cardsIn(position, pile);
  const group = cards.slice(cards.indexOf(card));
  return COLUMNS.includes(pile) || group.length === 1 ? group : [];
}

/** Whether a column's last card is face down, waiting for the server to name it. @param {Position["columns"][0]} column */
export const isTurning = (column) => column.hidden > 0 && column.cards.length === 0;

/** @param {Position} position */
export const isWon = (position) => SUITS.every((suit) => position.foundations[suit] === RANKS.length);

/**
 * The moves that a card can make.
 * @param {Rules} rules
 * @param {Position} position
 * @param {string} card
 */
export function movesOf(rules, position, card) {
  const group = groupOf(position, card);
  if (group.length === 0) return [];
  const goesUp = group.length === 1 && position.foundations[card[1]] === rankOf(card) - 1;
  const columns = COLUMNS.filter((_, index) => {
    const { hidden, cards } = position.columns[index];
    if (cards.length === 0) return hidden === 0 && card[0] === "K";
    return !cards.includes(card) && rules.fits[card].includes(cards[cards.length - 1]);
  });
  return [...(goesUp ? ["F"] : []), ...columns].map((destination) => card + destination);
}

/**
 * Why a card cannot go to a destination ("F", a column, or anywhere at all), in a few words.
 * @param {Rules} rules
 * @param {Position} position
 * @param {string} card
 * @param {string} [destination]
 */
export function refusal(rules, position, card, destination) {
  const name = shortName(card);
  const group = groupOf(position, card);
  if (group.length === 0) return "Only the reserve’s top card can be played";
  if (destination === RESERVE) return "Nothing goes onto the reserve";
  if (destination === "F") {
    if (group.length > 1) return `${name} must be uncovered to go up`;
    const next = RANKS[position.foundations[card[1]]] + card[1];
    return pileHolding(position, card) === `F${card[1]}`
      ? `${name} is already up`
      : `${shortName(next)} must go up before ${name}`;
  }
  const isEmpty = destination && cardsIn(position, destination).length === 0;
  return isEmpty ? "Only a King goes to an empty column" : `${name} needs ${rules.needs[card]}`;
}

/**
 * "5♣ onto 6♥", for a move about to be made.
 * @param {Position} position
 * @param {string} move
 */
export function describe(position, move) {
  const name = shortName(cardOf(move));
  if (move[2] === "F") return `${name} to its foundation`;
  const target = cardsIn(position, move[2]).at(-1);
  return target ? `${name} onto ${shortName(target)}` : `${name} to column ${move[2]}`;
}

/**
 * The position after some moves.
 * @param {Position} start
 * @param {string[]} moves
 * @param {string[][]} turned For each column, the face-down cards of `start` seen so far, in turning order.
 * @returns {Position}
 */
export function replay(start, moves, turned = []) {
  const columns = start.columns.map(({ hidden, cards }) => ({ hidden, cards: [...cards] }));
  const position = { columns, reserve: [...start.reserve], foundations: { ...start.foundations } };
  for (const move of moves) {
    const card = cardOf(move);
    const source = pileHolding(position, card);
    if (!source) break; // The card is one that the server has yet to name.
    const cards = cardsIn(position, source);
    const group = cards.splice(cards.indexOf(card));
    if (source[0] === "F") position.foundations[card[1]] -= 1;
    if (move[2] === "F") position.foundations[card[1]] += 1;
    else cardsIn(position, move[2]).push(...group);

    const index = COLUMNS.indexOf(source);
    const next = turned[index]?.[start.columns[index].hidden - columns[index].hidden];
    if (next && isTurning(columns[index]))
      columns[index] = { hidden: columns[index].hidden - 1, cards: [next] };
  }
  return position;
}

/**
 * Every move to a foundation that can be made, one after another, with the cards now in sight.
 * @param {Rules} rules
 * @param {Position} position
 * @returns {string[]}
 */
export function movesUp(rules, position) {
  const move = [...COLUMNS, RESERVE]
    .flatMap((pile) => cardsIn(position, pile).slice(-1))
    .flatMap((card) => movesOf(rules, position, card))
    .find((each) => each[2] === "F");
  return move ? [move, ...movesUp(rules, replay(position, [move]))] : [];
}
