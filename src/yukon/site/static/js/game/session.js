/** Holds the game on the table, keeps it saved, and tells the rest of the page when it changes. */

import { ApiError, fetchView } from "../net/api.js";
import { Saver } from "../store/saver.js";
import { Play } from "./play.js";
import { actionsOf, recordOf } from "./saved-game.js";

/** @import {Change, Host} from "./play.js" */
/** @import {SavedGame} from "./saved-game.js" */

/** @type {{play: Play, saver: Saver} | null} */
let open = null;
/** @type {((play: Play, change: Change) => void)[]} */
const listeners = [];
/** @type {Omit<Host, "changed" | "save">} */
let page;

export const hasGame = () => open !== null;

export function current() {
  if (!open) throw new Error("No game is open yet.");
  return open.play;
}

/** Listeners run in the order in which they were added. @param {(typeof listeners)[0]} listener */
export function onChange(listener) {
  listeners.push(listener);
}

/** @param {typeof page} services */
export function startSession(services) {
  page = services;
  document.addEventListener("visibilitychange", () => {
    if (!open) return;
    runClock(open.play);
    if (document.hidden) saveClock();
  });
  addEventListener("pagehide", saveClock);
}

/** @param {Play} play */
function runClock(play) {
  play.clock.run(play.saved.started && play.status === "playing" && !play.preview && !document.hidden);
}

function saveClock() {
  open?.saver.save(open.play.snapshot);
}

/**
 * Fetches what is needed to replay a game in the page: its opening, and the cards it has turned.
 * @param {SavedGame} saved
 * @param {(() => boolean) | undefined} persist Keeps trying while this holds.
 */
export async function loadGame(saved, persist) {
  /** @param {string[]} moves */
  const viewAfter = (moves) => fetchView(recordOf(saved, moves), { persist });
  const moves = actionsOf(saved).flat();
  const first = viewAfter([]);
  const last = (moves.length > 0 ? viewAfter(moves) : first).catch((error) => {
    // The game asks for an unknown card once it is on the table.
    if (!(error instanceof ApiError) || error.problem.code !== "unknown_card") throw error;
    return viewAfter(moves.slice(0, Number(error.problem.move) - 1));
  });
  // A win turned every card, and can be reviewed even after the player has gone another way.
  const win = saved.won && saved.won.actions !== saved.actions && viewAfter(actionsOf(saved.won).flat());
  const [opening, latest, winning] = await Promise.all([first, last, win]);
  return { saved, opening, turned: (winning || latest).turned };
}

/** Shows the game on the table as it has just been stored, if it is among these. @param {SavedGame[]} games */
export function followStored(games) {
  for (const saved of games) open?.saver.follow(saved, true);
}

/** Puts a loaded game on the table. The one it replaces stays in the store. @param {Awaited<ReturnType<typeof loadGame>>} game */
export function openGame({ saved, opening, turned }) {
  open?.play.close();
  open?.saver.close(open.play.snapshot);
  const saver = new Saver(saved, {
    adopt: (newer) => play.adopt(newer),
    rename: (id) => play.rename(id),
  });
  const play = new Play(saved, opening, turned, {
    ...page,
    save: (game) => saver.save(game),
    changed: (change) => {
      if (open?.play !== play) return;
      runClock(play);
      for (const listener of listeners) listener(play, change);
    },
  });
  open = { play, saver };
  play.begin(saved.revision === 0 && saved.cursor === 0 ? "deal" : "open");
}
