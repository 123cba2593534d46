/** Moves that the game may make for the player. None of them turns an unknown card. */

import { cardOf, PACK, rankOf } from "./cards.js";
import { movesUp } from "./moves.js";
import { after, afterAll, countFaceDown, countLocked, isHome, isWon, pileToName } from "./position.js";

/** @import {Rules} from "../config.js" */
/** @import {Position} from "./position.js" */

/**
 * Foundation moves, one after another, for as long as `choose` finds one.
 * @param {Position} position
 * @param {(moves: string[], position: Position) => string | undefined} choose
 * @returns {string[]}
 */
function runUp(position, choose) {
  const known = movesUp(position).filter((move) => !pileToName(after(position, move)));
  const move = choose(known, position);
  return move ? [move, ...runUp(after(position, move), choose)] : [];
}

/** @param {Position} position */
export const allMovesUp = (position) => runUp(position, (moves) => moves[0]);

/**
 * Every card that could rest on this one or be shut in by it on a foundation, and so on from those. Once they are
 * all up, no win needs it in a column. Where a whole suit goes up at once, its own cards do not count.
 * @param {Rules} rules
 * @param {string} card
 */
function dependants({ fits, goal }, card) {
  const found = new Set([card]);
  for (const last of found)
    for (const each of PACK)
      if (fits[each].includes(last) || (each[1] === last[1] && rankOf(each) < rankOf(last))) found.add(each);
  return [...found].filter((each) => (goal === "suits" ? each[1] !== card[1] : each !== card));
}

/**
 * Those that cannot lose a win. There are none while the stock can be dealt onto the columns: any card could
 * then carry away a dealt one.
 * @param {Rules} rules
 * @param {Position} start
 * @param {string[]} leave Cards to leave where they are, until a card is turned.
 */
export function safeMoves(rules, start, leave = []) {
  if (start.stock.length > 0 && !rules.hasWaste) return [];
  return runUp(start, (moves, position) =>
    moves.find((move) => {
      const isLeft = leave.includes(cardOf(move)) && countFaceDown(position) === countFaceDown(start);
      return !isLeft && dependants(rules, cardOf(move)).every((card) => isHome(position, card));
    }),
  );
}

/** Those that win, lowest card first; none if the game needs anything else. @param {Position} position */
export function finishingMoves(position) {
  if (countFaceDown(position) > 0) return [];
  const moves = runUp(position, (each) => each.toSorted((a, b) => rankOf(a) - rankOf(b))[0]);
  return isWon(afterAll(position, moves)) ? moves : [];
}

/**
 * The cards that came back from the foundations since a card was last turned or taken from the reserve,
 * the stock or the waste.
 * @param {Position} start
 * @param {string[]} moves
 */
export function broughtDown(start, moves) {
  let cards = [];
  let position = start;
  for (const move of moves) {
    const next = after(position, move);
    if (isHome(position, cardOf(move))) cards.push(cardOf(move));
    else if (cards.length > 0 && countLocked(next) < countLocked(position)) cards = [];
    position = next;
  }
  return cards;
}
