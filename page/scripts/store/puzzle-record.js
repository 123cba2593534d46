/** What became of each puzzle, and the first tries that make the rating. Two copies merge without loss. */

import { firstOf } from "../game/puzzle-rating.js";
import { readNote, writeNote } from "./notes.js";

/** @import {FirstTries} from "../game/puzzle-rating.js" */

/** @typedef {"solved" | "missed" | "shown"} Fact The last two are noted only until it is solved. */
/** @typedef {ReturnType<typeof createPuzzleRecord>} PuzzleRecord */

/** Each part has a key of its own, because a tab of release 1.1.0 writes the facts and nothing else. */
const KEYS = { facts: "yukon.puzzles", firstTries: "yukon.puzzles.firstTries" };
const VERSION = 1;
/** @type {Fact[]} */
const FACTS = ["solved", "missed", "shown"];
const PUZZLE_ID = /^[a-z-]{1,40} \d{1,10}$/;
/** Far enough from the largest whole number to leave room for the stamps that follow. */
const LAST_STAMP = 2 ** 52;
const HIGHEST_RATING = 9999;

/** @type {(value: any, most: number) => boolean} */
const isUpTo = (value, most) => Number.isInteger(value) && value >= 0 && value <= most;

/** @param {any[]} facts */
const areFacts = (facts) => facts.every((fact) => FACTS.includes(fact));

/** @param {any[]} numbers */
const isFirstTry = (numbers) =>
  numbers.length === 3 && [LAST_STAMP, 1, HIGHEST_RATING].every((most, at) => isUpTo(numbers[at], most));

/** @type {(part: any, isSound: (list: any[]) => boolean) => boolean} */
const isByPuzzle = (part, isSound) =>
  part?.constructor === Object &&
  Object.entries(part).every(([id, list]) => PUZZLE_ID.test(id) && Array.isArray(list) && isSound(list));

/**
 * What is wrong with a record from a file, or null if nothing is.
 * @param {any} stored
 */
export function faultInPuzzles(stored) {
  if (stored?.version > VERSION) return "they were saved by a newer release";
  const { version, facts, firstTries = {} } = stored ?? {};
  const isSound = version === VERSION && isByPuzzle(facts, areFacts) && isByPuzzle(firstTries, isFirstTry);
  return isSound ? null : "they are not valid";
}

/** @param {import("./notes.js").Notebook} notebook If it cannot be written, the record holds for this visit. */
export function createPuzzleRecord(notebook) {
  /** @type {{version: number, facts: Record<string, Fact[]>, firstTries: FirstTries}} */
  const record = { version: VERSION, facts: {}, firstTries: {} };
  const { facts, firstTries } = record;

  /** @param {any} stored */
  function absorb(stored) {
    if (faultInPuzzles(stored)) return;
    for (const [id, more] of Object.entries(stored.facts))
      facts[id] = FACTS.filter((fact) => more.includes(fact) || facts[id]?.includes(fact));
    for (const [id, theirs] of Object.entries(stored.firstTries ?? {}))
      firstTries[id] = firstOf(theirs, firstTries[id]);
  }

  /** With what other tabs have added. */
  function read() {
    for (const key of Object.values(KEYS)) absorb({ facts: {}, ...readNote(notebook, key) });
    return record;
  }

  /** @param {unknown} stored */
  function adopt(stored) {
    absorb(stored);
    read();
    for (const part of /** @type {const} */ (["firstTries", "facts"]))
      if (!(readNote(notebook, KEYS[part])?.version > VERSION))
        writeNote(notebook, KEYS[part], { version: VERSION, [part]: record[part] });
  }

  return {
    read,
    adopt,

    /**
     * The first fact about a puzzle that has a rating is its first try.
     * @param {{id: string, rating?: number}} puzzle
     * @param {Fact} fact
     * @param {number} now
     */
    note({ id, rating }, fact, now) {
      const known = read().facts[id] ?? [];
      if (known.includes("solved")) return;
      const stamp = Object.values(firstTries).reduce((least, [each]) => Math.max(least, each + 1), now);
      const firstTry = [Math.min(stamp, LAST_STAMP), Number(fact === "solved"), rating];
      const isRated = rating !== undefined && known.length === 0;
      adopt({ version: VERSION, facts: { [id]: [fact] }, firstTries: isRated ? { [id]: firstTry } : {} });
    },
  };
}
