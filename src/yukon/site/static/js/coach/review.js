/** The review: a timeline of the game's moves, with the one that lost it marked. */

import { html } from "../dom.js";
import { actionsOf, recordOf } from "../game/saved-game.js";
import { current } from "../game/session.js";
import { askReview } from "../net/api.js";
import { announce, toast } from "../ui/messages.js";
import { closePanel, showPanel } from "../ui/panel.js";
import { consult } from "./consult.js";

/** @import {Review} from "../net/api.js" */

/** A deal proven unwinnable is excused in the statistics. @param {Review} review */
export function noteVerdict(review) {
  if (review.outcome === "never winnable") current().note({ unwinnable: true });
}

/** @param {Review} review */
function summary({ outcome, losing_move, range, last_winnable, better_words, words }) {
  const better = better_words ? `${better_words} would have kept the win` : "";
  if (losing_move)
    return {
      title: `Move ${losing_move}, ${words[losing_move - 1]}, lost the game`,
      text: better && `${better}.`,
    };
  if (range) {
    const text = `The solver could not tell which. ${better && `At move ${Number(last_winnable) + 1}, ${better}.`}`;
    return { title: `One of moves ${range[0]} to ${range[1]} lost the game`, text };
  }
  if (outcome === "won") return { title: "You won this game", text: "Step through it to see how." };
  if (outcome === "still winnable")
    return { title: "No move has lost this game", text: "It can still be won." };
  if (outcome === "never winnable") {
    return {
      title: "This deal could never be won",
      text: "No move was to blame, and it does not count as a loss.",
    };
  }
  return { title: "The solver could not decide", text: "It ran out of time on this game." };
}

/**
 * What is known of the position after a number of moves.
 * @param {Review} review
 * @param {number} count
 */
function standing({ outcome, losing_move, range, last_winnable }, count) {
  if (count === losing_move) return "losing";
  if (outcome === "won" || (last_winnable !== null && count <= last_winnable)) return "winnable";
  if (range && count >= range[0] && count <= range[1]) return "suspect";
  return outcome === "lost by a move" || outcome === "never winnable" ? "lost" : "unknown";
}

/**
 * @param {Review} review
 * @param {(count: number) => void} goTo
 */
function timeline(review, goTo) {
  const steps = ["Start", ...review.words].map((words, count) => {
    const state = standing(review, count);
    const note =
      { losing: " · lost the game", suspect: " · may have lost it" }[/** @type {string} */ (state)] ?? "";
    const attributes = { type: "button", class: state, tabindex: -1, onclick: () => goTo(count) };
    return html("button", attributes, count > 0 && html("small", {}, `${count}. `), words, note);
  });
  const list = html(
    "ol",
    { class: "timeline", "aria-label": "Moves" },
    ...steps.map((step) => html("li", {}, step)),
  );
  return { list, steps };
}

/**
 * @param {string} actions The line that `moves` begin.
 * @param {string[]} moves
 * @param {Review} review
 */
function present(actions, moves, review) {
  const play = current();
  if (!play.saved.won) play.noteHelp("solver");
  noteVerdict(review);
  const isLost = review.outcome === "lost by a move";
  const { list, steps } = timeline(review, goTo);
  let shown = 0;

  /** @type {import("../ui/panel.js").Speaker} */
  const speaker = {
    icon: "review",
    onChange: () => play.preview || closePanel(),
    onClose: () => play.preview && play.showPreview(null),
  };

  /** @param {number} wanted */
  function goTo(wanted) {
    const count = Math.max(0, Math.min(moves.length, wanted));
    const hadFocus = list.contains(document.activeElement);
    steps[shown].removeAttribute("aria-current");
    steps[shown].tabIndex = -1;
    shown = count;
    steps[count].setAttribute("aria-current", "step");
    steps[count].tabIndex = 0;
    showPanel(speaker, {
      ...summary(review),
      extra: list,
      tone: isLost ? "bad" : undefined,
      advice: isLost && count === review.last_winnable ? review.better_move : null,
      actions: [
        { label: "Back", run: () => goTo(count - 1), enabled: count > 0 },
        { label: "Next", run: () => goTo(count + 1), enabled: count < moves.length },
        { label: "Play from here", run: () => play.rewind(count, actions), primary: true },
      ],
    });
    play.showPreview(moves.slice(0, count));
    steps[count].scrollIntoView({ block: "nearest", inline: "center" });
    if (hadFocus) steps[count].focus();
    else announce(steps[count].textContent ?? "");
  }

  list.addEventListener("keydown", (event) => {
    const wanted = { ArrowLeft: shown - 1, ArrowRight: shown + 1, Home: 0, End: moves.length }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    goTo(wanted);
  });
  goTo(isLost ? (review.last_winnable ?? 0) : review.outcome === "won" ? 0 : moves.length);
}

export function reviewGame() {
  const { moves, saved } = current();
  // After a restart, the game worth reviewing is the one that can be redone.
  reviewLine(saved.actions, moves.length > 0 ? moves : actionsOf(saved).flat());
}

/** Reviews the game as the history lists it: by its win, if it has one. */
export function reviewResult() {
  const { won } = current().saved;
  if (won) reviewLine(won.actions, actionsOf(won).flat());
  else reviewGame();
}

/**
 * @param {string} actions
 * @param {string[]} moves
 */
function reviewLine(actions, moves) {
  const play = current();
  if (moves.length === 0) return toast("There are no moves to review yet");
  if (play.preview) return;
  consult(
    { icon: "review", title: "Reviewing the game…", text: "The solver sees the hidden cards." },
    (signal) => askReview(recordOf(play.saved, moves), signal),
    (review) => present(actions, moves, review),
  );
}
