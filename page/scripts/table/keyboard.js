/** The table by keyboard: arrows and Enter, or typed moves. */

import { columnsOf, FOUNDATIONS, isCell, isColumn, STOCK, WASTE } from "../rules/position.js";
import { Typing } from "./typing.js";

/** @typedef {{name: string, repeat: boolean}} Key A letter is in upper case, and Latin. */

const focusedCard = () => document.activeElement?.getAttribute("data-card") ?? null;

export class Keyboard {
  #parts;
  #typing;

  /** @param {Omit<import("./pointer.js").Parts, "redraw">} parts */
  constructor(parts) {
    const { drawing, marks, intents, state } = parts;
    this.#parts = parts;
    this.#typing = new Typing({
      rules: () => state.scene.rules,
      inHand: () => marks.now.selected,
      focused: focusedCard,
      isFaceUp: (card) => drawing.card(card) !== undefined,
      send: (card, destination) => intents.tryMove(card, destination),
      pickUp: (card) => {
        this.#focus(drawing.card(card));
        intents.select(card);
      },
    });
    drawing.element.addEventListener("pointerdown", () => this.finishTyping());
    // Firefox clicks a button when Space comes up, even if its going down was handled.
    drawing.element.addEventListener("keyup", (event) => {
      if (event.key === " " && this.#focusedPile()) event.preventDefault();
    });
  }

  forget() {
    this.#typing.forget();
  }

  finishTyping() {
    return this.#typing.finish();
  }

  focusFirst() {
    columnsOf(this.#parts.state.scene.rules).some((pile) => this.#focus(this.#parts.drawing.topOf(pile)));
  }

  /** Says whether the key was the table's. @param {Key} key */
  press({ name, repeat }) {
    const { marks, intents, state } = this.#parts;
    if (name.length === 1 && name !== " ")
      return state.options.letterKeys && !repeat && (this.#typing.type(name) || this.#deal(name));
    if (name === "Escape" || name === "Backspace") {
      const wasHolding = marks.now.selected !== null;
      this.forget();
      if (name === "Escape") intents.putDown();
      return wasHolding;
    }
    if (name === "Enter" || name === " ") {
      if (this.finishTyping()) return true;
      const pile = this.#focusedPile();
      if (pile && !repeat) intents.tap(pile, focusedCard());
      return pile !== null;
    }
    if (!/^(Arrow|Home|End)/.test(name)) return false;
    this.finishTyping();
    const pile = this.#focusedPile();
    if (pile) this.#walk(pile, name);
    else if (name.startsWith("Arrow")) this.focusFirst();
    return true;
  }

  /** D deals, unless it ends a card's name. @param {string} key */
  #deal(key) {
    const { intents, state } = this.#parts;
    const deals = key === "D" && state.scene.rules.stockSize > 0;
    if (deals) intents.deal();
    return deals;
  }

  #focusedPile() {
    const pile = document.activeElement?.closest("[data-pile]");
    return pile && this.#parts.drawing.element.contains(pile) ? pile.getAttribute("data-pile") : null;
  }

  /** @param {Element | null | undefined} element */
  #focus(element) {
    if (!(element instanceof HTMLButtonElement) || element.inert) return false;
    element.focus();
    this.#parts.marks.set({ pointed: element.dataset.card ?? null });
    return true;
  }

  /**
   * @param {string} pile
   * @param {string} key
   */
  #walk(pile, key) {
    const { drawing, state } = this.#parts;
    const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
    const focusNext = (/** @type {string[]} */ piles) =>
      this.#focus(drawing.topOf(piles[(piles.indexOf(pile) + step + piles.length) % piles.length]));
    if (key === "Home") this.#focus(drawing.pile(pile).querySelector("[data-card]:not([inert])"));
    else if (key === "End") this.#focus(drawing.topOf(pile));
    else if (key === "ArrowLeft" || key === "ArrowRight") {
      const others = drawing.piles.filter((each) => !isColumn(each) && !FOUNDATIONS.includes(each));
      const { piles } = drawing.layout;
      const mirrored = [
        ...FOUNDATIONS,
        ...drawing.piles.filter(isColumn),
        ...others.toSorted((a, b) => piles[a].x - piles[b].x),
      ];
      focusNext(state.options.leftHanded ? mirrored : drawing.piles);
    } else if (FOUNDATIONS.includes(pile)) focusNext(FOUNDATIONS);
    else if (pile === STOCK || isCell(pile))
      focusNext(drawing.piles.filter((each) => each === STOCK || each === WASTE || isCell(each)));
    else this.#focus(document.activeElement?.[step < 0 ? "previousElementSibling" : "nextElementSibling"]);
  }
}
