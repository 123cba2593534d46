/** A group of cards in the hand. Copies ride on one layer, so each frame costs one transform. */

import { html } from "../dom.js";
import { groupOf, pileHolding } from "../game/position.js";
import { current } from "../game/session.js";
import { destinationOf, movesFor, tryMove } from "./intents.js";
import { mark } from "./marks.js";
import { cardElement, displace, layout, pileElement, redraw, spotOf, table } from "./table.js";

/** @import {Box} from "./layout.js" */

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));

export class Drag {
  #card;
  #source;
  #group;
  #origin;
  #hand = html("div", { class: "hand", inert: true });
  /** @type {HTMLElement[]} */
  #lifted = [];
  #dx = 0;
  #dy = 0;

  /** @param {string} card One that can be lifted. */
  constructor(card) {
    const { position } = current();
    this.#card = card;
    this.#source = pileHolding(position, card) ?? "";
    this.#group = groupOf(position, card);
    this.#origin = spotOf(card, this.#source);
    mark({ selected: null, dragged: card });
    for (const each of this.#group) this.#pickUp(each);
    this.#lifted[0]?.previousElementSibling?.classList.add("exposed");
    this.#hand.style.left = `${this.#origin.x}px`;
    this.#hand.style.top = `${this.#origin.y}px`;
    table.append(this.#hand);
  }

  /** @param {string} card */
  #pickUp(card) {
    const element = cardElement(card);
    if (!element) return;
    const copy = /** @type {HTMLElement} */ (element.cloneNode());
    const parts = element.querySelectorAll(element.matches(".covered") ? ".card-index" : ":scope > *");
    copy.append(...[...parts].map((part) => part.cloneNode(true)));
    copy.removeAttribute("data-card");
    copy.classList.remove("turning");
    copy.style.translate = `0 ${spotOf(card, this.#source).y - this.#origin.y}px`;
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

  drop() {
    const destination = this.#destination();
    this.#release();
    if (destination) tryMove(this.#card, destination);
    redraw();
  }

  cancel() {
    this.#release();
    redraw();
  }

  #release() {
    this.#hand.remove();
    table.querySelector(".exposed")?.classList.remove("exposed");
    for (const element of this.#lifted) element.classList.remove("lifted");
    for (const card of this.#group) displace(card, this.#dx, this.#dy);
    mark({ dragged: null });
  }

  /** The legal pile overlapped most, or else any pile, to be refused. Null if the card is back home. */
  #destination() {
    const { x, y } = this.#origin;
    const held = { x: x + this.#dx, y: y + this.#dy, width: layout.cardWidth, height: layout.cardHeight };
    const touched = Object.entries(layout.piles)
      .map(([pile, box]) => ({ pile, area: pileElement(pile).hidden ? 0 : overlap(held, box) }))
      .filter(({ area }) => area > 0)
      .sort((a, b) => b.area - a.area)
      .map(({ pile }) => destinationOf(pile));
    if (touched[0] === destinationOf(this.#source)) return null;
    const moves = movesFor(this.#card);
    return touched.find((destination) => moves.includes(this.#card + destination)) ?? touched.at(0) ?? null;
  }
}
