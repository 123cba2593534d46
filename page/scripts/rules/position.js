/** Where the cards lie, and the unchecked mechanics of moving them. A position is never changed. */

import { cardOf, PACK, RANKS, rankOf, SUITS, UNKNOWN } from "./cards.js";

/**
 * @typedef {{hidden: string[], cards: string[]}} Column Each from the deepest card.
 * @typedef {object} Position
 * @property {Column[]} columns
 * @property {string[]} reserve Deepest card first.
 * @property {Record<string, number>} foundations
 */

export const COLUMNS = ["1", "2", "3", "4", "5", "6", "7"];
export const FOUNDATIONS = SUITS.map((suit) => `F${suit}`);
export const RESERVE = "reserve";

/** The pile on which a move ends. @param {string} move */
export const pileOf = (move) => (move[2] === "F" ? `F${move[1]}` : move[2]);

/** @type {(position: Position, card: string) => boolean} */
export const isHome = (position, card) => position.foundations[card[1]] >= rankOf(card);

/** @param {Position} position */
export const isWon = (position) => SUITS.every((suit) => position.foundations[suit] === RANKS.length);

/** @param {Position} position */
export const countFaceDown = (position) =>
  position.columns.reduce((sum, { hidden }) => sum + hidden.length, 0);

/** How many cards are face down or in the reserve. No move raises this. @param {Position} position */
export const countLocked = (position) => countFaceDown(position) + position.reserve.length;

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
 * @returns {string | undefined}
 */
export function pileHolding(position, card) {
  if (isHome(position, card)) return `F${card[1]}`;
  if (position.reserve.includes(card)) return RESERVE;
  return COLUMNS[position.columns.findIndex(({ cards }) => cards.includes(card))];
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

/** The cards that the unknown ones stand for. @param {Position} position */
export function unplacedCards(position) {
  const hidden = position.columns.flatMap((column) => column.hidden);
  return PACK.filter((card) => !hidden.includes(card) && !pileHolding(position, card));
}

/** @param {Position} position */
export const hasUnknownCards = (position) => position.columns.some(({ hidden }) => hidden.includes(UNKNOWN));

/** The column, from 1, in which an unknown card has just been turned; or 0. @param {Position} position */
export const columnToName = (position) => position.columns.findIndex(({ cards }) => cards[0] === UNKNOWN) + 1;

/**
 * The position after a move that is known to be legal.
 * @param {Position} position
 * @param {string} move
 * @returns {Position}
 */
export function after(position, move) {
  const card = cardOf(move);
  const columns = [...position.columns];
  const source = columns.findIndex(({ cards }) => cards.includes(card));
  let { reserve, foundations } = position;
  let group = [card];
  if (source >= 0) {
    const { hidden, cards } = columns[source];
    const depth = cards.indexOf(card);
    group = cards.slice(depth);
    columns[source] = depth
      ? { hidden, cards: cards.slice(0, depth) }
      : { hidden: hidden.slice(0, -1), cards: hidden.slice(-1) };
  } else if (reserve.at(-1) === card) reserve = reserve.slice(0, -1);
  else foundations = { ...foundations, [card[1]]: rankOf(card) - 1 };
  if (move[2] === "F") foundations = { ...foundations, [card[1]]: rankOf(card) };
  else {
    const { hidden, cards } = columns[Number(move[2]) - 1];
    columns[Number(move[2]) - 1] = { hidden, cards: cards.concat(group) };
  }
  return { columns, reserve, foundations };
}

/** @type {(start: Position, moves: string[]) => Position} */
export const afterAll = (start, moves) => moves.reduce(after, start);

/** The start, then the position after each move. @type {(start: Position, moves: string[]) => Position[]} */
export function positionsAlong(start, moves) {
  const positions = [start];
  for (const move of moves) positions.push(after(positions[positions.length - 1], move));
  return positions;
}
