/** What a player means by a tap, a drop or a key. Every kind of input ends here. */

import { cardOf } from "../rules/cards.js";
import { legalMoves, refusal, whatItNeeds, whyNotLifted } from "../rules/moves.js";
import { cardsIn, groupOf, isHome, pileHolding, pileOf, RESERVE } from "../rules/position.js";
import { capitalised, fullName, shortName } from "../words.js";
import { shake } from "./motion.js";
import { pileName } from "./placement.js";

/** A player who taps a card and then its destination makes the second tap within this time. */
const SECOND_TAP_MS = 2500;
/** Or that tap began the next move. Its card is in hand for just long enough to be put on a lit place. */
const LIGHT_HOLD_MS = 600;

/** The four foundations are one destination. @param {string} pile */
export const destinationOf = (pile) => (pile[0] === "F" ? "F" : pile);

export class Intents {
  #drawing;
  #marks;
  #state;
  #callbacks;
  /** The move that one tap has just made, and the card that it landed on. @type {{move: string, onto?: string, at: number} | null} */
  #quickMove = null;
  /** Runs while the card in hand may have been picked up by a second tap that was no longer needed. */
  #lightHold = 0;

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
    this.#quickMove = null;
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
    const places = moves.map((move) => pileName(pileOf(move))).join(" or ");
    this.#callbacks.onAnnounce(`${fullName(card)} picked up. It can go to ${places}.`);
  }

  putDown() {
    const { selected } = this.#marks.now;
    if (selected) this.#callbacks.onAnnounce(`${fullName(selected)} put down.`);
    this.#hold(null);
  }

  /**
   * A tap on a pile, perhaps on one of its face-up cards.
   * @param {string} pile
   * @param {string | null} card
   * @param {boolean} isOnBack
   */
  tap(pile, card, isOnBack = false) {
    const { position } = this.#state.scene;
    const { selected } = this.#marks.now;
    if (this.#isSecondTap(pile, card))
      return this.#hold(card && this.movesFor(card).length > 0 ? card : null, true);
    if (selected && this.#lightHold) {
      const isOnTarget = this.movesFor(selected).includes(selected + destinationOf(pile));
      if (isOnTarget && card === (cardsIn(position, pile).at(-1) ?? null))
        return this.tryMove(selected, destinationOf(pile));
      this.#hold(null);
    } else if (selected) {
      if (pile !== pileHolding(position, selected)) return this.tryMove(selected, destinationOf(pile));
      return card && card !== selected ? this.select(card) : this.putDown();
    }
    if (card) this.#tapCard(card);
    else if (isOnBack) this.refuse("a face-down card turns up once nothing lies on it");
  }

  /**
   * Whether this tap is on the place that the last one has already sent its card to.
   * @param {string} pile
   * @param {string | null} card
   */
  #isSecondTap(pile, card) {
    const first = this.#quickMove;
    this.#quickMove = null;
    if (!first || performance.now() - first.at > SECOND_TAP_MS || destinationOf(pile) !== first.move[2])
      return false;
    const landed = groupOf(this.#state.scene.position, cardOf(first.move));
    return !card || pile[0] === "F" || card === first.onto || landed.includes(card);
  }

  /** @param {string} card */
  #tapCard(card) {
    const { position } = this.#state.scene;
    const [move, ...others] = this.movesFor(card);
    if (!move || others.length > 0 || isHome(position, card)) return this.select(card);
    this.#callbacks.onMove(move);
    this.#quickMove = { move, onto: cardsIn(position, pileOf(move)).at(-1), at: performance.now() };
  }

  /** @param {string | null} card */
  #hold(card, lightly = false) {
    clearTimeout(this.#lightHold);
    this.#lightHold = card && lightly ? setTimeout(() => this.#hold(null), LIGHT_HOLD_MS) : 0;
    if (this.#marks.now.selected !== card) this.#marks.set({ selected: card });
  }
}
