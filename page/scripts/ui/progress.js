/** The progress view: what loses the player's games, their accuracy over time, and their wins by level. */

import { config } from "../config.js";
import { button, html } from "../dom.js";
import { causesOf, debriefedOf, FEWEST_MOVES, scoredOf, toCatchUp, winsByLevel } from "../game/progress.js";
import { isWin, summarise } from "../game/statistics.js";
import { capitalised, counted } from "../words.js";
import { exampleOf } from "./chance-words.js";
import { aside, row, section } from "./dialog.js";
import { gamesChart, mean, runningMeans, WINDOW } from "./trend.js";

/** @import {Rules} from "../config.js" */
/** @import {Child} from "../dom.js" */
/** @import {Debriefed, OtherCause} from "../game/progress.js" */
/** @import {Result} from "../game/statistics.js" */

/** One loss is no habit. It would also tell of a game that can still be played on. */
const FEWEST_ALIKE = 2;
/** @type {Record<OtherCause, string>} */
const OTHER_CAUSES = {
  unnamed: "Other mistakes",
  "bad luck": "Bad luck",
  left: "Left with a win still there",
  undecided: "Cause not found",
};
const OF_ACCURACY =
  "Accuracy is out of 100, and drops when a choice lowers your chance to win. The luck of the cards does not count. " +
  `Games of under ${FEWEST_MOVES} moves are left out, and so are wins with the hidden cards shown.`;

/** @param {string} text */
const blank = (text) => html("p", { class: "aside blank" }, text);

/**
 * @param {{name: Child, share: number, figure: string}[]} rows
 */
function bars(rows) {
  const items = rows.map(({ name, share, figure }) => {
    const bar = html("span", { class: "bar" });
    bar.style.setProperty("--share", String(share));
    return html("li", {}, html("span", {}, name), " ", html("span", { class: "figure" }, figure), bar);
  });
  return html("ul", { class: "bars" }, ...items);
}

/**
 * @param {Rules} rules
 * @param {Debriefed[]} games
 * @param {{isBehind: boolean, drill: (pattern: string) => unknown}} how
 */
function lessons(rules, games, { isBehind, drill }) {
  const { losses, patterns, others } = causesOf(games);
  if (losses < FEWEST_ALIKE)
    return blank(
      isBehind
        ? "Your losses are still to be looked at."
        : "After two lost games, this shows what they had in common.",
    );
  const [[pattern, count] = ["", 0]] = patterns;
  const isHabit = count >= FEWEST_ALIKE;
  const drillOf = (/** @type {string} */ id) => {
    const control = button("Drill", () => drill(id), "quiet");
    control.ariaLabel = `Drill: ${config.patterns[id].name}`;
    return html("span", {}, `${config.patterns[id].name} `, control);
  };
  const causes = [
    ...patterns.map(([id, times]) => ({ name: drillOf(id), times })),
    ...others.map(([cause, times]) => ({ name: OTHER_CAUSES[cause], times })),
  ];
  const habit = isHabit
    ? html(
        "div",
        { class: "habit" },
        html("p", {}, `${count} of your last ${losses} losses were this:`),
        html("h4", {}, config.patterns[pattern].name),
        html("p", {}, config.patterns[pattern].check),
        row(
          button("Drill it", () => drill(pattern), "primary"),
          html("a", { class: "button quiet", href: exampleOf(rules, pattern) }, "See an example"),
        ),
      )
    : html("p", {}, `No named mistake comes up twice in your last ${losses} losses.`);
  const rows = causes.map(({ name, times }) => ({
    name,
    share: times / losses,
    figure: `${times} of ${losses}`,
  }));
  return html("div", { class: "pair" }, habit, bars(rows));
}

/** @param {number[]} scores Oldest first. */
function accuracyInWords(scores) {
  const [latest, before] = [scores.slice(-WINDOW), scores.slice(-2 * WINDOW, -WINDOW)];
  const now = Math.round(mean(latest));
  if (scores.length === 1) return `${now} in your last game.`;
  return before.length < WINDOW / 2
    ? `${now} in your last ${latest.length} games.`
    : `${now} in your last ${latest.length} games, and ${Math.round(mean(before))} in the ${before.length} before.`;
}

/** @type {(games: Debriefed[], isBehind: boolean) => HTMLElement} */
function accuracy(games, isBehind) {
  const scored = scoredOf(games);
  const scores = scored.map(({ debrief }) => debrief.accuracy);
  if (scores.length === 0)
    return blank(
      isBehind
        ? "Your games are still to be looked at."
        : `Finish a game of ${FEWEST_MOVES} moves or more to see your accuracy.`,
    );
  const means = runningMeans(scores);
  const points = scored.map((game, at) => ({
    line: means[at] / 100,
    own: scores[at] / 100,
    won: isWin(game),
  }));
  const [from, to] = [means[0], means[means.length - 1]].map(Math.round);
  const words = {
    unit: "",
    label: `Accuracy went from ${from} to ${to} over the last ${counted(scores.length, "game")}`,
    caption: `Each dot is a game, and a full one a win. The line is the average of the last ${WINDOW}.`,
  };
  return html(
    "div",
    {},
    html("p", {}, accuracyInWords(scores)),
    scores.length > 1 ? gamesChart(points, words) : blank("The chart appears after two finished games."),
  );
}

/** @type {(rules: Rules, results: Result[]) => HTMLElement} */
function levels({ hasLists }, results) {
  const { decided } = summarise(results);
  if (decided.length === 0) return blank("Finish a game to see how often you win.");
  const rows = winsByLevel(decided)
    .filter(({ level, played }) => played > 0 || (level && hasLists))
    .map(({ level, played, won }) => ({
      name: level ? capitalised(level) : hasLists ? "Other deals" : "All deals",
      share: won / (played || 1),
      figure: played
        ? `${Math.round((100 * won) / played)}% · ${won.toLocaleString("en")} of ${played.toLocaleString("en")}`
        : "not played",
    }));
  return html("div", {}, bars(rows), !hasLists && aside("This game has no levels."));
}

/**
 * @param {Rules} rules
 * @param {Result[]} results
 * @param {(pattern: string) => unknown} drill
 */
export function progressView(rules, results, drill) {
  const [games, isBehind] = [debriefedOf(results), toCatchUp(results).length > 0];
  return [
    section("What loses your games", lessons(rules, games, { isBehind, drill })),
    html(
      "div",
      { class: "pair" },
      section("Accuracy", accuracy(games, isBehind)),
      section("Wins by level", levels(rules, results)),
    ),
    aside(OF_ACCURACY),
  ];
}
