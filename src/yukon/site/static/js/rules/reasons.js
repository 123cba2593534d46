/** Why each move of a plan is there, in a few true words. As `coach/reasons.py` has them. */

import { shortName } from "../words.js";
import { cardOf } from "./cards.js";
import { countLocked, isWon, positionsAlong } from "./position.js";

/** @import {Position} from "./position.js" */

/**
 * What a move achieves, as a reason and as a goal.
 * @param {Position} before
 * @param {string} move
 * @param {Position} now
 */
function achievement(before, move, now) {
  if (isWon(now)) return ["wins the game", "the win"];
  const column =
    now.columns.findIndex(({ hidden }, at) => hidden.length < before.columns[at].hidden.length) + 1;
  if (column) return [`turns a card in column ${column}`, `turning a card in column ${column}`];
  if (now.reserve.length < before.reserve.length) {
    const freed = now.reserve.at(-1);
    if (!freed) return ["empties the reserve", "emptying the reserve"];
    return [`frees the reserve's ${shortName(freed)}`, `freeing the reserve's ${shortName(freed)}`];
  }
  return [`sends ${shortName(cardOf(move))} up`, `sending ${shortName(cardOf(move))} up`];
}

/**
 * @param {Position} position
 * @param {string[]} plan
 */
export function reasonsFor(position, plan) {
  const along = positionsAlong(position, plan);
  const wordsAt = (/** @type {number} */ step) => achievement(along[step], plan[step], along[step + 1]);
  return plan.map((_, step) =>
    step === plan.length - 1 || countLocked(along[step + 1]) < countLocked(along[step])
      ? wordsAt(step)[0]
      : `step ${step + 1} of ${plan.length} toward ${wordsAt(plan.length - 1)[1]}`,
  );
}
