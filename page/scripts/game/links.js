/** Links to deals, positions and boards, both ways. They are relative to the site's root. */

import { config } from "../config.js";
import { quoted, Refusal } from "../refusal.js";
import { readMove } from "../rules/cards.js";
import { dealNumber } from "../rules/deal.js";
import { isGame } from "../rules/games.js";
import { dayName, isDay, isoDay } from "../words.js";
import { hasBegun } from "./dailies.js";
import { MOVE_LIMIT } from "./saved-game.js";

/** @typedef {{game: string | null, deal?: string, board?: string, daily?: string, moves?: string[]}} Link */

/** The start of a part, however its "&" and "=" were encoded. */
const PART = /(?:^#?|&(?:amp;)?|%26)(deal|daily|board|moves)(?:=|%3D)/gi;
const ENCODED_TWICE = /%25(?=[\dA-F]{2})/gi;
const PUNCTUATION = /[\p{P}\s>`~]{1,9}$/u;
/** A board may itself end in ":", "?", ">" or "]". */
const PUNCTUATION_AFTER_A_BOARD = /[.,;!…)'"’”»*_`~]{1,9}$/;

/**
 * The parts of a fragment, rid of what chat programs do to a link: encoding it, and taking in the
 * punctuation of the sentence around it.
 * @param {string} fragment
 */
function partsOf(fragment) {
  const parts = new URLSearchParams(fragment.replace(ENCODED_TWICE, "%").replace(PART, "&$1="));
  const tail = (/** @type {string} */ name) => (name === "board" ? PUNCTUATION_AFTER_A_BOARD : PUNCTUATION);
  return new Map([...parts].map(([name, value]) => [name, value.replace(tail(name), "")]));
}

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
  const parts = partsOf(fragment);
  const number = parts.get("deal") ?? path.match(/^[^/]+\/(\d+)\/?$/)?.[1];
  const moves = parts.get("moves")?.split(".").filter(Boolean);
  if (moves && moves.length > MOVE_LIMIT)
    throw new Refusal(`a game holds at most ${MOVE_LIMIT.toLocaleString("en")} moves`);
  return {
    game: gameInPath(path),
    deal: number === undefined ? undefined : dealNumber(number),
    board: parts.get("board"),
    daily: parts.get("daily"),
    moves: moves?.map(readMove),
  };
}

/**
 * Refuses a day that has no daily deal yet. A friend further east may have begun it before us.
 * @param {string} day
 * @param {number} now
 */
export function checkDaily(day, now) {
  const today = isoDay(new Date(now));
  if (!isDay(day)) throw new Refusal(`${quoted(day)} is not a day of the calendar: write one as ${today}`);
  if (day < config.firstDaily) throw new Refusal(`daily deals begin on ${dayName(config.firstDaily)}`);
  if (!hasBegun(day, now)) throw new Refusal(`the daily deal of ${dayName(day)} opens on that day`);
}
