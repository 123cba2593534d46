/** Hints, which use only what the player can see. */

import { cardOf, describe } from "../game/position.js";
import { current } from "../game/session.js";
import { askHint } from "../net/api.js";
import { tryMove } from "../table/intents.js";
import { showLoss } from "../ui/ending.js";
import { toast } from "../ui/messages.js";
import { closePanel, showPanel } from "../ui/panel.js";
import { sentence } from "../words.js";
import { consult } from "./consult.js";
import { Line } from "./line.js";

/** @import {Hint} from "../net/api.js" */

/** @type {{line: Line, hint: Hint} | null} */
let given = null;

/** @type {import("../ui/panel.js").Speaker} */
const speaker = {
  icon: "hint",
  onChange: () => {
    if (!showNextStep()) closePanel();
  },
};

export const isFollowingHint = () => (given?.line.stepIn(current()) ?? null) !== null;

function showNextStep() {
  const play = current();
  const step = given?.line.stepIn(play) ?? null;
  if (!given || step === null) return false;
  const { plan, reasons, outlook } = given.hint;
  showPanel(speaker, {
    title: describe(play.position, plan[step]),
    text: sentence(reasons[step]) + (outlook === "poor" ? " The outlook is poor." : ""),
    advice: plan[step],
    actions: [{ label: "Play it", run: () => tryMove(cardOf(plan[step]), plan[step][2]), primary: true }],
  });
  return true;
}

/** @param {Hint} hint */
function receive(hint) {
  const play = current();
  // A hint knows only the position, so it takes sending a card back up for progress; the game knows better.
  if (showLoss(play)) return;
  if (hint.move === null) {
    showPanel(
      { icon: "hint" },
      { title: "No useful move found", text: "Undo, restart, or take a new deal." },
    );
    return;
  }
  play.noteHelp("hint");
  given = { line: new Line(play, hint.plan), hint };
  showNextStep();
}

export function giveHint() {
  const play = current();
  if (play.preview) closePanel();
  if (play.status === "won") return toast("This game is won");
  if (showLoss(play) || showNextStep()) return;
  consult(
    { icon: "hint", title: "Looking for a good move…" },
    (signal) => askHint(play.record, signal),
    receive,
  );
}
