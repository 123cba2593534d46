/**
 * Writes the game on the table. Tabs on the same game follow each other's moves; if two do play
 * apart, the later write becomes a game of its own, so that neither overwrites the other.
 */

import { covers } from "../game/saved-game.js";
import { result, transact } from "./database.js";
import { faultIn } from "./format.js";

/** @import {SavedGame} from "../game/saved-game.js" */

const UNSAVED_PREFIX = "yukon.unsaved.";

/** @type {(state: "saving" | "saved" | "failed") => void} */
let report = () => {};
let writesUnderWay = 0;
let hasAskedToPersist = false;

/** @param {typeof report} listener */
export function onSaveState(listener) {
  report = listener;
}

/**
 * @param {SavedGame} game
 * @param {number} base The revision that the writer last read from the store.
 * @returns {Promise<SavedGame>} What now stands in the store for this game.
 */
function write(game, base) {
  return transact("readwrite", async (games) => {
    const stored = await result(games.get(game.id));
    const isOwn = stored?.writer === game.writer && stored.revision <= game.revision;
    if (!stored || isOwn || stored.revision === base) {
      games.put(game);
      return game;
    }
    const addsNothing = !faultIn(stored) && covers(stored, game) && (stored.won || !game.won);
    if (game.revision === base || addsNothing) return stored;
    const branch = { ...game, id: `${game.origin}~${game.writer}~${base}` };
    games.put(branch);
    return branch;
  });
}

/** Finishes the writes that a closing tab had no time for. */
export async function recoverUnsaved() {
  try {
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(UNSAVED_PREFIX))) {
      const { game, base } = parsed(localStorage.getItem(key));
      if (faultIn(game)) continue;
      await write(game, base);
      localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked or full. The first save says so, and the notes stay for a better day.
  }
}

/** @param {string | null} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "") ?? {};
  } catch {
    return {};
  }
}

export class Saver {
  #id;
  #base;
  #revision;
  #owner;
  #isOpen = true;
  #otherTabs = new BroadcastChannel("yukon.games");

  /**
   * @param {SavedGame} saved
   * @param {{adopt: (newer: SavedGame) => void, rename: (id: string) => void}} owner
   */
  constructor(saved, owner) {
    this.#id = saved.id;
    this.#base = this.#revision = saved.revision;
    this.#owner = owner;
    this.#otherTabs.onmessage = ({ data }) => {
      if (writesUnderWay === 0) this.follow(data);
    };
  }

  /** @param {SavedGame} game */
  async save(game) {
    // A closing tab may be gone before IndexedDB answers, and a busy one gets no warning of it.
    // localStorage writes at once.
    const key = UNSAVED_PREFIX + game.id;
    const note = JSON.stringify({ version: 1, game, base: this.#base });
    const noted = attempt(() => localStorage.setItem(key, note));
    this.#revision = game.revision;
    writesUnderWay += 1;
    report("saving");
    const stored = await write(game, this.#base).catch(() => null);
    writesUnderWay -= 1;
    if (stored && noted && localStorage.getItem(key) === note) localStorage.removeItem(key);
    if (stored && this.#isOpen) this.#settle(game, stored);
    if (writesUnderWay === 0) report(stored ? "saved" : "failed");
  }

  /** @param {SavedGame} game */
  close(game) {
    this.#isOpen = false;
    this.#otherTabs.close();
    this.save(game);
  }

  /**
   * @param {SavedGame} game
   * @param {SavedGame} stored
   */
  #settle(game, stored) {
    if (stored === game) this.#otherTabs.postMessage(game);
    else if (stored.id === game.id) {
      if (writesUnderWay === 0) this.follow(stored, true);
    } else if (stored.id !== this.#id) {
      this.#id = stored.id;
      this.#owner.rename(stored.id);
    }
    if (game.started && !hasAskedToPersist) {
      // Asked after a first move, because some browsers put the question to the player.
      hasAskedToPersist = true;
      navigator.storage?.persist?.();
    }
  }

  /** Takes over a later revision of the game, written by someone else. @param {SavedGame} newer */
  follow(newer, isStored = false) {
    if (newer.id !== this.#id || faultIn(newer) || !(isStored || newer.revision > this.#revision)) return;
    this.#base = this.#revision = newer.revision;
    this.#owner.adopt(newer);
  }
}

/** Whether the work went through. @param {() => void} work */
function attempt(work) {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
