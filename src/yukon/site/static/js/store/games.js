/** Reads the stored games. Blocked storage reads as empty, so that the table still opens. */

import { result, transact } from "./database.js";
import { faultIn, isFromNewerRelease } from "./format.js";

/** @import {SavedGame} from "../game/saved-game.js" */

const LOOKUPS_AT_ONCE = 25;

/** @type {() => void} */
let reportSetAside = () => {};

/** @param {typeof reportSetAside} listener */
export function onSetAside(listener) {
  reportSetAside = listener;
}

/**
 * Moves a record out of the way, whole, so that it can still be exported and mended.
 * @param {IDBValidKey} id
 * @param {string} reason
 * @returns {Promise<boolean>} Whether storage allowed it.
 */
export function setAside(id, reason) {
  return transact("readwrite", async (games, aside) => {
    const record = await result(games.get(id));
    if (record === undefined) return;
    aside.add({ version: 1, at: Date.now(), reason, record });
    games.delete(id);
    reportSetAside();
  }).then(
    () => true,
    () => false,
  );
}

/**
 * The sound games among those that `read` finds. Damaged ones are set aside.
 * @param {(games: IDBObjectStore) => Promise<any[]>} read
 * @returns {Promise<SavedGame[]>}
 */
async function soundGames(read) {
  const sound = [];
  for (const record of await transact("readonly", read).catch(() => [])) {
    const fault = faultIn(record);
    if (!fault) sound.push(record);
    else if (!isFromNewerRelease(record)) await setAside(record.id, fault);
  }
  return sound;
}

/** @param {SavedGame} onTable Is among them even when storage could not take it. */
export async function allGames(onTable) {
  const stored = await soundGames((games) => result(games.getAll()));
  return [...stored.filter(({ id }) => id !== onTable.id), onTable];
}

/** @param {string} id */
export async function gameById(id) {
  return (await soundGames((games) => result(games.getAll(id)))).at(0) ?? null;
}

/**
 * The latest first.
 * @param {string} game
 * @param {string} deal
 */
export async function gamesOfDeal(game, deal) {
  const found = await soundGames((games) => result(games.index("deal").getAll([game, deal])));
  return found.sort((a, b) => b.updated - a.updated);
}

/** The game last played, of one kind or of any, without reading the rest. @param {string | null} game */
export async function latestGame(game) {
  const found = await soundGames(async (games) => {
    const request = game
      ? games.index("gameUpdated").openCursor(IDBKeyRange.bound([game], [game, []]), "prev")
      : games.index("updated").openCursor(null, "prev");
    const records = [];
    for (let cursor = await result(request); cursor; cursor = await result(request)) {
      records.push(cursor.value);
      if (!faultIn(cursor.value)) break;
      cursor.continue();
    }
    return records;
  });
  return found.at(0) ?? null;
}

/**
 * One of the deals, at random among those dealt least often: none repeats until all are used.
 * @param {string} game
 * @param {string[]} deals
 */
export function leastPlayed(game, deals) {
  const shuffled = deals
    .map((deal) => ({ deal, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ deal }) => deal);
  return transact("readonly", async (games) => {
    /** @type {number[]} */
    const counts = [];
    while (counts.length < shuffled.length && !counts.includes(0)) {
      const batch = shuffled.slice(counts.length, counts.length + LOOKUPS_AT_ONCE);
      counts.push(
        ...(await Promise.all(batch.map((deal) => result(games.index("deal").count([game, deal]))))),
      );
    }
    return shuffled[counts.indexOf(Math.min(...counts))];
  }).catch(() => shuffled[0]);
}

/**
 * Adds facts to a game that is not on the table, if storage allows.
 * @param {string} id
 * @param {Partial<SavedGame>} facts
 */
export function amendGame(id, facts) {
  return transact("readwrite", async (games) => {
    const stored = await result(games.get(id));
    if (stored) games.put({ ...stored, ...facts });
  }).catch(() => {});
}

/** @returns {Promise<unknown[]>} */
export const recordsSetAside = () =>
  transact("readonly", (_, aside) => result(aside.getAll())).catch(() => []);
