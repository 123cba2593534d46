/** The end of a game: a loss is announced below the table, a win is celebrated on it. */

import { byId } from "../dom.js";
import { celebration } from "../ui/celebration.js";
import { isDialogOpen } from "../ui/dialog.js";
import { plaque } from "../ui/victory.js";

/** @import {Change} from "../play/session.js" */

const LOSSES = {
  lost: { title: "No moves are left", text: "Take something back, or start afresh." },
  stuck: { title: "Stuck", text: "Moves remain, but none leads anywhere." },
};

export class Ending {
  #page;
  #victory = byId("victory");
  #isLossShown = false;
  /** Stands for the win that is on show, or on its way. @type {object | null} */
  #win = null;

  /** @param {import("./controller.js").Controller} page */
  constructor(page) {
    this.#page = page;
  }

  /** @param {Change} change */
  follow({ kind }) {
    const { session, panel } = this.#page;
    if (kind !== "news") {
      this.#isLossShown = false;
      this.#clearWin();
    }
    if (session.looking) return;
    if (!this.#isLossShown && (!panel.speaker || panel.speaker.yields)) this.showLoss();
    if (session.status === "won" && !this.#win) this.#showWin(kind === "move");
  }

  /** Announces a lost or stuck game, and says whether it is one. */
  showLoss() {
    const { session, panel, commands } = this.#page;
    if (session.status !== "lost" && session.status !== "stuck") return false;
    this.#isLossShown = true;
    const enabled = session.game.moves.length > 0;
    const actions = [
      { label: "New deal", run: commands.newDeal.run, primary: true },
      { label: "Restart", run: commands.restart.run, enabled },
      { label: "Undo", run: commands.undo.run, enabled },
      { label: "Review", run: commands.review.run, enabled, harmless: true },
    ];
    panel.show({ icon: "flag" }, { ...LOSSES[session.status], actions, tone: "bad" });
    this.#page.guard(panel.element);
    return true;
  }

  #clearWin() {
    if (!this.#win) return;
    const hadFocus = this.#victory.contains(document.activeElement);
    this.#win = null;
    this.#victory.hidden = true;
    if (hadFocus) this.#page.table.focus();
    this.#victory.replaceChildren();
  }

  /** @param {boolean} isFresh */
  async #showWin(isFresh) {
    const { session, table, commands, parts } = this.#page;
    const win = {};
    this.#win = win;
    const { rules, saved, moves } = session.game;
    parts.messages.announce(`${saved.started ? "You won" : "This game was won"}, in ${moves.length} moves`);
    await table.allLanded();
    if (this.#win !== win) return;
    const uses = { newDeal: commands.newDeal.run, share: commands.share.run, review: commands.review.run };
    this.#victory.replaceChildren(
      ...celebration(isFresh),
      plaque({ name: rules.name, saved, moves: moves.length }, uses),
    );
    this.#victory.hidden = false;
    if (!isFresh) return;
    this.#page.guard(this.#victory);
    this.#page.playSound("win");
    if (!isDialogOpen()) this.#victory.querySelector("h2")?.focus();
  }
}
