/** How a game is named wherever it is shown. */

import { capitalised, dayName } from "../words.js";

/** @import {Help, SavedGame} from "./saved-game.js" */

/** @type {Record<Help, string>} */
const HELP_NAMES = {
  hint: "hints",
  undo: "undo",
  restart: "a restart",
  solver: "the solver",
  shared: "a shared position",
  replay: "a second try",
};

/** @param {SavedGame} saved */
export function dealTitle({ deal, daily, level }) {
  if (daily) return `Daily · ${dayName(daily)}`;
  if (!deal) return "Your own board";
  return `Deal ${deal}${level ? ` · ${capitalised(level)}` : ""}`;
}

/** "with hints and undo", or "with no help". @param {Help[]} help */
export function helpInWords(help) {
  return `with ${new Intl.ListFormat("en-GB").format(help.map((kind) => HELP_NAMES[kind])) || "no help"}`;
}
