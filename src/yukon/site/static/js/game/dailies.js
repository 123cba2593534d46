/** The streak of daily deals. Days are dates of the player's calendar, so no time zone enters into it. */

/** @import {SavedGame} from "./saved-game.js" */

const HOUR_MS = 3_600_000;
const DAY_MS = 24 * HOUR_MS;

/** @param {string} day */
const dayBefore = (day) => new Date(Date.parse(day) - DAY_MS).toISOString().slice(0, 10);

/**
 * Whether a daily deal was dealt on its own day. Release 1.0.0 did not note that, so for its games it is
 * enough that the day had begun and not ended somewhere on Earth.
 * @param {SavedGame} saved
 */
function isOnTime({ daily, onTime, began }) {
  const since = began - Date.parse(daily ?? "");
  return onTime ?? (since >= -14 * HOUR_MS && since < DAY_MS + 12 * HOUR_MS);
}

/**
 * How many days in a row a daily deal, of any game, was taken up on its day and won. Today's may still come.
 * @param {SavedGame[]} games
 * @param {string} today
 */
export function dailyStreak(games, today) {
  const days = new Set(
    games.filter((saved) => saved.wins.length > 0 && isOnTime(saved)).map(({ daily }) => daily),
  );
  // Someone who has flown west may have won tomorrow's.
  const tomorrow = new Date(Date.parse(today) + DAY_MS).toISOString().slice(0, 10);
  let day = [tomorrow, today].find((each) => days.has(each)) ?? dayBefore(today);
  let streak = 0;
  for (; days.has(day); day = dayBefore(day)) streak += 1;
  return streak;
}

/** @type {(games: SavedGame[], day: string) => boolean} */
export const isDayWon = (games, day) => games.some(({ daily, wins }) => daily === day && wins.length > 0);
