/** Statistics are worked out from the stored games each time, so they can never drift from them. */

/** @import {SavedGame} from "./saved-game.js" */

/** @typedef {"clean" | "helped" | "lost" | "unwinnable" | "open"} Standing */
/** @typedef {{saved: SavedGame, outcome: Standing}} Result */

const SETS_NO_RECORD = ["solver", "shared", "open", "warning"];

/** @param {Result} result */
export const isWin = ({ outcome }) => outcome === "clean" || outcome === "helped";

/**
 * @param {SavedGame} saved
 * @returns {Standing}
 */
function outcomeOf({ wins: [won], unwinnable, standing, help }) {
  if (won) return won.help.length === 0 ? "clean" : "helped";
  // A correction changes the start, so the proof may be of another board, or of one already lost by a move.
  if (unwinnable && !help.includes("correction")) return "unwinnable";
  return standing.state === "open" ? "open" : "lost";
}

/** @param {SavedGame} saved */
const endOf = ({ wins, standing }) => (wins[0] ?? standing).stamp;

/**
 * One result for each game in which a move was made, in the order in which they were won or left.
 * @param {SavedGame[]} games All of one kind.
 * @returns {Result[]}
 */
export const resultsOf = (games) =>
  games
    .filter(({ started }) => started)
    .sort((a, b) => endOf(a) - endOf(b) || (a.id < b.id ? -1 : 1))
    .map((saved) => ({ saved, outcome: outcomeOf(saved) }));

/** The game that has the first win among these, if any does. @param {SavedGame[]} games */
export const firstWon = (games) => resultsOf(games).find(isWin)?.saved;

/** @param {Result[]} results */
export function summarise(results) {
  const decided = results.filter((result) => isWin(result) || result.outcome === "lost");
  let streak = 0;
  let bestStreak = 0;
  let bestMs = Infinity;
  let fewestMoves = Infinity;
  for (const { saved } of decided) {
    const [won] = saved.wins;
    streak = won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
    if (!won || won.help.some((kind) => SETS_NO_RECORD.includes(kind))) continue;
    bestMs = Math.min(bestMs, won.ms);
    fewestMoves = Math.min(fewestMoves, won.moves);
  }
  const won = decided.filter(isWin).length;
  const clean = decided.filter(({ outcome }) => outcome === "clean").length;
  return { decided, won, clean, streak, bestStreak, bestMs, fewestMoves };
}
