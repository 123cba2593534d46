/** Which moves are legal, why the others are not, and a move in words. All as the library has them. */

import { shortName } from "../words.js";
import { cardOf, PACK, RANKS, rankOf } from "./cards.js";
import { after, COLUMNS, cardsIn, columnToName, isHome, pileHolding, RESERVE } from "./position.js";

/** @import {Rules} from "../config.js" */
/** @import {Position} from "./position.js" */

const KINGS = PACK.slice(-4);

/** The legal moves to a foundation. @param {Position} position */
export const movesUp = ({ columns, reserve, foundations }) =>
  [...columns.map(({ cards }) => cards), reserve]
    .flatMap((cards) => cards.slice(-1))
    .filter((card) => rankOf(card) === foundations[card[1]] + 1)
    .map((card) => `${card}F`);

/**
 * @param {Rules} rules
 * @param {Position} position
 */
export function legalMoves(rules, position) {
  const across = COLUMNS.flatMap((column) => {
    const top = cardsIn(position, column).at(-1);
    const fitting = top ? PACK.filter((card) => rules.fits[card].includes(top)) : KINGS;
    return fitting.map((card) => card + column).filter((move) => !refusal(rules, position, move));
  });
  return [...movesUp(position), ...across];
}

/**
 * Why a card cannot be picked up, or null if it can.
 * @param {Position} position
 * @param {string} card
 */
export function whyNotLifted(position, card) {
  const pile = pileHolding(position, card);
  if (!pile) return `${shortName(card)} is face down`;
  if (COLUMNS.includes(pile) || cardsIn(position, pile).at(-1) === card) return null;
  return `${shortName(card)} is not ${pile === RESERVE ? "the reserve's top card" : "the top card of its foundation"}`;
}

/** @type {(rules: Rules, card: string) => string} */
export const whatItNeeds = (rules, card) => `${shortName(card)} needs ${rules.needs[card]}`;

/**
 * Why a move is illegal, or null if it is legal.
 * @param {Rules} rules
 * @param {Position} position
 * @param {string} move
 */
export function refusal(rules, position, move) {
  const card = cardOf(move);
  const reason = whyNotLifted(position, card);
  if (reason || move[2] === "F") return reason ?? whyNotUp(position, card);
  const landing = cardsIn(position, move[2]);
  if (landing.includes(card)) return `${shortName(card)} is already in column ${move[2]}`;
  if (landing.length === 0) return card[0] === "K" ? null : "only a King goes into an empty column";
  return rules.fits[card].includes(landing[landing.length - 1]) ? null : whatItNeeds(rules, card);
}

/**
 * @param {Position} position
 * @param {string} card
 */
function whyNotUp(position, card) {
  if (isHome(position, card)) return `${shortName(card)} is already on its foundation`;
  const next = RANKS[position.foundations[card[1]]] + card[1];
  if (next !== card) return `${shortName(next)} must go up before ${shortName(card)}`;
  const isUncovered =
    position.reserve.includes(card) || position.columns.some(({ cards }) => cards.at(-1) === card);
  return isUncovered ? null : `${shortName(card)} must be uncovered to go up`;
}

/**
 * Plays moves for as long as they are legal and turn no unknown card.
 * @param {Rules} rules
 * @param {Position} start
 * @param {string[]} moves
 * @returns {{position: Position, count: number, fault: string | null}} A fault names an illegal move.
 */
export function playOut(rules, start, moves) {
  let position = start;
  for (const [count, move] of moves.entries()) {
    const reason = refusal(rules, position, move);
    if (reason) return { position, count, fault: `move ${count + 1} (${move}): ${reason}` };
    const next = after(position, move);
    if (columnToName(next)) return { position, count, fault: null };
    position = next;
  }
  return { position, count: moves.length, fault: null };
}

/**
 * "5♣ onto 6♥", for a move about to be made.
 * @param {Position} position
 * @param {string} move
 */
export function describe(position, move) {
  const card = cardOf(move);
  if (move[2] === "F") return `${shortName(card)} to its foundation`;
  const name = shortName(card) + (isHome(position, card) ? " back down" : "");
  const target = cardsIn(position, move[2]).at(-1);
  return target ? `${name} onto ${shortName(target)}` : `${name} to empty column ${move[2]}`;
}
