/** Past games, newest first, a page at a time. */

import { button, html } from "../dom.js";
import { dealTitle, helpInWords } from "../ui/titles.js";
import { counted, dayName, duration } from "../words.js";

/** @import {SavedGame} from "../game/saved-game.js" */
/** @import {Result} from "./statistics.js" */

const PAGE_SIZE = 15;
const OUTCOMES = {
  clean: "Clean win",
  helped: "Won",
  lost: "Lost",
  unwinnable: "Unwinnable",
  open: "In progress",
};

/** @typedef {Record<"Continue" | "Replay" | "Review", (saved: SavedGame) => unknown>} Uses */

/**
 * @param {Result} result
 * @param {Uses} uses
 */
function entry({ saved, outcome }, uses) {
  const { won } = saved;
  const facts = [dayName(saved.began), duration((won ?? saved).ms)];
  if (won) facts.push(counted(won.moves, "move"));
  if (won?.help.length) facts.push(helpInWords(won.help));
  const controls = Object.entries(uses)
    .filter(([label]) => label !== "Continue" || !won)
    .map(([label, use]) => {
      const control = button(label, () => use(saved), "quiet");
      control.setAttribute("aria-label", `${label} ${dealTitle(saved)}`);
      return control;
    });
  return html(
    "li",
    {},
    html("span", { class: `outcome ${outcome}` }, OUTCOMES[outcome]),
    html(
      "span",
      { class: "words" },
      html("strong", {}, dealTitle(saved)),
      " ",
      html("small", {}, facts.join(" · ")),
    ),
    html("span", { class: "uses" }, ...controls),
  );
}

/**
 * @param {Result[]} results Oldest first.
 * @param {Uses} uses
 */
export function historyList(results, uses) {
  if (results.length === 0) return html("p", { class: "aside" }, "Games appear here after their first move.");
  const newestFirst = results.toReversed();
  const list = html("ol", { class: "history" });
  const more = button("Show older games", () => showMore()[0].querySelector("button")?.focus());

  function showMore() {
    const shown = list.childElementCount;
    const entries = newestFirst.slice(shown, shown + PAGE_SIZE).map((result) => entry(result, uses));
    list.append(...entries);
    more.hidden = list.childElementCount === results.length;
    return entries;
  }

  showMore();
  return html("div", {}, list, more);
}
