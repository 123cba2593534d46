/** The rules of writing, within one transaction: a game is merged, and a damaged record is kept whole. */

import { fingerprint, merge } from "../game/merge.js";
import { faultIn, isFromNewerRelease } from "./format.js";
import { migrate } from "./migrate.js";

/** @import {SavedGame} from "../game/saved-game.js" */
/** @import {Place, Shelves} from "./database.js" */

/** @type {(record: unknown, reason: string, at: number) => object} */
export const setAsideEntry = (record, reason, at) => ({ version: 1, at, reason, record });

/**
 * Moves a record out of the way, so that it can still be exported and mended.
 * @param {Shelves} shelves
 * @param {any} record
 * @param {string} reason
 * @param {number} now
 */
export function setAside(shelves, record, reason, now) {
  shelves.addSetAside(setAsideEntry(record, reason, now));
  shelves.remove(record.id);
}

/**
 * @param {Shelves} shelves
 * @returns {Promise<Place>}
 */
export async function placeIn(shelves) {
  const { stamp, current, latest } = (await shelves.place()) ?? {};
  return { version: 1, stamp: Number(stamp) || 0, current: { ...current }, latest: latest ?? null };
}

/**
 * Merges a game into the store. Gives what then stands there, and whether that is news.
 * @param {Shelves} shelves
 * @param {SavedGame} game
 * @param {number} now
 * @returns {Promise<{stored: SavedGame, isNews: boolean}>}
 */
export async function mergeIn(shelves, game, now) {
  const record = await shelves.get(game.id);
  const fault = record && faultIn(record);
  const [old] = record && !fault ? migrate([record]).games : [];
  if (isFromNewerRelease(record) || (old && (old.game !== game.game || old.deal !== game.deal)))
    return mergeIn(shelves, { ...game, id: `${game.id}~` }, now);
  if (fault) setAside(shelves, record, fault, now);
  const stored = { ...merge(old ?? game, game), id: game.id };
  const isNews = !old || fingerprint(stored) !== fingerprint(old);
  if (isNews) shelves.put(stored);
  return { stored, isNews };
}
