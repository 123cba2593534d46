/** Puts a question to the engine while the game goes on. */

import { LastingRefusal, reasonOf } from "../../refusal.js";

/** @import {IconName} from "../../art/icons.js" */

/**
 * Shows that the coach is thinking, then hands the answer on. A move, another question or closing
 * the panel stops the search, so an answer is always about the position on the table.
 * @template T
 * @param {import("../../ui/panel.js").Panel} panel
 * @param {{icon: IconName, title: string, text?: string}} waiting
 * @param {(signal: AbortSignal) => Promise<T>} ask
 * @param {(answer: T) => void} use It shows something in the panel.
 */
export async function consult(panel, waiting, ask, use) {
  const question = new AbortController();
  panel.show({ icon: waiting.icon, onClose: () => question.abort() }, { ...waiting, tone: "thinking" });
  try {
    const answer = await ask(question.signal);
    if (!question.signal.aborted) use(answer);
  } catch (error) {
    if (error === question.signal.reason) return;
    const text = reasonOf(error);
    const again = { label: "Try again", run: () => consult(panel, waiting, ask, use), primary: true };
    const message =
      error instanceof LastingRefusal
        ? { title: "No answer" }
        : { title: "No answer this time", actions: [again] };
    if (!question.signal.aborted) panel.show({ icon: waiting.icon }, { ...message, text });
  }
}

/**
 * What the solver or open cards show of the hidden cards is help in every unfinished game of those cards.
 * @param {import("../controller.js").Controller} page
 * @param {import("../../game/saved-game.js").SavedGame} saved
 * @param {{help: "solver" | "open", unwinnable?: boolean}} facts
 */
export async function notePeek({ session, parts }, saved, facts) {
  session.note(saved, facts);
  if (!saved.deal) return;
  const others = [session.game.saved, ...(await parts.store.ofDeal(saved.game, saved.deal))];
  for (const other of others)
    if (other.game === saved.game && other.deal === saved.deal) session.note(other, { help: facts.help });
}
