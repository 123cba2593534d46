/** The end of a game: a loss is announced below the table, a win is celebrated on it. */

import { reviewGame } from "../coach/review.js";
import { button, byId, html } from "../dom.js";
import { current, onChange } from "../game/session.js";
import { focusTable } from "../table/keyboard.js";
import { allLanded } from "../table/motion.js";
import { duration } from "../words.js";
import { celebration } from "./celebration.js";
import { isDialogOpen } from "./dialog.js";
import { announce } from "./messages.js";
import { newDeal } from "./new-deal.js";
import { panelSpeaker, showPanel } from "./panel.js";
import { openSharing } from "./sharing.js";
import { playSound } from "./sounds.js";
import { dealTitle, helpInWords } from "./titles.js";

/** @import {Change, Play} from "../game/play.js" */

const LOSSES = {
  lost: { title: "No moves are left", text: "Take something back, or start afresh." },
  stuck: { title: "Stuck", text: "Moves remain, but none leads anywhere." },
};

const victory = byId("victory");
let isLossShown = false;
let isWinShown = false;

/** Announces a lost or stuck game, and says whether it is one. @param {Play} play */
export function showLoss(play) {
  if (play.status !== "lost" && play.status !== "stuck") return false;
  isLossShown = true;
  const hasMoves = play.saved.cursor > 0;
  const actions = [
    { label: "Undo", run: () => play.undo(), enabled: hasMoves },
    { label: "Restart", run: () => play.rewind(0), enabled: hasMoves },
    { label: "Review", run: reviewGame, enabled: hasMoves },
    { label: "New deal", run: newDeal, primary: true },
  ];
  showPanel({ icon: "flag" }, { ...LOSSES[play.status], actions, tone: "bad" });
  return true;
}

/** @param {Play} play */
function plaque({ snapshot: saved, rules, moves }) {
  const figure = (/** @type {string} */ name, /** @type {string} */ value) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, value));
  const { help, ms } = saved.won?.actions === saved.actions ? saved.won : saved;
  return html(
    "div",
    { class: "plaque" },
    html("h2", { tabindex: -1 }, "You won!"),
    html("p", {}, `${rules.name} · ${dealTitle(saved)}`),
    html("dl", {}, figure("Time", duration(ms)), figure("Moves", String(moves.length))),
    html(
      "p",
      { class: help.length ? "" : "clean" },
      help.length ? `Won ${helpInWords(help)}` : "A clean win",
    ),
    button("New deal", newDeal, "primary"),
    html(
      "div",
      { class: "row" },
      button("Share", openSharing, "quiet"),
      button("Review", reviewGame, "quiet"),
    ),
  );
}

/** @param {Play} play */
const isWinOnTable = (play) => play.status === "won" && !play.preview;

/**
 * @param {Play} play
 * @param {Change} change
 */
async function showWin(play, { kind }) {
  if (isWinShown && (!isWinOnTable(play) || kind === "open")) {
    isWinShown = false;
    const hadFocus = victory.contains(document.activeElement);
    victory.hidden = true;
    if (hadFocus) focusTable();
    victory.replaceChildren();
  }
  if (isWinShown || !isWinOnTable(play)) return;
  isWinShown = true;
  const isFresh = kind === "move" || kind === "auto";
  announce(`You won, in ${play.moves.length} moves`);
  await allLanded();
  if (current() !== play || !isWinOnTable(play)) return;
  victory.replaceChildren(...celebration(isFresh), plaque(play));
  victory.hidden = false;
  if (!isFresh) return;
  playSound("win");
  if (!isDialogOpen()) victory.querySelector("h2")?.focus();
}

export function startEnding() {
  onChange((play, change) => {
    if (change.kind !== "answer") isLossShown = false;
    if (!play.preview && !isLossShown && !panelSpeaker()) showLoss(play);
    showWin(play, change);
  });
}
