/** The guided game. It is a visit: the player's own deal waits. */

import { button, html } from "../dom.js";
import { guidedEnding, movesFor } from "../game/guided-ending.js";
import { ruleSentences } from "../game/rule-words.js";
import { newGame } from "../game/saved-game.js";
import { finishingMoves } from "../rules/automatic.js";
import { writeBoard } from "../rules/board/board.js";
import { afterAll } from "../rules/position.js";
import { ONE_TAP, settingSwitch } from "../ui/settings-dialog.js";
import { plaque } from "../ui/victory.js";
import { sentence } from "../words.js";
import { Visit } from "./coach/visit.js";

/** @param {import("./controller.js").Controller} page */
export function createGuide(page) {
  const { session, panel, parts } = page;
  const visit = new Visit(page, "cards", { name: "guide", resume: showStep });
  const leave = () => panel.close();

  /** @param {string[]} moves */
  function showStep(moves) {
    const { rules } = session.game;
    const { start, steps } = guidedEnding(rules);
    const board = writeBoard({ rules, position: start });
    const saved = newGame({ game: rules.id, board }, { id: "guide", now: 0 });
    const look = { rules, start, moves, saved, heading: "Guided game" };
    const [step, position] = [steps[moves.length], afterAll(start, moves)];
    if (!step) return finish({ ...look, moves: [...moves, ...finishingMoves(position)] }, moves);
    const only = movesFor(step, position);
    const text = (parts.settings.values.oneTap && step.withOneTap) || step.text;
    const barred = "Follow the arrow for now, or close the guided game";
    const onMove = (/** @type {string} */ move) => {
      page.playSound(step === steps.at(-1) && !ruleSentences(rules).warning ? "win" : "move");
      showStep([...moves, move]);
    };
    visit.show(
      { ...look, only, barred, onMove },
      { title: `${moves.length + 1} of ${steps.length} · ${step.title}`, text, advice: only[0] },
      moves,
    );
  }

  /**
   * @param {import("../play/session.js").Look} look
   * @param {string[]} moves The player's own.
   */
  function finish(look, moves) {
    const { name, rule } = look.rules;
    const { warning } = ruleSentences(look.rules);
    const ended = { ...look, barred: "Choose “Play” to go to your own game" };
    if (warning) {
      const actions = [{ label: "Play", run: leave, primary: true }];
      return visit.show(ended, { title: "That is as far as it goes", text: warning, actions }, moves);
    }
    const text = `Your own game is ${name}. ${sentence(rule)} Hint and Undo are there if you want them.`;
    visit.show(ended, { title: "That’s all there is to it", text }, moves);
    page.ending.celebrate(
      plaque(
        "You won!",
        html("p", {}, "Now for a whole deal."),
        settingSwitch(ONE_TAP, parts.settings),
        button("Play", leave, "primary"),
      ),
    );
  }

  return { start: () => showStep([]) };
}
