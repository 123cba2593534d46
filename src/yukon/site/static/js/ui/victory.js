/** The card that a win leaves on the table. */

import { button, html } from "../dom.js";
import { dealTitle, helpInWords } from "../game/titles.js";
import { duration } from "../words.js";

/**
 * @param {{name: string, saved: import("../game/saved-game.js").SavedGame, moves: number}} game
 * @param {Record<"newDeal" | "share" | "review", () => unknown>} uses
 */
export function plaque({ name, saved, moves }, uses) {
  const figure = (/** @type {string} */ label, /** @type {string} */ value) =>
    html("div", {}, html("dt", {}, label), html("dd", {}, value));
  const { help, ms } = saved.wins.find(({ actions }) => actions === saved.lines[0].actions) ?? saved;
  const how = !saved.started
    ? "Shared with you as it ended"
    : help.length
      ? `Won ${helpInWords(help, saved)}`
      : "A clean win";
  return html(
    "div",
    { class: "plaque" },
    html("h2", { tabindex: -1 }, saved.started ? "You won!" : "A won game"),
    html("p", {}, `${name} · ${dealTitle(saved)}`),
    html("dl", {}, saved.started && figure("Time", duration(ms)), figure("Moves", String(moves))),
    html("p", { class: help.length ? "" : "clean" }, how),
    button("New deal", uses.newDeal, "primary"),
    html(
      "div",
      { class: "row" },
      button("Share", uses.share, "quiet"),
      button("Review", uses.review, "quiet"),
    ),
  );
}
