/** Draws a position. Card elements are reused, and what moves is the difference between two drawings. */

import { drawCard, suitGlyph } from "../art/cards.js";
import { html } from "../dom.js";
import { cardOf } from "../rules/cards.js";
import { COLUMNS, FOUNDATIONS, RESERVE } from "../rules/position.js";
import { capitalised, fullName } from "../words.js";
import { layOut } from "./layout.js";
import { Flights, turnOver } from "./motion.js";
import { pileName, planTable } from "./placement.js";

/** @import {Layout} from "./layout.js" */
/** @import {PilePlan, Placement} from "./placement.js" */
/** @import {Arrival, TableState} from "./table.js" */

/** @typedef {{element: HTMLElement, pile: string, x: number, y: number, depth: number, look: string}} Drawn */

const SMALL_CARD = 76;
const LARGE_TEXT = 1.25;
const DEAL_STEP_MS = 11;
const SEQUENCE_STEP_MS = 70;
const LONGEST_SEQUENCE_MS = 2200;

/** @param {Element} element */
const textScale = (element) => Number.parseFloat(getComputedStyle(element).fontSize) / 16;

/** @param {string} pile */
function makePile(pile) {
  const label = `${capitalised(pileName(pile))}, empty`;
  const slot = html("button", { type: "button", class: "slot", "aria-label": label });
  if (FOUNDATIONS.includes(pile)) slot.innerHTML = suitGlyph(pile[1]);
  const kind = pile === RESERVE ? "reserve" : COLUMNS.includes(pile) ? "column" : "foundation";
  return html("div", { class: `pile ${kind}`, role: "group", "data-pile": pile }, slot);
}

/** @param {Placement} placement */
function makeCard({ key, label, revealed }) {
  if (revealed) {
    const name = { role: "img", "aria-label": `${fullName(revealed)}, face down`, "data-revealed": revealed };
    return drawCard(html("div", { class: "card back", ...name }), revealed);
  }
  if (!label) return html("div", { class: "card back" });
  return drawCard(html("button", { type: "button", class: "card", "data-card": key }), key);
}

export class Drawing {
  flights = new Flights();
  /** @type {Layout} */
  layout = layOut({
    width: 0,
    height: 0,
    fullHeight: 0,
    reserve: 0,
    leftHanded: false,
    text: 1,
    isLargePrint: false,
  });

  #state;
  #frame;
  #piles = new Map([RESERVE, ...COLUMNS, ...FOUNDATIONS].map((pile) => [pile, makePile(pile)]));
  #numbers = COLUMNS.map((name) => html("span", { class: "column-number", "aria-hidden": "true" }, name));
  /** Every card on the table, with its resting place measured from the table's corner. @type {Map<string, Drawn>} */
  #drawn = new Map();
  #laidOutFor = "";
  #browsersText = html("span", { class: "browsers-text" });

  /**
   * @param {HTMLElement} element Its parent's height is all that the table could have.
   * @param {TableState} state
   * @param {() => void} onScroll
   */
  constructor(element, state, onScroll) {
    this.element = element;
    this.#frame = element.parentElement ?? element;
    this.#state = state;
    element.append(...this.#piles.values(), ...this.#numbers, this.#browsersText);
    for (const [pile, each] of this.#piles) {
      const followScroll = () => {
        this.#markOverflow(pile);
        onScroll();
      };
      each.addEventListener("scroll", followScroll, { passive: true });
    }
  }

  /** @param {string} pile */
  pile(pile) {
    return /** @type {HTMLElement} */ (this.#piles.get(pile));
  }

  /** @param {string} card */
  card(card) {
    return this.#drawn.get(card)?.element;
  }

  /** A pile's last card, or its outline if it has none. @param {string} pile */
  topOf(pile) {
    return /** @type {HTMLElement} */ (this.pile(pile).lastElementChild);
  }

  /**
   * Where a card rests, or else where its pile begins, from the table's corner.
   * @param {string | undefined} card
   * @param {string} pile
   */
  spotOf(card, pile) {
    const { x, y } = this.#drawn.get(card ?? "") ?? this.layout.piles[pile];
    return { x, y: y - this.#scrollOf(pile) };
  }

  /** What shows of a face-up card above the next, in the window's coordinates. @param {string} card */
  stripOf(card) {
    const element = /** @type {HTMLElement} */ (this.card(card));
    const box = element.getBoundingClientRect();
    const next = element.nextElementSibling?.getBoundingClientRect();
    if (next && next.top > box.top) box.height = next.top - box.top;
    return box;
  }

  /** Where each card's rank and suit lie, from the table's corner. */
  indexBoxes() {
    const { glyph, cardWidth, wide } = this.layout;
    return [...this.#drawn.values()]
      .filter(({ element }) => element.firstChild && !element.inert)
      .map(({ element, pile, x, y }) => {
        const isStacked = pile === RESERVE && !wide && element.classList.contains("covered");
        const isTen = (element.dataset.card ?? element.dataset.revealed)?.[0] === "T";
        const width = isStacked ? glyph * 1.55 : cardWidth * 0.065 + glyph * (isTen ? 2.3 : 2);
        return { x, y: y - this.#scrollOf(pile), width, height: glyph * (isStacked ? 2.7 : 1.45) };
      });
  }

  /**
   * Tells the next drawing that a dragged card was let go this far from its resting place.
   * @param {string} card
   * @param {number} dx
   * @param {number} dy
   */
  displace(card, dx, dy) {
    const spot = this.#drawn.get(card);
    if (spot) Object.assign(spot, { x: spot.x + dx, y: spot.y + dy, depth: -1 });
  }

  /** @param {Arrival} arrival */
  draw({ how, moves = [] }) {
    const { position, rules, revealed } = this.#state.scene;
    const isNewGame = how === "dealt" || how === "laid";
    if (how !== "moved") this.flights.landAll();
    const focused = document.activeElement;
    const focusedPile =
      this.element.contains(focused) && focused?.closest("[data-pile]")?.getAttribute("data-pile");
    const before = new Map(
      [...this.#drawn].map(([key, spot]) => [key, { ...spot, y: spot.y - this.#scrollOf(spot.pile) }]),
    );
    // As last marked: a message may have just taken the room in which a column showed its end.
    const scrolledBack = COLUMNS.filter((pile) => this.pile(pile).classList.contains("more-below"));
    const resized = this.#measure();
    const plans = planTable(this.layout, position, rules.reserve, revealed);

    const keys = new Set(
      isNewGame ? [] : [...plans.values()].flatMap(({ cards }) => cards.map(({ key }) => key)),
    );
    for (const key of this.#drawn.keys()) if (!keys.has(key)) this.#drawn.delete(key);
    for (const [pile, plan] of plans) this.#drawPile(pile, plan, !scrolledBack.includes(pile));

    if (how === "dealt") this.#dealOut(plans);
    else if (!isNewGame && !resized) this.#animateDifference(before, moves);
    if (focusedPile && focused instanceof HTMLElement) this.#keepFocus(focused, focusedPile);
  }

  /** Scrolls a card's column, if it must, until the card's rank and suit show. @param {Element} card */
  scrollTo(card) {
    const pile = card.closest(".scrolls");
    const spot = [...this.#drawn.values()].find(({ element }) => element === card);
    if (!pile || !spot) return;
    const top = spot.y - this.layout.piles[spot.pile].y;
    pile.scrollTop = Math.min(Math.max(pile.scrollTop, top + this.layout.strip - pile.clientHeight), top);
    this.#markOverflow(spot.pile);
  }

  fitsItsSpace() {
    return JSON.stringify(this.#space()) === this.#laidOutFor;
  }

  /** @param {string} pile */
  #scrollOf(pile) {
    const element = this.pile(pile);
    return element.classList.contains("scrolls") ? element.scrollTop : 0;
  }

  /** @param {string} pile */
  #markOverflow(pile) {
    const element = this.pile(pile);
    const hasMoreBelow =
      element.classList.contains("scrolls") &&
      element.scrollTop + element.clientHeight < element.scrollHeight - 2;
    element.classList.toggle("more-below", hasMoreBelow);
    const number = this.#numbers[COLUMNS.indexOf(pile)];
    number?.classList.toggle("points-up", this.#scrollOf(pile) > 2);
    number?.classList.toggle("points-down", hasMoreBelow);
  }

  /** @returns {import("./layout.js").Space} */
  #space() {
    const { element } = this;
    const { print } = this.#state.options;
    return {
      width: element.clientWidth,
      height: element.clientHeight,
      fullHeight: this.#frame.clientHeight,
      reserve: this.#state.scene.rules.reserve,
      leftHanded: this.#state.options.leftHanded,
      text: textScale(document.documentElement),
      isLargePrint: print === "large" || (print === "auto" && textScale(this.#browsersText) >= LARGE_TEXT),
    };
  }

  /** Lays the piles out again if the space has changed, and says whether the cards changed size. */
  #measure() {
    if (this.fitsItsSpace()) return false;
    const [{ element }, frame, space] = [this, this.#frame, this.#space()];
    this.#laidOutFor = JSON.stringify(space);
    const oldWidth = this.layout.cardWidth;
    this.layout = layOut(space);
    const { cardWidth, glyph, wide, short, piles } = this.layout;
    element.style.setProperty("--card-width", `${cardWidth}px`);
    element.style.setProperty("--glyph", `${glyph}px`);
    element.classList.toggle("upright", !wide);
    element.classList.toggle("short", short);
    element.classList.toggle("small-cards", cardWidth < SMALL_CARD || space.isLargePrint);
    element.style.setProperty("--columns-height", `${piles[1].height}px`);
    element.style.setProperty("--margin", `${Math.min(piles[RESERVE].x, piles.FC.x)}px`);
    frame.style.setProperty("--columns-left", `${piles[1].x}px`);
    frame.style.setProperty("--columns-width", `${piles[7].x + cardWidth - piles[1].x}px`);
    this.pile(RESERVE).hidden = space.reserve === 0;
    for (const [pile, { style }] of this.#piles) {
      const { x, y, width, height } = piles[pile];
      Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
    }
    for (const [index, { style }] of this.#numbers.entries())
      Object.assign(style, { left: `${piles[index + 1].x}px`, top: `${piles[index + 1].y}px` });
    return oldWidth !== cardWidth;
  }

  /**
   * @param {string} pile
   * @param {Placement} placement
   * @param {number} depth
   * @param {boolean} isTop
   */
  #place(pile, placement, depth, isTop) {
    const { key, label, x, y, height, tight } = placement;
    const look = [label, x, y, height, tight?.glyph, tight?.pad, depth, isTop].join();
    const old = this.#drawn.get(key);
    const element = old?.element ?? makeCard(placement);
    const box = this.layout.piles[pile];
    this.#drawn.set(key, { element, pile, x: box.x + x, y: box.y + y, depth, look });
    if (old?.look === look) return element;
    element.style.translate = `${x}px ${y}px`;
    element.style.height = height ? `${height}px` : "";
    element.style.zIndex = String(depth + 1);
    const isBuried = !isTop && FOUNDATIONS.includes(pile);
    if (label) {
      element.setAttribute("aria-label", label);
      element.tabIndex = isTop ? 0 : -1;
      element.inert = isBuried;
      element.classList.toggle("covered", !isTop && !isBuried);
    }
    // A buried card keeps its index size, since it may still be seen waiting to fly up.
    if (isBuried) return element;
    element.style.setProperty("--tight-glyph", tight ? `${tight.glyph}px` : "");
    element.style.setProperty("--tight-pad", tight ? `${tight.pad}px` : "");
    return element;
  }

  /**
   * @param {string} pile
   * @param {PilePlan} plan
   * @param {boolean} showedEnd Whether its last card was in view.
   */
  #drawPile(pile, { label, cards, scrolls }, showedEnd) {
    const element = this.pile(pile);
    const slot = /** @type {HTMLElement} */ (element.firstElementChild);
    const oldTop = element.lastElementChild;
    const wanted = cards.map((placement, depth) =>
      this.#place(pile, placement, depth, depth === cards.length - 1),
    );
    for (const child of element.querySelectorAll(".card")) {
      if (!wanted.includes(/** @type {HTMLElement} */ (child))) child.remove();
    }
    let previous = slot;
    for (const card of wanted) {
      if (previous.nextElementSibling !== card) previous.after(card);
      previous = card;
    }
    slot.inert = cards.length > 0;
    element.setAttribute("aria-label", capitalised(label));
    element.dataset.count = String(cards.length);
    element.classList.toggle("scrolls", scrolls);
    if (scrolls && (showedEnd || previous !== oldTop)) element.scrollTop = element.scrollHeight;
    this.#markOverflow(pile);
  }

  /** @param {Map<string, PilePlan>} plans */
  #dealOut(plans) {
    const order = [...plans.values()].flatMap(({ cards }) => cards).sort((a, b) => a.dealt - b.dealt);
    const pack = { x: this.layout.piles["4"].x, y: this.element.clientHeight + 10 };
    for (const [turn, { key }] of order.entries()) {
      const { element, x, y } = /** @type {Drawn} */ (this.#drawn.get(key));
      this.flights.glide(element, { dx: pack.x - x, dy: pack.y - y, delay: turn * DEAL_STEP_MS });
    }
  }

  /**
   * @param {Map<string, Drawn>} before With scrolling taken into account.
   * @param {string[]} moves Cards that move one after another fly one after another.
   */
  #animateDifference(before, moves) {
    const step = Math.min(SEQUENCE_STEP_MS, LONGEST_SEQUENCE_MS / moves.length);
    const lifted = moves.map(cardOf);
    for (const [key, { element, pile, x, y, depth }] of this.#drawn) {
      const old = before.get(key);
      if (!old) {
        if (element.dataset.card) turnOver(element);
        continue;
      }
      const turn = Math.max(lifted.indexOf(key), 0);
      const travels = old.pile !== pile || old.depth !== depth;
      this.flights.glide(element, {
        dx: old.x - x,
        dy: old.y - (y - this.#scrollOf(pile)),
        delay: turn * step,
        layers: travels ? [old.depth + 1, depth + turn] : undefined,
      });
    }
  }

  /**
   * Moving an element drops its focus. It goes back to the card, or to its pile if the card is gone.
   * @param {HTMLElement} focused
   * @param {string} pile
   */
  #keepFocus(focused, pile) {
    if (focused.isConnected && !focused.inert) {
      if (document.activeElement !== focused) focused.focus({ preventScroll: true });
      return;
    }
    const home = focused.closest("[data-pile]")?.getAttribute("data-pile") ?? pile;
    this.topOf(this.pile(home).hidden ? COLUMNS[0] : home).focus({ preventScroll: true });
  }
}
