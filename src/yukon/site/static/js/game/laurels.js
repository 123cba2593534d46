/** What a win has earned, and what fits next. */

import { config, rulesOf } from "../config.js";
import { dailyStreak } from "./dailies.js";
import { LEVELS } from "./saved-game.js";
import { resultsOf, summarise } from "./statistics.js";

/** @import {Level, SavedGame} from "./saved-game.js" */

/**
 * @typedef {object} Laurels
 * @property {number} bestMs Infinity if no win of this game has set one.
 * @property {number} fewestMoves
 * @property {{time: boolean, moves: boolean}} isRecord Whether this win beat an earlier one.
 * @property {number} wins In a row, in this game.
 * @property {number} days In a row, if this is a daily deal; otherwise 0.
 *
 * @typedef {{kind: "level", level: Level} | {kind: "sister", game: string} | {kind: "puzzle" | "review"}} Suggestion
 */

const WINS_TO_MOVE_ON = 3;
const WELL_OVER_PAR = 1.25;

/**
 * @param {SavedGame} saved
 * @param {SavedGame[]} stored Which may hold an older copy of it.
 * @param {string} today
 * @returns {Laurels}
 */
export function laurelsOf(saved, stored, today) {
  const others = stored.filter(({ id }) => id !== saved.id);
  const ofKind = others.filter(({ game }) => game === saved.game);
  const [before, now] = [ofKind, [...ofKind, saved]].map((games) => summarise(resultsOf(games)));
  const beats = (/** @type {"bestMs" | "fewestMoves"} */ figure) =>
    Number.isFinite(before[figure]) && now[figure] < before[figure];
  return {
    bestMs: now.bestMs,
    fewestMoves: now.fewestMoves,
    isRecord: { time: beats("bestMs"), moves: beats("fewestMoves") },
    wins: now.streak,
    days: saved.daily ? dailyStreak([...others, saved], today) : 0,
  };
}

/**
 * Someone who wins a level by themselves moves on. Otherwise a long win has most to gain from its review.
 * @param {SavedGame} saved A won game.
 * @param {SavedGame[]} stored
 * @param {number | null} par
 * @returns {Suggestion}
 */
export function suggestionAfter(saved, stored, par) {
  const games = [...stored.filter(({ id }) => id !== saved.id), saved];
  const isOwnWin = (/** @type {SavedGame} */ { wins: [won] }) =>
    Boolean(won) && won.help.every((kind) => kind === "undo" || kind === "restart");
  const atLevel = games.filter(({ game, level }) => game === saved.game && level === saved.level);
  if (saved.level && isOwnWin(saved) && atLevel.filter(isOwnWin).length >= WINS_TO_MOVE_ON) {
    const level = LEVELS[LEVELS.indexOf(saved.level) + 1];
    if (level) return { kind: "level", level };
    const timesPlayed = (/** @type {string} */ id) =>
      games.filter(({ game, started }) => game === id && started).length;
    const sisters = config.games.map(({ id }) => id).filter((id) => id !== saved.game);
    return { kind: "sister", game: sisters.sort((a, b) => timesPlayed(a) - timesPlayed(b))[0] };
  }
  const isLong = par !== null && saved.wins[0]?.moves > par * WELL_OVER_PAR;
  return { kind: isLong || !rulesOf(saved.game).hasPuzzles ? "review" : "puzzle" };
}
