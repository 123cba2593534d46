/** Where the cards lie, and the unchecked mechanics of moving them. A position is never changed. */

import { cardOf, DEAL, PACK, placeOf, RANKS, rankOf, SUITS, UNKNOWN } from "./cards.js";

/** @import {Rules} from "../config.js" */

/**
 * @typedef {{hidden: string[], cards: string[]}} Column Each from the deepest card.
 * @typedef {object} Position A pile's top card is its last.
 * @property {Rules} rules
 * @property {Column[]} columns
 * @property {string[]} reserve
 * @property {Record<string, number>} foundations
 * @property {(string | null)[]} cells
 * @property {string[]} stock
 * @property {string[]} waste
 */

export const FOUNDATIONS = SUITS.map((suit) => `F${suit}`);
export const RESERVE = "reserve";
export const STOCK = "stock";
export const WASTE = "waste";

/** @param {number} index */
const cellName = (index) => `cell${index + 1}`;

/** The names of a game's columns. @param {Rules} rules */
export const columnsOf = ({ shape }) => shape.map((_, index) => String(index + 1));

/** The names of a game's cells. @param {Rules} rules */
export const cellsOf = ({ cells }) => Array.from({ length: cells }, (_, index) => cellName(index));

/** @param {string} pile */
export const isColumn = (pile) => Number(pile) > 0;

/** @param {string} pile */
export const isCell = (pile) => pile.startsWith("cell");

/**
 * The pile on which a move ends. For a deal it is the stock.
 * @param {string} move
 * @param {Position} position Before the move.
 */
export function pileOf(move, position) {
  const place = placeOf(move);
  if (place === "C") return cellName(position.cells.indexOf(null));
  return place === DEAL ? STOCK : place === "F" ? `F${move[1]}` : place;
}

/** @type {(position: Position, card: string) => boolean} */
export const isHome = (position, card) => position.foundations[card[1]] >= rankOf(card);

/** @param {Position} position */
export const isWon = (position) => SUITS.every((suit) => position.foundations[suit] === RANKS.length);

/** The face-down cards, column by column, and then the stock. @param {Position} position */
export const unseenCards = ({ columns, stock }) => [...columns.flatMap(({ hidden }) => hidden), ...stock];

/** With those of the stock. @param {Position} position */
export const countFaceDown = ({ columns, stock }) =>
  columns.reduce((sum, { hidden }) => sum + hidden.length, stock.length);

/**
 * Falls whenever a card is turned, or taken from the reserve, the stock or the waste. It never rises.
 * @param {Position} position
 */
export const countLocked = (position) =>
  countFaceDown(position) + position.reserve.length + position.stock.length + position.waste.length;

/**
 * The face-up cards of a pile, deepest first. The stock has none.
 * @param {Position} position
 * @param {string} pile
 * @returns {string[]}
 */
export function cardsIn(position, pile) {
  if (isColumn(pile)) return position.columns[Number(pile) - 1].cards;
  if (pile === RESERVE || pile === WASTE) return position[pile];
  if (pile[0] === "F")
    return [...RANKS.slice(0, position.foundations[pile[1]])].map((rank) => rank + pile[1]);
  const held = position.cells.find((_, index) => cellName(index) === pile);
  return held ? [held] : [];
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
  if (position.waste.includes(card)) return WASTE;
  if (position.cells.includes(card)) return cellName(position.cells.indexOf(card));
  const column = position.columns.findIndex(({ cards }) => cards.includes(card));
  return column < 0 ? undefined : String(column + 1);
}

/**
 * A card with all that would be lifted with it; nothing if it cannot be lifted.
 * @param {Position} position
 * @param {string} card
 */
export function groupOf(position, card) {
  const pile = pileHolding(position, card);
  if (!pile || (isHome(position, card) && !position.rules.hasReturns)) return [];
  const cards = cardsIn(position, pile);
  const group = cards.slice(cards.indexOf(card));
  return isColumn(pile) || group.length === 1 ? group : [];
}

/** The cards that the unknown ones stand for. @param {Position} position */
export function unplacedCards(position) {
  const unseen = unseenCards(position);
  return PACK.filter((card) => !unseen.includes(card) && !pileHolding(position, card));
}

/** @param {Position} position */
export const hasUnknownCards = (position) => unseenCards(position).includes(UNKNOWN);

/** The first pile on which an unknown card has just been turned or dealt, if any. @param {Position} position */
export const pileToName = (position) => pileHolding(position, UNKNOWN);

/** @type {(position: Position) => Position} */
function afterDeal(position) {
  const { rules, columns, stock, waste } = position;
  if (rules.hasWaste) return { ...position, stock: stock.slice(0, -1), waste: waste.concat(stock.slice(-1)) };
  const dealt = stock.toReversed();
  return {
    ...position,
    columns: columns.map(({ hidden, cards }, at) => ({ hidden, cards: cards.concat(dealt[at] ?? []) })),
    stock: stock.slice(0, -columns.length),
  };
}

/**
 * The position after a move that is known to be legal.
 * @param {Position} position
 * @param {string} move
 * @returns {Position}
 */
export function after(position, move) {
  if (move === DEAL) return afterDeal(position);
  const [card, place] = [cardOf(move), placeOf(move)];
  const columns = [...position.columns];
  const source = columns.findIndex(({ cards }) => cards.includes(card));
  let { reserve, foundations, cells, waste } = position;
  let group = [card];
  if (source >= 0) {
    const { hidden, cards } = columns[source];
    const depth = cards.indexOf(card);
    group = cards.slice(depth);
    columns[source] = depth
      ? { hidden, cards: cards.slice(0, depth) }
      : { hidden: hidden.slice(0, -1), cards: hidden.slice(-1) };
  } else if (reserve.at(-1) === card) reserve = reserve.slice(0, -1);
  else if (waste.at(-1) === card) waste = waste.slice(0, -1);
  else if (cells.includes(card)) cells = cells.with(cells.indexOf(card), null);
  else foundations = { ...foundations, [card[1]]: rankOf(card) - 1 };
  if (place === "F") foundations = { ...foundations, [card[1]]: rankOf(card) };
  else if (place === "C") cells = cells.with(cells.indexOf(null), card);
  else {
    const { hidden, cards } = columns[Number(place) - 1];
    columns[Number(place) - 1] = { hidden, cards: cards.concat(group) };
  }
  return { ...position, columns, reserve, foundations, cells, waste };
}

/** @type {(start: Position, moves: string[]) => Position} */
export const afterAll = (start, moves) => moves.reduce(after, start);

/** The start, then the position after each move. @type {(start: Position, moves: string[]) => Position[]} */
export function positionsAlong(start, moves) {
  const positions = [start];
  for (const move of moves) positions.push(after(positions[positions.length - 1], move));
  return positions;
}
