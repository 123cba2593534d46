/** Hints, which use only what the player can see. */

import { describe } from "../../rules/moves.js";
import { sentence } from "../../words.js";
import { consult } from "./consult.js";
import { Plan } from "./plan.js";

/** @import {Hint} from "../../engine/engine.js" */

/**
 * @param {import("../controller.js").Controller} page
 * @returns {{give: () => void, goesOnAfter: (moves: string[]) => boolean}}
 */
export function createHints(page) {
  const { session, panel, parts } = page;
  /** @type {{plan: Plan, hint: Hint} | null} */
  let given = null;
  /** @type {import("../../ui/panel.js").Speaker} */
  const speaker = { icon: "hint", onChange: () => showNextStep() || panel.close() };

  function showNextStep() {
    const step = given?.plan.stepIn(session.game) ?? null;
    if (!given || step === null) return false;
    const { plan, reasons, outlook } = given.hint;
    panel.show(speaker, {
      title: describe(session.game.position, plan[step]),
      text: sentence(reasons[step]) + (outlook === "poor" ? " The outlook is poor." : ""),
      advice: plan[step],
      marks: { hint: plan[step] },
      actions: [{ label: "Play it", run: () => page.moves.play([plan[step]]), primary: true }],
    });
    return true;
  }

  /** @param {Hint} hint */
  function receive(hint) {
    // A hint knows only the position, so it takes sending a card back up for progress; the game knows better.
    if (page.ending.showLoss()) return;
    if (hint.plan.length === 0)
      return panel.show(
        { icon: "hint" },
        { title: "No useful move found", text: "Undo, restart, or take a new deal." },
      );
    session.note(session.game.saved, { help: "hint" });
    given = { plan: new Plan(session.game, hint.plan), hint };
    showNextStep();
  }

  return {
    goesOnAfter: (moves) => (given?.plan.stepIn(session.game, moves) ?? null) !== null,

    give() {
      if (session.looking) panel.close();
      if (session.status === "won") return parts.messages.toast("This game is won");
      if (page.ending.showLoss() || showNextStep()) return;
      const waiting = { icon: speaker.icon, title: "Looking for a good move…" };
      consult(panel, waiting, (signal) => parts.engine.hint(session.game, signal), receive);
    },
  };
}
