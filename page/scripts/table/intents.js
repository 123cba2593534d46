/** What a player means by a tap, a drop or a key. Every kind of input ends here. */

import { cardOf } from "../rules/cards.js";
import { legalMoves, refusal, whatItNeeds, whyNotLifted } from "../rules/moves.js";
import { groupOf, isHome, pileHolding, pileOf, RESERVE } from "../rules/position.js";
import { capitalised, fullName, shortName } from "../words.js";
import { shake } from "./motion.js";
import { pileName } from "./placement.js";

/** The four foundations are one destination. @param {string} pile */
export const destinationOf = (pile) => (pile[0] === "F" ? "F" : pile);

/** @type {(moves: string[], position: import("../rules/position.js").Position) => string} */
const placesOf = (moves, position) => moves.map((move) => pileName(pileOf(move, position))).join(" or ");

export class Intents {
  #drawing;
  #marks;
  #state;
  #callbacks;

  /**
   * @param {import("./drawing.js").Drawing} drawing
   * @param {import("./marks.js").Marks} marks
   * @param {import("./table.js").TableState} state
   * @param {import("./table.js").Callbacks} callbacks
   */
  constructor(drawing, marks, state, callbacks) {
    this.#drawing = drawing;
    this.#marks = marks;
    this.#state = state;
    this.#callbacks = callbacks;
  }

  forget() {
    this.#hold(null);
  }

  /** @param {string} card */
  movesFor(card) {
    return this.#state.scene.legal.filter((move) => cardOf(move) === card);
  }

  /** @param {string} reason */
  refuse(reason) {
    this.#callbacks.onRefuse(capitalised(reason));
  }

  /**
   * Says why a card cannot go to a destination, or anywhere.
   * @param {string} card
   * @param {string} [destination]
   */
  explain(card, destination) {
    const { rules, position, barred = "" } = this.#state.scene;
    shake(groupOf(position, card).flatMap((each) => this.#drawing.card(each) ?? []));
    if (destination === RESERVE)
      return this.refuse(`${shortName(card)} can’t go onto the reserve: nothing does`);
    if (destination) return this.refuse(refusal(rules, position, card + destination) ?? barred);
    const canMove = legalMoves(rules, position).some((move) => cardOf(move) === card);
    this.refuse(whyNotLifted(position, card) ?? (canMove ? barred : whatItNeeds(rules, card)));
  }

  /**
   * Makes a move, or says why not.
   * @param {string} card
   * @param {string} destination
   */
  tryMove(card, destination) {
    if (this.movesFor(card).includes(card + destination)) this.#callbacks.onMove(card + destination);
    else this.explain(card, destination);
  }

  /** Picks a card up and shows where it can go, or says why it can go nowhere. @param {string} card */
  select(card) {
    const moves = this.movesFor(card);
    this.#hold(moves.length > 0 ? card : null);
    if (moves.length === 0) return this.explain(card);
    this.#callbacks.onAnnounce(
      `${fullName(card)} picked up. It can go to ${placesOf(moves, this.#state.scene.position)}.`,
    );
  }

  putDown() {
    const { selected } = this.#marks.now;
    if (selected) this.#callbacks.onAnnounce(`${fullName(selected)} put down.`);
    this.#hold(null);
  }

  /**
   * A tap or Enter. Its meaning depends on the card in hand, and never on the time.
   * @param {string | null} pile Null for the felt.
   * @param {string | null} card
   * @param {boolean} isOnBack
   */
  tap(pile, card, isOnBack = false) {
    const { position } = this.#state.scene;
    const { selected } = this.#marks.now;
    if (selected && card === selected) this.#sendOff(selected);
    else if (selected && pile && pile !== pileHolding(position, selected)) this.#place(selected, pile);
    else if (card && !selected && this.#goesAtOneTap(card)) this.#sendOff(card);
    else if (card) this.select(card);
    else if (selected) this.putDown();
    else if (isOnBack) this.refuse("a face-down card turns up once nothing lies on it");
  }

  /** @param {string} card */
  #goesAtOneTap(card) {
    const { scene, options } = this.#state;
    return options.oneTap && this.movesFor(card).length === 1 && !isHome(scene.position, card);
  }

  /** Up if it can go up, or else to its only place. @param {string} card */
  #sendOff(card) {
    const moves = this.movesFor(card);
    const move = moves.length === 1 ? moves[0] : moves.find((each) => each[2] === "F");
    if (move) this.#callbacks.onMove(move);
    else
      this.refuse(`${shortName(card)} can go to ${placesOf(moves, this.#state.scene.position)}: choose one`);
  }

  /**
   * A try that fails empties the hand, as a bad drop does. Otherwise a player who has changed their mind
   * would tap the card to let go of it, and so play it.
   * @param {string} card
   * @param {string} pile
   */
  #place(card, pile) {
    const destination = destinationOf(pile);
    if (!this.movesFor(card).includes(card + destination)) this.putDown();
    this.tryMove(card, destination);
  }

  /** @param {string | null} card */
  #hold(card) {
    if (this.#marks.now.selected !== card) this.#marks.set({ selected: card });
  }
}
