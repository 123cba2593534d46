/** The optional warning, as soon as the game can no longer be won. */

import { beginsWith } from "../../game/saved-game.js";
import { reasonOf } from "../../refusal.js";
import { hasUnknownCards } from "../../rules/position.js";

/**
 * Gives a function to call after each change on the table.
 * @param {import("../controller.js").Controller} page
 * @returns {(change: import("../../play/session.js").Change) => Promise<void>}
 */
export function createWarning(page) {
  const { session, panel, parts } = page;
  let question = new AbortController();
  /** All that follows from here is lost too, and needs no second warning. @type {{id: string, moves: string[]} | null} */
  let warned = null;

  return async ({ kind }) => {
    if (kind === "news") return;
    question.abort();
    const { game } = session;
    if (warned && (warned.id !== game.saved.id || !beginsWith(game.moves, warned.moves))) warned = null;
    const isForward = kind === "move" || kind === "redo";
    const isWatched = parts.settings.values.warnOfLoss && isForward && !hasUnknownCards(game.start);
    if (!isWatched || warned || session.status !== "playing") return;
    question = new AbortController();
    const { signal } = question;
    // Its silence says something too, so it is help from the first move that it watches.
    session.note(game.saved, { help: "warning" });
    try {
      const { verdict } = await parts.engine.solveUnasked(game, signal);
      if (signal.aborted || verdict !== "unwinnable") return;
      warned = { id: game.saved.id, moves: game.moves };
      if (session.status !== "playing") return;
      page.solutions.sayLost("The game can’t be won from here");
      page.guard(panel.element);
    } catch (error) {
      if (!signal.aborted) parts.messages.toast(`No warning can be given. ${reasonOf(error)}`);
    }
  };
}
