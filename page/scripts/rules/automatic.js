/** Moves that the game may make for the player. None of them turns an unknown card. */

import { cardOf, rankOf, SUITS } from "./cards.js";
import { movesUp } from "./moves.js";
import { after, afterAll, columnToName, countFaceDown, countLocked, isHome, isWon } from "./position.js";

/** @import {Rules} from "../config.js" */
/** @import {Position} from "./position.js" */

/**
 * Foundation moves, one after another, for as long as `choose` finds one.
 * @param {Position} position
 * @param {(moves: string[], position: Position) => string | undefined} choose
 * @returns {string[]}
 */
function runUp(position, choose) {
  const known = movesUp(position).filter((move) => !columnToName(after(position, move)));
  const move = choose(known, position);
  return move ? [move, ...runUp(after(position, move), choose)] : [];
}

/** @param {Position} position */
export const allMovesUp = (position) => runUp(position, (moves) => moves[0]);

/**
 * Those that cannot lose a win.
 * @param {Rules} rules
 * @param {Position} start
 * @param {string[]} leave Cards to leave where they are, until a card is turned.
 */
export function safeMoves(rules, start, leave = []) {
  return runUp(start, (moves, position) =>
    moves.find((move) => {
      const isLeft = leave.includes(cardOf(move)) && countFaceDown(position) === countFaceDown(start);
      return (
        !isLeft && SUITS.every((suit, at) => position.foundations[suit] >= rules.safeAt[cardOf(move)][at])
      );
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
 * The cards that came back from the foundations since a card was last turned or taken from the reserve.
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
