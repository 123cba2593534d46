/** The deals that are known to be winnable: by level, and one for each day. */

import { config } from "../config.js";
import { Refusal } from "../refusal.js";

/** @typedef {ReturnType<typeof createCatalogue>} Catalogue */

const DAY_MS = 86_400_000;

/** @param {(game: string) => Promise<Record<string, number[]>>} load Each list holds the steps between its numbers. */
export function createCatalogue(load) {
  /** @type {Map<string, ReturnType<typeof load>>} */
  const files = new Map();

  /**
   * @param {string} game
   * @param {string} list
   */
  async function numbers(game, list) {
    const file = files.get(game) ?? load(game);
    files.set(game, file);
    const lists = await file.catch(() => {
      files.delete(game);
      throw new Refusal(
        "The list of winnable deals could not be loaded. Check your connection, or choose “Any deal”.",
      );
    });
    let number = 0;
    return lists[list].map((step) => {
      number += step;
      return String(number);
    });
  }

  return {
    graded: numbers,

    /**
     * @param {string} game
     * @param {string} day
     */
    async daily(game, day) {
      const deals = await numbers(game, "daily");
      return deals[((Date.parse(day) - Date.parse(config.firstDaily)) / DAY_MS) % deals.length];
    },
  };
}
