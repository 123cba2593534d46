/** The statistics and the daily calendar. */

import { reviewResult } from "../coach/review.js";
import { config } from "../config.js";
import { button, html } from "../dom.js";
import { dealAgain, dealDaily, resume, revisit } from "../game/dealer.js";
import { current } from "../game/session.js";
import { allGames } from "../store/games.js";
import { aside, closeAfter, errorLine, field, openDialog, row } from "../ui/dialog.js";
import { duration, isoDay } from "../words.js";
import { calendar } from "./calendar.js";
import { historyList } from "./history.js";
import { resultsOf, summarise } from "./statistics.js";
import { trendChart } from "./trend.js";

/** @import {Child} from "../dom.js" */
/** @import {Result} from "./statistics.js" */

const HOW_IT_COUNTS =
  "A game counts once, from its first move. A win stays a win, whatever you do afterwards. " +
  "A game that ends with no way on, or that you leave for another deal of the same game, is a loss until you " +
  "go back and win it, unless the solver proves that the deal could never be won. " +
  "A clean win is a first try, with no hint, undo, restart or solver. " +
  "Best time and fewest moves leave out wins with the solver or from a shared position.";

/**
 * Opens a dialog about one game at a time, starting with the one on the table.
 * @param {{title: string, kind?: string}} heading
 * @param {(game: string, results: Result[], error: HTMLElement) => Child[]} describe
 */
async function openByGame(heading, describe) {
  const saved = current().snapshot;
  const games = await allGames(saved);
  const error = errorLine();
  const body = html("div");
  const options = config.games.map(({ id, name, rule }) =>
    html("option", { value: id, selected: id === saved.game }, `${name} (${rule})`),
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

export function openStatistics() {
  return openByGame({ title: "Statistics", kind: "wide" }, (game, results, error) => {
    const summary = summarise(results);
    const history = historyList(results, {
      Continue: (saved) => closeAfter(resume(saved), error),
      Replay: (saved) => closeAfter(dealAgain(saved), error),
      Review: async (saved) => (await closeAfter(revisit(saved), error)) && reviewResult(),
    });
    const days = calendar(results, (day) => closeAfter(dealDaily(game, day), error));
    return [
      tiles(summary),
      html(
        "div",
        { class: "pair" },
        section("Trend", trendChart(summary.decided)),
        section("Daily deals", days),
      ),
      section("History", history),
      section("How games are counted", aside(HOW_IT_COUNTS)),
    ];
  });
}

export function openDaily() {
  return openByGame({ title: "Daily deal" }, (game, results, error) => {
    const play = (/** @type {string} */ day) => closeAfter(dealDaily(game, day), error);
    return [
      row(button("Play today’s deal", () => play(isoDay()), "primary")),
      calendar(results, play),
      aside("One winnable deal a day, the same for everyone. Past days can be played too."),
    ];
  });
}
