/** A group of cards in the hand. Copies ride on one layer, so each frame costs one transform. */

import { html } from "../dom.js";
import { groupOf, pileHolding } from "../rules/position.js";
import { destinationOf } from "./intents.js";

/** @import {Box} from "./layout.js" */

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

export class Drag {
  #parts;
  #card;
  #source;
  #group;
  #origin;
  #hand = html("div", { class: "hand", inert: true });
  /** @type {HTMLElement[]} */
  #lifted = [];
  #dx = 0;
  #dy = 0;

  /**
   * @param {import("./pointer.js").Parts} parts
   * @param {string} card One that can be lifted.
   */
  constructor(parts, card) {
    const { drawing, marks, state } = parts;
    this.#parts = parts;
    this.#card = card;
    this.#source = pileHolding(state.scene.position, card) ?? "";
    this.#group = groupOf(state.scene.position, card);
    this.#origin = drawing.spotOf(card, this.#source);
    marks.set({ dragged: card });
    for (const each of this.#group) this.#pickUp(each);
    this.#lifted[0]?.previousElementSibling?.classList.add("exposed");
    this.#hand.style.left = `${this.#origin.x}px`;
    this.#hand.style.top = `${this.#origin.y}px`;
    drawing.element.append(this.#hand);
  }

  /** @param {string} card */
  #pickUp(card) {
    const { drawing } = this.#parts;
    const element = drawing.card(card);
    if (!element) return;
    const copy = /** @type {HTMLElement} */ (element.cloneNode());
    const parts = element.querySelectorAll(element.matches(".covered") ? ".card-index" : ":scope > *");
    copy.append(...[...parts].map((part) => part.cloneNode(true)));
    copy.removeAttribute("data-card");
    copy.classList.remove("turning");
    copy.style.translate = `0 ${drawing.spotOf(card, this.#source).y - this.#origin.y}px`;
    this.#hand.append(copy);
    element.classList.add("lifted");
    this.#lifted.push(element);
  }

  /**
   * @param {number} dx From where the card was grabbed.
   * @param {number} dy
   */
  moveTo(dx, dy) {
    this.#dx = dx;
    this.#dy = dy;
    this.#hand.style.transform = `translate(${dx}px, ${dy}px)`;
  }

  /** Lets the cards go. The next drawing takes them from here to their places. */
  release() {
    const { drawing, marks } = this.#parts;
    this.#hand.remove();
    drawing.element.querySelector(".exposed")?.classList.remove("exposed");
    for (const element of this.#lifted) element.classList.remove("lifted");
    for (const card of this.#group) drawing.displace(card, this.#dx, this.#dy);
    marks.set({ dragged: null });
  }

  /** The legal pile overlapped most, or else any pile; "home" if that is its own, and null over bare felt. */
  get destination() {
    const { drawing, intents } = this.#parts;
    const { cardWidth, cardHeight, piles } = drawing.layout;
    const held = {
      x: this.#origin.x + this.#dx,
      y: this.#origin.y + this.#dy,
      width: cardWidth,
      height: cardHeight,
    };
    const touched = drawing.piles
      .map((pile) => ({ pile, area: overlap(held, piles[pile]) }))
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => destinationOf(pile));
    if (touched[0] === destinationOf(this.#source)) return "home";
    return touched.find((destination) => intents.moveTo(this.#card, destination)) ?? touched.at(0) ?? null;
  }
}
