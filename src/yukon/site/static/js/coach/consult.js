/** Puts a question to the coach while the game goes on. */

import { ApiError } from "../net/api.js";
import { closePanel, showPanel } from "../ui/panel.js";

/** @import {IconName} from "../art/icons.js" */

/**
 * Shows that the coach is thinking, then hands the answer on. A move, another question or closing
 * the panel stops the search, so an answer is always about the position on the table.
 * @template T
 * @param {{icon: IconName, title: string, text?: string}} waiting
 * @param {(signal: AbortSignal) => Promise<T>} ask
 * @param {(answer: T) => void} use
 */
export async function consult(waiting, ask, use) {
  const question = new AbortController();
  showPanel({ icon: waiting.icon, onClose: () => question.abort() }, { ...waiting, tone: "thinking" });
  try {
    const answer = await ask(question.signal);
    if (!question.signal.aborted) use(answer);
    // An answer that shows nothing must not leave the coach looking busy.
    if (!question.signal.aborted) closePanel();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (question.signal.aborted) return;
    const again = { label: "Try again", run: () => consult(waiting, ask, use), primary: true };
    const actions = error.status === 422 ? [] : [again];
    showPanel({ icon: waiting.icon }, { title: "No answer this time", text: error.message, actions });
  }
}
