/** Puzzles, and how far the player has got with them. */

import { LEVELS } from "./saved-game.js";

/**
 * @typedef {object} Puzzle A position in which only one choice keeps the win.
 * @property {string} id
 * @property {number} number From 1, and from easy to hard.
 * @property {import("./saved-game.js").Level} level
 * @property {string} board
 * @property {string[]} answers More than one only where a King has several empty columns.
 *
 * @typedef {"new" | "tried" | "clean" | "helped"} Standing
 * @typedef {Record<string, string[]>} Facts By a puzzle's id.
 */

/**
 * @param {string} game
 * @param {[number, string, string][]} rows
 * @returns {Puzzle[]}
 */
export const puzzlesFrom = (game, rows) =>
  rows.map(([name, board, answers], index) => {
    const level = LEVELS[Math.floor((index * LEVELS.length) / rows.length)];
    return { id: `${game} ${name}`, number: index + 1, level, board, answers: answers.split(".") };
  });

/**
 * @param {string[]} facts
 * @returns {Standing}
 */
export function standingOf(facts = []) {
  if (!facts.includes("solved")) return facts.length > 0 ? "tried" : "new";
  return facts.length > 1 ? "helped" : "clean";
}

/**
 * The first that is unsolved after a puzzle's number, going round; undefined if all are solved.
 * @param {Puzzle[]} puzzles
 * @param {Facts} facts
 */
export const nextUnsolved = (puzzles, facts, after = 0) =>
  [...puzzles.slice(after), ...puzzles.slice(0, after)].find(({ id }) => !facts[id]?.includes("solved"));

/**
 * @param {string} game
 * @param {Facts} facts
 */
export function puzzlesSolved(game, facts) {
  const standings = Object.entries(facts)
    .filter(([id]) => id.startsWith(`${game} `))
    .map(([, each]) => standingOf(each));
  const count = (/** @type {Standing} */ standing) => standings.filter((each) => each === standing).length;
  return { clean: count("clean"), helped: count("helped") };
}
