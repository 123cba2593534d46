/** A review in words: what it found, and a strip of the game's moves with the losing one marked. */

import { html } from "../dom.js";

/** @import {Review} from "../engine/engine.js" */

/**
 * @param {Review} review
 * @param {string[]} words Each move's.
 * @param {string | null} betterWords
 * @param {boolean} isOwn Whether the player has moved in it.
 */
export function summaryOf({ outcome, losingMove, range, lastWinnable }, words, betterWords, isOwn) {
  const better = `${betterWords} would have kept the win.`;
  if (losingMove)
    return { title: `Move ${losingMove}, ${words[losingMove - 1]}, lost the game`, text: better };
  if (range) {
    const text = `The solver could not tell which. At move ${Number(lastWinnable) + 1}, ${better}`;
    return { title: `One of moves ${range[0]} to ${range[1]} lost the game`, text };
  }
  if (outcome === "won")
    return { title: isOwn ? "You won this game" : "This game was won", text: "Step through it to see how." };
  if (outcome === "still winnable")
    return { title: "No move has lost this game", text: "It can still be won." };
  if (outcome === "never winnable")
    return {
      title: "This deal could never be won",
      text: "No move was to blame, and it does not count as a loss.",
    };
  return { title: "The solver could not decide", text: "This game has too many possibilities for it." };
}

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
 * @param {(count: number) => void} goTo
 */
export function createTimeline(review, words, goTo) {
  const steps = ["Start", ...words].map((each, count) => {
    const state = standing(review, count);
    const note = state === "losing" ? " · lost the game" : state === "suspect" && " · may have lost it";
    const attributes = { type: "button", class: state, tabindex: -1, onclick: () => goTo(count) };
    return html("button", attributes, count > 0 && html("small", {}, `${count}. `), each, note);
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
