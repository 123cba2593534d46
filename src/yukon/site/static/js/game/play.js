/**
 * One open game. Every change is an edit to its record; the position is replayed from the record
 * and shown at once, and the server's view follows with the status and any card turned.
 */

import { rulesOf } from "../config.js";
import { ApiError, fetchView } from "../net/api.js";
import { isWon, movesUp, replay } from "./position.js";
import { actionsOf, joinActions, MOVE_LIMIT, movesInForce, recordOf, THIS_TAB } from "./saved-game.js";
import { Stopwatch } from "./stopwatch.js";

/** @import {View} from "../net/api.js" */
/** @import {Position} from "./position.js" */
/** @import {Help, SavedGame} from "./saved-game.js" */

/**
 * @typedef {object} Change
 * @property {"deal" | "open" | "move" | "auto" | "undo" | "redo" | "jump" | "preview" | "answer"} kind
 * @property {string[]} moves The moves just made, in order.
 * @property {Position} before
 */

/**
 * What a game needs from the page around it.
 * @typedef {object} Host
 * @property {(change: Change) => void} changed
 * @property {(saved: SavedGame) => void} save
 * @property {(message: string) => void} refuse
 * @property {() => boolean} wantsAutoplay
 * @property {(column: number, candidates: string[]) => Promise<string | null>} askCard
 * @property {(card: string, askAgain: () => void) => void} offerCorrection
 */

export class Play {
  /** @type {View["status"]} */
  status = "playing";
  /** Whether the server has answered for the position on the table. */
  confirmed = false;
  /** While a game is being reviewed, the moves on show instead of those in force. @type {string[] | null} */
  preview = null;

  #host;
  #opening;
  #turned;
  #question = 0;
  #sendingUp = false;

  /**
   * @param {SavedGame} saved
   * @param {Position} opening
   * @param {string[][]} turned
   * @param {Host} host
   */
  constructor(saved, opening, turned, host) {
    this.saved = saved;
    this.rules = rulesOf(saved.game);
    this.clock = new Stopwatch(saved.ms);
    this.#opening = opening;
    this.#turned = turned;
    this.#host = host;
    this.position = this.positionAfter(this.moves);
  }

  get moves() {
    return movesInForce(this.saved);
  }

  get record() {
    return recordOf(this.saved, this.moves);
  }

  /** The saved game, with the time played up to this moment. */
  get snapshot() {
    return { ...this.saved, ms: this.clock.ms };
  }

  get canRedo() {
    return this.saved.cursor < actionsOf(this.saved).length;
  }

  /** @param {string[]} moves */
  positionAfter(moves) {
    return replay(this.#opening, moves, this.#turned);
  }

  /** @param {"deal" | "open"} kind */
  begin(kind) {
    this.#edit({}, kind);
  }

  close() {
    this.#question += 1;
    this.clock.run(false);
  }

  /** Makes moves as one action of the player's. @param {string[]} moves */
  act(moves, sendingUp = false) {
    if (this.moves.length + moves.length > MOVE_LIMIT) {
      this.#host.refuse(
        `A game holds at most ${MOVE_LIMIT.toLocaleString("en")} moves. Undo or restart to go on.`,
      );
      return;
    }
    this.#sendingUp = sendingUp;
    const actions = [...actionsOf(this.saved).slice(0, this.saved.cursor), moves];
    this.#edit({ actions: joinActions(actions), cursor: actions.length, started: true }, "move", moves);
  }

  undo() {
    if (this.saved.cursor > 0) this.#edit({ cursor: this.saved.cursor - 1, ...this.#with("undo") }, "undo");
  }

  redo() {
    const { cursor } = this.saved;
    if (this.canRedo) this.#edit({ cursor: cursor + 1 }, "redo", actionsOf(this.saved)[cursor]);
  }

  /** Puts the first `count` moves of a line in force and leaves the rest to be redone. @param {number} count */
  rewind(count, actions = this.saved.actions) {
    const kept = [];
    const rest = [];
    let left = count;
    for (const action of actionsOf({ actions })) {
      if (left > 0) kept.push(action.slice(0, left));
      if (left < action.length) rest.push(action.slice(Math.max(left, 0)));
      left -= action.length;
    }
    const help = count < this.moves.length ? this.#with("undo") : {};
    this.#edit({ actions: joinActions([...kept, ...rest]), cursor: kept.length, ...help }, "jump");
  }

  /** @param {string[] | null} moves */
  showPreview(moves) {
    this.preview = moves;
    this.#show("preview");
  }

  /** @param {Help} help */
  noteHelp(help) {
    if (!this.saved.help.includes(help)) this.note(this.#with(help));
  }

  /** Stores facts that move no card. @param {Partial<SavedGame>} facts */
  note(facts) {
    const stamp = { updated: Date.now(), revision: this.saved.revision + 1, writer: THIS_TAB };
    this.saved = { ...this.saved, ...facts, ...stamp, ms: this.clock.ms };
    this.#host.save(this.saved);
  }

  /** Goes on as a game of its own, having parted from another tab's. @param {string} id */
  rename(id) {
    this.note({ id });
    this.#show("answer");
  }

  /** Follows this game as another tab has played it; that tab makes the automatic moves. @param {SavedGame} saved */
  adopt(saved) {
    const { actions, cursor, board } = this.saved;
    const moved = saved.actions !== actions || saved.cursor !== cursor || saved.board !== board;
    if (saved.board !== board) this.#turned = this.#turned.map(() => []);
    this.saved = saved;
    this.clock = new Stopwatch(Math.max(saved.ms, this.clock.ms));
    if (moved) {
      this.preview = null;
      this.status = "playing";
      this.confirm(false);
    }
    this.#show(moved ? "jump" : "answer");
  }

  /** Asks the server about the position in force, and acts on its answer unless another tab leads. */
  async confirm(leads = true) {
    const question = ++this.#question;
    const isLatest = () => question === this.#question;
    this.confirmed = false;
    const { record } = this;
    try {
      const view = await fetchView(record, { persist: isLatest });
      if (record.board === this.saved.board) this.#learn(view.turned);
      if (isLatest()) this.#accept(view, leads);
      else this.#show("answer");
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (leads && isLatest()) await this.#recover(error, isLatest);
    }
  }

  /** @param {Help} help */
  #with(help) {
    return { help: [...new Set([...this.saved.help, help])] };
  }

  /**
   * @param {Partial<SavedGame>} edits
   * @param {Change["kind"]} kind
   * @param {string[]} moves
   */
  #edit(edits, kind, moves = []) {
    if (kind !== "move" && kind !== "auto") this.#sendingUp = false;
    const edited = { ...this.saved, ...edits };
    const inForce = movesInForce(edited);
    const hasWon = isWon(this.positionAfter(inForce));
    // No move leads out of a stuck position, so the verdict need not flicker while the server is asked.
    const staysStuck = this.status === "stuck" && moves.length > 0;
    this.status = hasWon ? "won" : staysStuck ? "stuck" : "playing";
    const { help, actions } = edited;
    const win = { at: Date.now(), ms: this.clock.ms, moves: inForce.length, help, actions };
    const played = kind === "open" || kind === "auto" ? edited.played : Date.now();
    const deadEnd = staysStuck || (kind === "open" && edited.deadEnd);
    this.preview = null;
    this.note({ ...edits, played, deadEnd, won: edited.won ?? (hasWon && edited.started ? win : null) });
    this.confirm();
    this.#show(kind, moves);
  }

  /**
   * @param {Change["kind"]} kind
   * @param {string[]} moves
   */
  #show(kind, moves = []) {
    const before = this.position;
    this.position = this.positionAfter(this.preview ?? this.moves);
    this.#host.changed({ kind, moves, before });
  }

  /** A face-down card never moves, so even a late answer tells the truth about it. @param {string[][]} turned */
  #learn(turned) {
    this.#turned = turned.map((cards, index) =>
      cards.length > this.#turned[index].length ? cards : this.#turned[index],
    );
  }

  /**
   * @param {View} view
   * @param {boolean} leads
   */
  #accept(view, leads) {
    this.status = view.status;
    const deadEnd = view.status === "lost" || view.status === "stuck";
    if (leads && deadEnd !== this.saved.deadEnd) this.note({ deadEnd });
    // After an undo nothing moves by itself, or the undo would be undone.
    const automatic = leads && !this.canRedo && !this.preview ? this.#automaticMoves(view) : [];
    this.confirmed = automatic.length === 0 || this.moves.length + automatic.length > MOVE_LIMIT;
    this.#show("answer");
    if (this.confirmed) return;
    const actions = actionsOf(this.saved);
    actions.push([...(actions.pop() ?? []), ...automatic]);
    this.#edit({ actions: joinActions(actions), cursor: actions.length }, "auto", automatic);
  }

  /** @param {View} view */
  #automaticMoves(view) {
    // A pasted board is left as it is until its first move.
    if (view.finish.length > 0 && this.saved.cursor > 0) return view.finish;
    const more = this.#sendingUp ? movesUp(this.rules, view) : [];
    if (more.length > 0) return more;
    return this.#host.wantsAutoplay() ? view.safe : [];
  }

  /**
   * @param {number} column
   * @param {string} card
   * @param {boolean} hadChoice
   */
  #nameCard(column, card, hadChoice) {
    const { board = "", actions, cursor } = this.saved;
    const turned = this.#turned;
    this.#edit({ board: withCardNamed(board, column, card) }, "answer");
    if (!hadChoice) return;
    this.#host.offerCorrection(card, () => {
      this.#turned = turned;
      this.#edit({ board, actions, cursor }, "jump");
    });
  }

  /**
   * The server would not take the record: name the card it asks for, or take the move back.
   * @param {ApiError} error
   * @param {() => boolean} isLatest
   */
  async #recover(error, isLatest) {
    const { code, move, column, candidates } = error.problem;
    if (code === "unknown_card" && column && candidates) {
      const card = await this.#host.askCard(column, candidates);
      if (!isLatest()) return;
      if (card) return this.#nameCard(column, card, candidates.length > 1);
    } else {
      this.#host.refuse(error.message);
    }
    if (!move) return;
    const kept = this.moves.slice(0, move - 1);
    this.rewind(kept.length);
    this.note({ actions: joinActions(actionsOf(this.saved).slice(0, this.saved.cursor)) });
  }
}

/**
 * Board text with the uppermost unknown card of a column filled in.
 * @param {string} board
 * @param {number} column
 * @param {string} card
 */
function withCardNamed(board, column, card) {
  let seen = 0;
  return board.replace(/^:.*$/gm, (line) =>
    ++seen === column ? line.replace(/^(.*)<\?\?>/, `$1<${card}>`) : line,
  );
}
