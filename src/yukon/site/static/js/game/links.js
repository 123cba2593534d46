/** Links to deals, positions and boards, both ways. They are relative to the site's root. */

import { config, isGame } from "../config.js";
import { quoted, Refusal } from "../refusal.js";
import { readMove } from "../rules/cards.js";
import { dealNumber } from "../rules/deal.js";
import { dayName, isDay } from "../words.js";
import { MOVE_LIMIT } from "./saved-game.js";

/** @typedef {{game: string | null, deal?: string, board?: string, daily?: string, moves?: string[]}} Link */

/** @param {Link} link */
export function writeLink({ game, deal, board, daily, moves = [] }) {
  const parts = [
    daily ? `daily=${daily}` : deal && `deal=${deal}`,
    board && `board=${encodeURIComponent(board)}`,
    moves.length > 0 && `moves=${moves.join(".")}`,
  ].filter(Boolean);
  return `${game}/${parts.length > 0 ? `#${parts.join("&")}` : ""}`;
}

/** The game that a path names, if any. @param {string} path */
export const gameInPath = (path) => path.split("/", 1).find(isGame) ?? null;

/**
 * @param {string} path
 * @param {string} fragment
 * @returns {Link}
 */
export function readLink(path, fragment) {
  const parts = new URLSearchParams(fragment.replace(/^#/, ""));
  const number = parts.get("deal") ?? path.match(/^[^/]+\/(\d+)\/?$/)?.[1];
  const moves = parts.get("moves")?.split(".").filter(Boolean);
  if (moves && moves.length > MOVE_LIMIT)
    throw new Refusal(`a game holds at most ${MOVE_LIMIT.toLocaleString("en")} moves`);
  return {
    game: gameInPath(path),
    deal: number === undefined ? undefined : dealNumber(number),
    board: parts.get("board") ?? undefined,
    daily: parts.get("daily") ?? undefined,
    moves: moves?.map(readMove),
  };
}

/**
 * Refuses a day that has no daily deal.
 * @param {string} day
 * @param {string} today
 */
export function checkDaily(day, today) {
  if (!isDay(day)) throw new Refusal(`${quoted(day)} is not a day of the calendar: write one as ${today}`);
  if (day < config.firstDaily) throw new Refusal(`daily deals begin on ${dayName(config.firstDaily)}`);
  if (day > today) throw new Refusal(`the daily deal of ${dayName(day)} opens on that day`);
}
