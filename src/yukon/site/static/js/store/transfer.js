/** Export and import of all games as one file. */

import { covers } from "../game/saved-game.js";
import { result, transact } from "./database.js";
import { faultIn } from "./format.js";
import { allGames, recordsSetAside } from "./games.js";

/** @import {SavedGame} from "../game/saved-game.js" */

const FORMAT = "yukon-solitaire-games";
const FILE_VERSION = 1;
const LARGEST_FILE_MB = 100;

/**
 * The text of an export.
 * @param {SavedGame} onTable
 */
export async function exportGames(onTable) {
  const games = await allGames(onTable);
  return JSON.stringify({ format: FORMAT, version: FILE_VERSION, games, setAside: await recordsSetAside() });
}

/** Notepad saves "Unicode" as UTF-16 with a byte order mark. @param {File} file */
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * @param {File} file
 * @returns {Promise<SavedGame[]>}
 */
async function gamesIn(file) {
  if (file.size > LARGEST_FILE_MB * 1e6) throw new Error(`The file is larger than ${LARGEST_FILE_MB} MB.`);
  const text = await textOf(file);
  let content;
  try {
    content = JSON.parse(text);
  } catch {
    throw new Error("The file is not JSON, or has been cut short.");
  }
  if (content?.format !== FORMAT) throw new Error("The file is not an export of Yukon games.");
  if (content.version > FILE_VERSION) throw new Error("The file was made by a newer release than this one.");
  if (content.version !== FILE_VERSION) throw new Error("The file’s “version” is not valid.");
  if (!Array.isArray(content.games)) throw new Error("The file has no list of games.");
  for (const [index, game] of content.games.entries()) {
    const fault = faultIn(game);
    if (fault) throw new Error(`Game ${index + 1} in the file can’t be read: ${fault}.`);
  }
  return content.games;
}

/**
 * Whether a game has all that another has: its moves and its win.
 * @param {SavedGame} game
 * @param {SavedGame} other
 */
const holdsAllOf = (game, other) =>
  game.game === other.game &&
  game.deal === other.deal &&
  covers(game, other) &&
  Boolean(game.won || !other.won);

/**
 * What to store for an incoming game, or null if it brings nothing new.
 * @param {SavedGame} incoming
 * @param {Map<string, SavedGame>} stored
 * @returns {SavedGame | null}
 */
function merged(incoming, stored) {
  const ours = stored.get(incoming.id);
  if (!ours) return incoming;
  if (!faultIn(ours)) {
    const isNewer = incoming.updated > ours.updated;
    if (holdsAllOf(incoming, ours) && (isNewer || !holdsAllOf(ours, incoming))) {
      // The higher revision tells a tab that has this game open not to write over it.
      return { ...incoming, revision: Math.max(incoming.revision, ours.revision + 1), writer: "import" };
    }
    if (holdsAllOf(ours, incoming)) return null;
  }
  // Played apart on two devices: both are kept, and count as one game.
  const id = `${incoming.origin}~${incoming.updated}`;
  return stored.has(id) ? null : { ...incoming, id };
}

/**
 * Merges a file into the store, whole or not at all. Throws an error that gives the reason.
 * @param {File} file
 */
export async function importGames(file) {
  const incoming = await gamesIn(file);
  return transact("readwrite", async (games) => {
    const stored = new Map((await result(games.getAll())).map((game) => [game.id, game]));
    /** @type {SavedGame[]} */
    const added = [];
    for (const candidate of incoming) {
      const game = merged(candidate, stored);
      if (!game) continue;
      stored.set(game.id, game);
      games.put(game);
      added.push(game);
    }
    return { added, known: incoming.length - added.length };
  }).catch(() => {
    throw new Error("This browser’s storage is full or blocked.");
  });
}
