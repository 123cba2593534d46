/** Which puzzles suit a player. */

import { config } from "../config.js";
import { rulesOf } from "../rules/games.js";
import { ratingOf } from "./puzzle-rating.js";
import { standingOf } from "./puzzles.js";

/** @import {ListedPuzzle, PuzzleHistory} from "./puzzles.js" */

/** A puzzle so far below the player's rating is solved about two times in three. */
const EASE = 120;
/** New ones come first. One that was solved at once has the least left to teach. */
const STANDINGS = ["new", "tried", "helped", "clean"];
const LESSER_OPTIONS = /** @type {const} */ (["direction", "empty", "cells", "reserve", "stock", "goal"]);

/**
 * The most suitable first.
 * @param {ListedPuzzle[]} puzzles
 * @param {PuzzleHistory} history
 */
export function bySuitability(puzzles, { facts, firstTries }) {
  const aim = ratingOf(firstTries) - EASE;
  const place = (/** @type {ListedPuzzle} */ { id }) => STANDINGS.indexOf(standingOf(facts[id]));
  return puzzles.toSorted(
    (a, b) => place(a) - place(b) || Math.abs(a.rating - aim) - Math.abs(b.rating - aim),
  );
}

/**
 * The game whose puzzles stand in for a game's: itself, the one whose house rules it has, or the most alike.
 * @param {string} game
 * @param {string} [pattern] With this, it must have a drill of it.
 * @returns {string | undefined}
 */
export function sourceFor(game, pattern) {
  const rules = rulesOf(game);
  const likeness = (/** @type {import("../config.js").Row} */ row) =>
    100 * Number(row.id === rules.namedId) +
    10 * Number(row.build === rules.build) +
    LESSER_OPTIONS.filter((option) => row[option] === rules[option]).length;
  return config.games
    .filter(({ id, hasPuzzles }) => (pattern ? config.drills[pattern]?.includes(id) : hasPuzzles))
    .sort((a, b) => likeness(b) - likeness(a))[0]?.id;
}
