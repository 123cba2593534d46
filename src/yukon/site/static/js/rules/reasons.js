/** Why each move of a plan is there, in a few true words. As `coach/reasons.py` has them. */

import { shortName } from "../words.js";
import { cardOf, rankOf } from "./cards.js";
import { COLUMNS, cardsIn, countFaceDown, isHome, isWon, pileHolding, positionsAlong } from "./position.js";

/** @import {Position} from "./position.js" */

/**
 * @param {Position} before
 * @param {string} move
 * @param {string[] | null} left What stays in the column that `move` leaves.
 * @param {Position} then The position before `later`.
 * @param {string} later
 */
function purposeOf(before, move, left, then, later) {
  const [card, next, goesUp] = [cardOf(move), cardOf(later), later[2] === "F"];
  const name = shortName(card);
  const mover = `the ${then.reserve.includes(next) ? "reserve's " : ""}${shortName(next)}`;
  const onto = goesUp ? undefined : cardsIn(then, later[2]).at(-1);
  const rise = next[1] === card[1] ? rankOf(next) - rankOf(card) : 0;
  if (move[2] === "F" && goesUp && rise === 1) return `sends the ${name} up, so ${mover} can follow`;
  if (!left) {
    if (onto === card) return `brings the ${name} down, so ${mover} can land on it`;
    return rise === -1 && isHome(then, next)
      ? `brings the ${name} down, so ${mover} can come down too`
      : null;
  }
  const [source, bared] = [pileHolding(before, card), left.at(-1)];
  if (!bared && !goesUp && !onto && later[2] === source)
    return `empties column ${source}, so ${mover} can move in`;
  if (bared && onto === bared && next !== card) return `clears the ${shortName(bared)}, so ${mover} can land`;
  if (goesUp && next === bared) return `uncovers the ${shortName(next)}, so it can go up`;
  if (onto && left.includes(next) && pileHolding(before, onto) === source && !left.includes(onto))
    return `takes the ${shortName(onto)} out of column ${source}, so ${mover} can land on it`;
  return null;
}

/**
 * For the first move: what it achieves, or else the first later move that it serves.
 * @param {Position[]} along
 * @param {string[]} plan
 */
function reasonFor(along, plan) {
  const [[before, now], card] = [along, cardOf(plan[0])];
  const column = COLUMNS.find((pile) => pile === pileHolding(before, card));
  if (isWon(now)) return "wins the game";
  if (countFaceDown(now) < countFaceDown(before)) return `turns a card in column ${column}`;
  if (now.reserve.length < before.reserve.length) {
    const freed = now.reserve.at(-1);
    return freed ? `frees the reserve's ${shortName(freed)}` : "empties the reserve";
  }
  const left = column ? cardsIn(now, column) : null;
  for (let step = 1; step < plan.length; step++) {
    const purpose = purposeOf(before, plan[0], left, along[step], plan[step]);
    if (purpose) return purpose;
  }
  if (plan[0][2] === "F") return `sends the ${shortName(card)} up`;
  if (!left) return `brings the ${shortName(card)} back into play`;
  const bared = left.at(-1);
  return bared ? `uncovers the ${shortName(bared)}` : `empties column ${column}`;
}

/**
 * @param {Position} position
 * @param {string[]} plan
 */
export function reasonsFor(position, plan) {
  const along = positionsAlong(position, plan);
  return plan.map((_, step) => reasonFor(along.slice(step), plan.slice(step)));
}
