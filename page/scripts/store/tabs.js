/** What this tab knows of the others: the games that they store, and those that they have on the table. */

import { holdLock } from "../locks.js";
import { faultIn } from "./format.js";

/** @import {SavedGame} from "../game/saved-game.js" */

/** @typedef {Pick<ReturnType<typeof joinTabs>, "hold" | "isHeldElsewhere">} Presence */

/**
 * @param {string} tab
 * @param {{onGame: (game: SavedGame) => void, onImport: () => void}} listeners
 */
export function joinTabs(tab, { onGame, onImport }) {
  const channel = new BroadcastChannel("yukon.games.2");
  channel.onmessage = ({ data }) => (faultIn(data) ? onImport() : onGame(data));
  let letGo = () => {};

  return {
    /** Null tells of an import. @param {SavedGame | null} game */
    tell: (game) => channel.postMessage(game),

    /** Marks a game as the one on this tab's table. @param {string} id */
    hold(id) {
      letGo();
      letGo = holdLock(`yukon.game ${id} ${tab}`);
    },

    /** Undefined where that cannot be known, as on plain HTTP. @param {string} id */
    async isHeldElsewhere(id) {
      const locks = await navigator.locks?.query().catch(() => undefined);
      return locks?.held?.some(({ name }) => name?.startsWith(`yukon.game ${id} `) && !name.endsWith(tab));
    },
  };
}
