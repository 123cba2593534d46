/** A visit to a position that is not the tab's game, as in a review or a puzzle. Closing the panel ends it. */

import { config } from "../../config.js";
import { reasonOf } from "../../refusal.js";

/** @import {Message, Speaker} from "../../ui/panel.js" */

export class Visit {
  #page;
  #question = new AbortController();
  /** @type {Speaker} */
  #speaker;
  #name;

  /**
   * @param {import("../controller.js").Controller} page
   * @param {Speaker["icon"]} icon
   * @param {{name: string, resume: (progress: any) => void}} entry Its entry in the browser's history.
   *   After a reload, Back or a trip to another page, `resume` must show the visit at once.
   */
  constructor(page, icon, { name, resume }) {
    const { session, panel } = page;
    this.#page = page;
    this.#name = name;
    page.visits.set(name, resume);
    this.#speaker = {
      icon,
      onChange: () => session.looking || panel.close(),
      onClose: () => {
        this.#question.abort();
        if (session.looking) session.look(null);
      },
    };
  }

  /**
   * @param {import("../../play/session.js").Look} look
   * @param {Message} message
   * @param {unknown} progress What `resume` will be given. It is stored as JSON.
   */
  show(look, message, progress) {
    const { session, panel } = this.#page;
    const memo = { name: this.#name, release: config.version, game: look.rules.id, progress };
    this.#question.abort();
    if (panel.speaker !== this.#speaker && session.looking) panel.close();
    session.look({ ...look, memo });
    panel.show(this.#speaker, message);
  }

  /**
   * Asks the engine about what was last shown. Showing anything else stops the search.
   * @template T
   * @param {(signal: AbortSignal) => Promise<T>} ask
   * @param {(answer: T) => void} use
   * @param {import("../../ui/panel.js").Action} wayBack On offer if there is no answer.
   */
  async think(ask, use, wayBack) {
    this.#question = new AbortController();
    const { signal } = this.#question;
    try {
      const answer = await ask(signal);
      if (!signal.aborted) use(answer);
    } catch (error) {
      if (signal.aborted) return;
      const message = { title: "No answer this time", text: reasonOf(error), actions: [wayBack] };
      this.#page.panel.show(this.#speaker, message);
    }
  }
}
