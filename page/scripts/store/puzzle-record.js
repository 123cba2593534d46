/** What became of each puzzle. Facts are only ever added, so two copies merge without loss. */

import { readNote, writeNote } from "./notes.js";

/** @typedef {"solved" | "missed" | "shown"} Fact The last two are noted only until it is solved. */
/** @typedef {ReturnType<typeof createPuzzleRecord>} PuzzleRecord */

const KEY = "yukon.puzzles";
const VERSION = 1;
/** @type {Fact[]} */
const FACTS = ["solved", "missed", "shown"];
const PUZZLE_ID = /^[a-z-]{1,40} \d{1,10}$/;

/**
 * What is wrong with a record from a file, or null if nothing is.
 * @param {any} stored
 */
export function faultInPuzzles(stored) {
  if (stored?.version > VERSION) return "they were saved by a newer release";
  const isSound =
    stored?.version === VERSION &&
    stored.facts?.constructor === Object &&
    Object.entries(stored.facts).every(
      ([id, facts]) =>
        PUZZLE_ID.test(id) && Array.isArray(facts) && facts.every((fact) => FACTS.includes(fact)),
    );
  return isSound ? null : "they are not valid";
}

/** @param {import("./notes.js").Notebook} notebook If it cannot be written, the record holds for this visit. */
export function createPuzzleRecord(notebook) {
  /** @type {Record<string, Fact[]>} */
  const facts = {};

  /** @param {any} stored */
  function absorb(stored) {
    if (faultInPuzzles(stored)) return;
    for (const [id, more] of Object.entries(stored.facts))
      facts[id] = FACTS.filter((fact) => more.includes(fact) || facts[id]?.includes(fact));
  }

  /** With what other tabs have added. */
  function read() {
    absorb(readNote(notebook, KEY));
    return { version: VERSION, facts };
  }

  /** @param {unknown} stored */
  function adopt(stored) {
    absorb(stored);
    if (!(readNote(notebook, KEY)?.version > VERSION)) writeNote(notebook, KEY, read());
  }

  return {
    read,
    adopt,

    /**
     * @param {string} id
     * @param {Fact} fact
     */
    note(id, fact) {
      if (!read().facts[id]?.includes("solved")) adopt({ version: VERSION, facts: { [id]: [fact] } });
    },
  };
}
