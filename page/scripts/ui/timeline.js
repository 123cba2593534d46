/** A strip of a game's moves, with the losing one or the closest call marked. */

import { html } from "../dom.js";
import { capitalised } from "../words.js";

/** @import {Review} from "../engine/engine.js" */

/** @type {Record<string, string>} */
const NOTES = { losing: " · lost the game", suspect: " · may have lost it", close: " · closest call" };

/**
 * What is known of the position after a number of moves.
 * @param {Review} review
 * @param {number} count
 */
function standing({ outcome, losingMove, range, lastWinnable }, count) {
  if (count === losingMove) return "losing";
  if (lastWinnable !== null && count <= lastWinnable) return "winnable";
  if (range && count >= range[0] && count <= range[1]) return "suspect";
  return outcome === "lost by a move" || outcome === "never winnable" ? "lost" : "unknown";
}

/**
 * @param {Review} review
 * @param {string[]} words
 * @param {number | null} closestCall How many moves came before it.
 * @param {(count: number) => void} goTo
 */
export function createTimeline(review, words, closestCall, goTo) {
  const steps = ["Start", ...words].map((each, count) => {
    const state = count - 1 === closestCall ? "close" : standing(review, count);
    const note = NOTES[state] ?? null;
    const attributes = { type: "button", class: state, tabindex: -1, onclick: () => goTo(count) };
    return html("button", attributes, count > 0 && html("small", {}, `${count}. `), capitalised(each), note);
  });
  const list = html(
    "ol",
    { class: "timeline", "aria-label": "Moves" },
    ...steps.map((step) => html("li", {}, step)),
  );
  let shown = 0;

  list.addEventListener("keydown", (event) => {
    const wanted = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: words.length }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    if (steps[wanted]) goTo(wanted);
  });

  return {
    list,

    /** Marks a step. Gives its words, unless the focus will have them read out. @param {number} count */
    mark(count) {
      const hadFocus = list.contains(document.activeElement);
      steps[shown].removeAttribute("aria-current");
      steps[shown].tabIndex = -1;
      shown = count;
      steps[count].setAttribute("aria-current", "step");
      steps[count].tabIndex = 0;
      steps[count].scrollIntoView({ block: "nearest", inline: "center" });
      if (hadFocus) steps[count].focus();
      return hadFocus ? null : steps[count].textContent;
    },
  };
}
