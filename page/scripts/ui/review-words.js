/** What a review found, in words. */

import { neverWinnableInWords } from "../game/titles.js";
import { counted } from "../words.js";

/** @import {Hindsight, Review} from "../engine/engine.js" */

/**
 * @param {Review} review
 * @param {boolean} wasOpen Whether the player has had the cards open, at any time.
 */
export function blameInWords({ blame, wasHinted }, wasOpen) {
  if (wasHinted) return "Bad luck: it is the hint’s own move.";
  if (blame !== "mistake" && wasOpen) return "Bad luck, unless you had read the face-down cards.";
  if (blame !== "mistake") return "Bad luck: nobody could have known.";
  return "A mistake: it could have been seen.";
}

/**
 * @param {Hindsight} hindsight
 * @param {number} length Of the game.
 */
function hindsightInWords({ shortest, isShortest, closestCall: call }, length) {
  const par =
    shortest !== null && shortest < length
      ? `It took ${counted(length, "move")}; the shortest ${isShortest ? "possible win" : "win found"} takes ${shortest}.`
      : `It took ${counted(length, "move")}, and ${isShortest ? "no win is shorter" : "the solver found no shorter win"}.`;
  return call
    ? `${par} The closest call was move ${call.count + 1}, where ${call.losing} of ${call.all} choices lost the game.`
    : `${par} The solver found no close call.`;
}

/**
 * @param {Review} review
 * @param {object} game
 * @param {string[]} game.words Each move's.
 * @param {import("../game/saved-game.js").SavedGame} game.saved
 * @param {Hindsight | null} game.hindsight
 * @returns {{title: string, text?: string}}
 */
export function summaryOf({ outcome, losingMove, range }, { words, saved, hindsight }) {
  if (losingMove) return { title: `Move ${losingMove}, ${words[losingMove - 1]}, lost the game` };
  if (range)
    return {
      title: `One of moves ${range[0]} to ${range[1]} lost the game`,
      text: "The solver could not tell which.",
    };
  if (hindsight)
    return {
      title: saved.started ? "You won this game" : "This game was won",
      text: hindsightInWords(hindsight, words.length),
    };
  if (outcome === "still winnable")
    return { title: "No move has lost this game", text: "It can still be won." };
  if (outcome === "never winnable") return neverWinnableInWords(saved);
  return { title: "The solver could not decide", text: "This game has too many possibilities for it." };
}
