/** Statistics are worked out from the stored games each time, so they can never drift from them. */

/** @import {SavedGame} from "../game/saved-game.js" */

/** @typedef {"clean" | "helped" | "lost" | "unwinnable" | "open"} Outcome */
/** @typedef {{saved: SavedGame, outcome: Outcome}} Result */

/** @param {Result} result */
export const isWin = ({ outcome }) => outcome === "clean" || outcome === "helped";

/**
 * Of two branches of one game, the one that speaks for it: the first to win, or else the latest.
 * @param {SavedGame} a
 * @param {SavedGame} b
 */
function better(a, b) {
  if (a.won || b.won) return (a.won?.at ?? Infinity) <= (b.won?.at ?? Infinity) ? a : b;
  return a.played >= b.played ? a : b;
}

/**
 * One result for each game in which a move was made, in the order in which they were won or left.
 * @param {SavedGame[]} games All of one kind.
 * @returns {Result[]}
 */
export function resultsOf(games) {
  /** @type {Map<string, SavedGame>} */
  const byOrigin = new Map();
  let lastPlayed = 0;
  for (const saved of games) {
    lastPlayed = Math.max(lastPlayed, saved.played);
    if (saved.started) byOrigin.set(saved.origin, better(saved, byOrigin.get(saved.origin) ?? saved));
  }
  /** @type {(saved: SavedGame) => Outcome} */
  const outcomeOf = ({ won, unwinnable, deadEnd, played }) => {
    if (won) return won.help.length === 0 ? "clean" : "helped";
    if (unwinnable) return "unwinnable";
    return !deadEnd && played === lastPlayed ? "open" : "lost";
  };
  return [...byOrigin.values()]
    .sort((a, b) => (a.won?.at ?? a.played) - (b.won?.at ?? b.played))
    .map((saved) => ({ saved, outcome: outcomeOf(saved) }));
}

/** @param {Result[]} results */
export function summarise(results) {
  const decided = results.filter((result) => isWin(result) || result.outcome === "lost");
  let streak = 0;
  let bestStreak = 0;
  let bestMs = Infinity;
  let fewestMoves = Infinity;
  for (const { saved } of decided) {
    const { won } = saved;
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    if (!won || won.help.includes("solver") || won.help.includes("shared")) continue;
    bestMs = Math.min(bestMs, won.ms);
    fewestMoves = Math.min(fewestMoves, won.moves);
  }
  const won = decided.filter(isWin).length;
  const clean = decided.filter(({ outcome }) => outcome === "clean").length;
  return { decided, won, clean, streak, bestStreak, bestMs, fewestMoves };
}
