/** Records that a game was given up, and excuses it if it could never have been won. */

import { withStanding } from "../game/actions.js";
import { courseOf, faultInMoves, isInProgress, isUnfinished } from "../game/saved-game.js";
import { nullIfRefused } from "../refusal.js";

/** @import {SavedGame} from "../game/saved-game.js" */

/** Where no tab can be asked, as on plain HTTP, a game that was played this lately may be on another's table. */
const LATELY_MS = 3_600_000;

/**
 * @param {object} parts
 * @param {import("../store/store.js").Store} parts.store
 * @param {import("../engine/engine.js").Engine} parts.engine
 * @param {import("../store/tabs.js").Presence} parts.presence
 * @param {{now: () => number}} parts.world
 */
export function createLeaving({ store, engine, presence, world }) {
  /** @param {SavedGame} saved */
  async function excuse(saved) {
    if (saved.level || saved.daily || saved.winnable || saved.unwinnable || faultInMoves(saved)) return;
    // Without a proof the game stays a loss; reviewing it later asks again.
    const solution = await engine.solveUnasked({ ...courseOf(saved), moves: [] }).catch(nullIfRefused);
    if (solution?.verdict === "unwinnable") await store.save({ ...saved, unwinnable: true });
  }

  /**
   * A game that another tab has on its table is not given up. Says whether this one was.
   * @param {SavedGame} saved
   * @param {boolean} wasHere Whether it was on this tab's table.
   * @param {number} stamp
   */
  return async function leave(saved, wasHere, stamp) {
    if (!isUnfinished(saved)) return false;
    const left = withStanding(saved, "left", Math.max(stamp, saved.standing.stamp));
    const mayBeHeld = !wasHere && world.now() - saved.standing.stamp < LATELY_MS;
    if ((await presence.isHeldElsewhere(saved.id)) ?? mayBeHeld) return false;
    if (isInProgress(saved)) store.save(left);
    excuse(saved);
    return isInProgress(saved);
  };
}
