/** The statistics and the daily calendar. */

import { button, html } from "../dom.js";
import { dailyStreak, isDayWon } from "../game/dailies.js";
import { resultsOf, summarise } from "../game/statistics.js";
import { namedGames, rulesOf } from "../rules/games.js";
import { counted, duration, isoDay } from "../words.js";
import { calendar } from "./calendar.js";
import { aside, closeAfter, errorLine, field, openDialog, row } from "./dialog.js";
import { historyList } from "./history.js";
import { progressInWords } from "./puzzles-dialog.js";
import { trendChart } from "./trend.js";

/** @import {Child} from "../dom.js" */
/** @import {SavedGame, Win} from "../game/saved-game.js" */
/** @import {Result} from "../game/statistics.js" */

/**
 * @typedef {object} Past
 * @property {SavedGame[]} games
 * @property {import("../game/puzzles.js").Facts} puzzles
 * @property {{month?: Date}} calendarPlace
 * @property {string} kind The game to show first.
 * @property {(game: string, day: string) => Promise<unknown>} daily
 * @property {(saved: SavedGame) => Promise<unknown>} resume
 * @property {(saved: SavedGame) => Promise<unknown>} again
 * @property {(saved: SavedGame, won?: Win) => Promise<unknown>} review
 */

const HOW_IT_COUNTS =
  "A game counts once, from its first move. A win stays a win, whatever you do afterwards. " +
  "A game that ends with no way on, or that you leave for another deal of the same game, is a loss until you " +
  "go back and win it, unless the solver proves that the deal could never be won. " +
  "A clean win is a first try, with no hint, undo, restart, solver, open cards or warning. " +
  "Best time and fewest moves leave out wins with the last three, or from a shared position or a board.";

/**
 * Opens a dialog about one game at a time, starting with the one on the table.
 * @param {Past} past
 * @param {{title: string, kind?: string}} heading
 * @param {(game: string, results: Result[], error: HTMLElement) => Child[]} describe
 */
function openByGame({ games, kind }, heading, describe) {
  const error = errorLine();
  const body = html("div");
  const options = namedGames().map(({ id, name }) =>
    html("option", { value: id, selected: id === kind }, name),
  );
  const chooser = html("select", { onchange: show }, ...options);

  function show() {
    const results = resultsOf(games.filter(({ game }) => game === chooser.value));
    body.replaceChildren(html("div", { class: "stack" }, ...describe(chooser.value, results, error)));
  }

  show();
  openDialog(heading, field("Game", chooser), error, body);
}

/** @param {ReturnType<typeof summarise>} summary */
function tiles({ decided, won, clean, streak, bestStreak, bestMs, fewestMoves }) {
  const figures = {
    Played: decided.length,
    Won: won,
    "Win rate": decided.length > 0 ? `${Math.round((100 * won) / decided.length)}%` : "–",
    "Clean wins": clean,
    Streak: streak,
    "Best streak": bestStreak,
    "Best time": Number.isFinite(bestMs) ? duration(bestMs) : "–",
    "Fewest moves": Number.isFinite(fewestMoves) ? fewestMoves : "–",
  };
  const tile = (/** @type {[string, string | number]} */ [name, value]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, value.toLocaleString("en")));
  return html("dl", { class: "tiles" }, ...Object.entries(figures).map(tile));
}

/**
 * @param {string} title
 * @param {Child} content
 */
const section = (title, content) => html("section", {}, html("h3", {}, title), content);

/** @param {Past} past */
export function openStatistics(past) {
  openByGame(past, { title: "Statistics", kind: "wide" }, (game, results, error) => {
    const summary = summarise(results);
    const history = historyList(results, {
      Continue: (saved) => closeAfter(past.resume(saved), error),
      Replay: (saved) => closeAfter(past.again(saved), error),
      Review: (saved, won) => closeAfter(past.review(saved, won), error),
    });
    const days = calendar(results, (day) => closeAfter(past.daily(game, day), error), past.calendarPlace);
    return [
      tiles(summary),
      html(
        "div",
        { class: "pair" },
        section("Trend", trendChart(summary.decided)),
        section("Daily deals", days),
      ),
      rulesOf(game).hasPuzzles && section("Puzzles", aside(progressInWords(game, past.puzzles))),
      section("History", history),
      section("How games are counted", aside(HOW_IT_COUNTS)),
    ];
  });
}

/** @param {Past} past */
export function openDaily(past) {
  openByGame(past, { title: "Daily deal" }, (game, results, error) => {
    const play = (/** @type {string} */ day) => closeAfter(past.daily(game, day), error);
    const isDone = isDayWon(
      results.map(({ saved }) => saved),
      isoDay(),
    );
    const streak = dailyStreak(past.games, isoDay());
    const today = button(
      isDone ? "See today’s win" : "Play today’s deal",
      () => play(isoDay()),
      isDone ? "" : "primary",
    );
    return [
      html("p", { class: "status" }, `${isDone ? "Today’s is won. " : ""}Streak: ${counted(streak, "day")}`),
      row(today),
      calendar(results, play, past.calendarPlace),
      aside(
        "One winnable deal a day, the same for everyone. Past days can be played too, but the streak counts those " +
          "that you began on their own day, in any of the games.",
      ),
    ];
  });
}
