/** Playing with real cards: entering the board by typing or tapping, and correcting it later. */

import { config, rulesOf } from "../config.js";
import { button, html } from "../dom.js";
import { correct } from "../game/corrections.js";
import { allMoves } from "../game/saved-game.js";
import { blankBoard } from "../game/tapped-board.js";
import { readBoard, writeBoard } from "../rules/board/board.js";
import { readNote, writeNote } from "../store/notes.js";
import { openBoardEditor } from "../ui/board-editor.js";
import { aside, field, isDialogOpen, row } from "../ui/dialog.js";
import { openPaste } from "../ui/picker.js";

/** @import {Tapped} from "../game/tapped-board.js" */
/** @import {Position} from "../rules/position.js" */

const DRAFTS_KEY = "yukon.boards";
const thisTab = () => sessionStorage;

export class OwnBoard {
  #page;
  /** What was typed, and tapped for each game. @type {{version: 1, typed: {text: string}, tapped: Record<string, {board: Tapped}>}} */
  #drafts = { version: 1, typed: { text: "" }, tapped: {} };
  /** A correction that was left half done, and the position that it is for. @type {{of: string, board: Tapped} | null} */
  #correction = null;

  /** @param {import("./controller.js").Controller} page */
  constructor(page) {
    this.#page = page;
    const kept = readNote(thisTab, DRAFTS_KEY);
    if (kept?.version === 1) this.#drafts = kept;
    const keep = () => writeNote(thisTab, DRAFTS_KEY, this.#drafts);
    addEventListener("pagehide", keep);
    // A phone drops a tab in the background without a word.
    document.addEventListener("visibilitychange", keep);
    addEventListener("paste", ({ clipboardData }) => {
      const text = clipboardData?.getData("text") ?? "";
      if (isDialogOpen() || !text.trim().includes("\n")) return;
      this.#drafts.typed.text = text;
      this.type();
    });
  }

  get canCorrect() {
    const { game, looking } = this.#page.session;
    return !game.saved.deal && !looking;
  }

  type() {
    openPaste(
      this.#drafts.typed,
      (text, game) => this.#page.deals.board(text, game),
      () => this.tap(),
    );
  }

  /**
   * @param {string} game
   * @param {{board: Tapped} | null} cleared What "Clear" has just taken away.
   */
  tap(game = this.#page.session.view.rules.id, cleared = null) {
    const [rules, { tapped }] = [rulesOf(game), this.#drafts];
    tapped[game] ??= { board: blankBoard(rules) };
    const options = config.games.map(({ id, name }) =>
      html("option", { value: id, selected: id === game }, name),
    );
    const chooser = html("select", {}, ...options);
    chooser.addEventListener("change", () => {
      this.tap(chooser.value);
      document.querySelector(/** @type {"select"} */ ("dialog select"))?.focus();
    });
    const clear = () => {
      const old = tapped[game];
      tapped[game] = cleared ?? { board: blankBoard(rules) };
      this.tap(game, cleared ? null : old);
    };
    const run = (/** @type {Position} */ position) =>
      this.#page.deals.board(writeBoard({ rules, position }), game);
    openBoardEditor(
      { title: "Play with real cards", rules, draft: tapped[game], finish: { label: "Play", run } },
      row(
        field("Game", chooser),
        button(cleared ? "Bring back" : "Clear", clear, "quiet"),
        button("Type it", () => this.type(), "quiet"),
      ),
    );
  }

  correct() {
    const { session, panel, parts } = this.#page;
    const { rules, position, saved } = session.game;
    const of = `${saved.id} ${writeBoard(session.game)}`;
    if (this.#correction?.of !== of) this.#correction = { of, board: { position, pile: "1", card: null } };

    const run = async (/** @type {Position} */ corrected) => {
      const checked = readBoard(writeBoard({ rules, position: corrected }), rules).position;
      if (session.game.saved.id !== saved.id) return;
      const countMoves = () => allMoves(session.game.saved.lines[0]).length;
      const played = countMoves();
      panel.close();
      session.act("jump", (game, moment) => correct(game, checked, moment));
      if (countMoves() < played)
        parts.messages.toast("Moves that don’t fit it are dropped, and the game goes on from this position");
    };
    openBoardEditor(
      { title: "Correct the board", rules, draft: this.#correction, finish: { label: "Done", run } },
      aside(
        "Make this match your table. If your moves so far don’t lead there, they can no longer be undone.",
      ),
    );
  }
}
