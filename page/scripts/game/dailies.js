/** The streak of daily deals. Days are dates of the player's calendar, so no time zone enters into it. */

/** @import {SavedGame} from "./saved-game.js" */

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** The first time zone to begin a day is this far ahead of UTC, and the last to end it this far behind. */
const [EARLIEST_MS, LATEST_MS] = [14 * HOUR_MS, 12 * HOUR_MS];

/** @type {(day: string, days: number) => string} */
const daysAfter = (day, days) => new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

/** Whether a day has begun anywhere on Earth. @type {(day: string, now: number) => boolean} */
export const hasBegun = (day, now) => now >= Date.parse(day) - EARLIEST_MS;

/**
 * Whether a daily deal was dealt by the end of its own day. Release 1.0.0 did not note that, so for its games it is
 * enough that the day had begun and not ended somewhere on Earth.
 * @param {SavedGame} saved
 */
export function isOnTime({ daily, onTime, began }) {
  const since = began - Date.parse(daily ?? "");
  return onTime ?? (since >= -EARLIEST_MS && since < DAY_MS + LATEST_MS);
}

/**
 * How many days in a row, up to this one, a daily deal of any game was taken up on time and won.
 * @param {SavedGame[]} games
 * @param {string} day
 */
export function streakUpTo(games, day) {
  const days = new Set(
    games.filter((saved) => saved.wins.length > 0 && isOnTime(saved)).map(({ daily }) => daily),
  );
  let streak = 0;
  while (days.has(daysAfter(day, -streak))) streak += 1;
  return streak;
}

/**
 * The streak that still lives. Today's may yet come, and tomorrow's may have come from further east.
 * @type {(games: SavedGame[], today: string) => number}
 */
export const dailyStreak = (games, today) =>
  Math.max(...[-1, 0, 1].map((days) => streakUpTo(games, daysAfter(today, days))));

/** @type {(games: SavedGame[], day: string) => boolean} */
export const isDayWon = (games, day) => games.some(({ daily, wins }) => daily === day && wins.length > 0);
