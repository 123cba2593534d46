/** Draws the position. Card elements are reused, and what moves is the difference between two drawings. */

import { drawCard } from "../art/card-face.js";
import { suitGlyph } from "../art/glyphs.js";
import { byId, html } from "../dom.js";
import { COLUMNS, cardOf, FOUNDATIONS, RESERVE } from "../game/position.js";
import { current, hasGame, onChange } from "../game/session.js";
import { onSettings, settings } from "../store/settings.js";
import { capitalised } from "../words.js";
import { layOut } from "./layout.js";
import { glide, landAll, turnOver } from "./motion.js";
import { pileName, planTable } from "./placement.js";

/** @import {Change} from "../game/play.js" */
/** @import {Layout} from "./layout.js" */
/** @import {PilePlan, Placement} from "./placement.js" */

/** @typedef {{element: HTMLElement, pile: string, x: number, y: number, depth: number, look: string}} Drawn */

const SMALL_CARD = 76;
const DEAL_STEP_MS = 11;
const SEQUENCE_STEP_MS = 70;
const LONGEST_SEQUENCE_MS = 2200;

export const table = byId("table");
const stage = byId("stage");
const piles = new Map([RESERVE, ...COLUMNS, ...FOUNDATIONS].map((pile) => [pile, makePile(pile)]));
/** Every card on the table, with its resting place measured from the table's corner. @type {Map<string, Drawn>} */
const drawn = new Map();
/** @type {(() => void)[]} */
const listeners = [];
/** @type {Layout} */
export let layout;
let laidOutFor = "";

/** @param {string} pile */
function makePile(pile) {
  const slot = html("button", {
    type: "button",
    class: "slot",
    "aria-label": `${capitalised(pileName(pile))}, empty`,
  });
  if (FOUNDATIONS.includes(pile)) slot.innerHTML = suitGlyph(pile[1]);
  const kind = pile === RESERVE ? "reserve" : COLUMNS.includes(pile) ? "column" : "foundation";
  const element = html("div", { class: `pile ${kind}`, role: "group", "data-pile": pile }, slot);
  element.addEventListener("scroll", () => followScroll(pile), { passive: true });
  return element;
}

/** @param {string} pile */
export const pileElement = (pile) => /** @type {HTMLElement} */ (piles.get(pile));

/** @param {string} card */
export const cardElement = (card) => drawn.get(card)?.element;

/** A pile's last card, or its outline if it has none. @param {string} pile */
export const topOf = (pile) => /** @type {HTMLElement} */ (pileElement(pile).lastElementChild);

/**
 * Where a card rests, or else where its pile begins, from the table's corner.
 * @param {string | undefined} card
 * @param {string} pile
 */
export function spotOf(card, pile) {
  const { x, y } = drawn.get(card ?? "") ?? layout.piles[pile];
  return { x, y: y - scrollOf(pile) };
}

/**
 * Tells the next drawing that a dragged card was let go this far from its resting place.
 * @param {string} card
 * @param {number} dx
 * @param {number} dy
 */
export function displace(card, dx, dy) {
  const spot = drawn.get(card);
  if (spot) Object.assign(spot, { x: spot.x + dx, y: spot.y + dy, depth: -1 });
}

/** @param {() => void} listener */
export function onDrawn(listener) {
  listeners.push(listener);
}

export function startTable() {
  table.append(...piles.values());
  onChange((_, change) => draw(change));
  onSettings(() => redraw());
  new ResizeObserver(() => redraw()).observe(table);
}

export function redraw() {
  if (hasGame()) draw({ kind: "answer", moves: [], before: current().position });
}

/** @param {string} pile */
function scrollOf(pile) {
  const element = pileElement(pile);
  return element.classList.contains("scrolls") ? element.scrollTop : 0;
}

/** @param {string} pile */
function hasMoreBelow(pile) {
  const element = pileElement(pile);
  return (
    element.classList.contains("scrolls") &&
    element.scrollTop + element.clientHeight < element.scrollHeight - 2
  );
}

/** @param {string} pile */
function markOverflow(pile) {
  pileElement(pile).classList.toggle("more-above", scrollOf(pile) > 2);
  pileElement(pile).classList.toggle("more-below", hasMoreBelow(pile));
}

/** @param {string} pile */
function followScroll(pile) {
  markOverflow(pile);
  for (const listener of listeners) listener();
}

/** Lays the piles out again if the space has changed, and says whether the cards changed size. */
function measure() {
  const space = {
    width: table.clientWidth,
    height: table.clientHeight,
    fullHeight: stage.clientHeight,
    reserve: current().rules.reserve,
    leftHanded: settings.leftHanded,
  };
  if (JSON.stringify(space) === laidOutFor) return false;
  laidOutFor = JSON.stringify(space);
  const oldWidth = layout?.cardWidth;
  layout = layOut(space);
  table.style.setProperty("--card-width", `${layout.cardWidth}px`);
  table.style.setProperty("--glyph", `${layout.glyph}px`);
  table.classList.toggle("upright", !layout.wide);
  table.classList.toggle("small-cards", layout.cardWidth < SMALL_CARD);
  pileElement(RESERVE).hidden = space.reserve === 0;
  for (const [pile, { style }] of piles) {
    const { x, y, width, height } = layout.piles[pile];
    Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  }
  return oldWidth !== layout.cardWidth;
}

/** @param {Placement} placement */
function makeCard({ key, label }) {
  if (!label) return html("div", { class: "card back" });
  return drawCard(html("button", { type: "button", class: "card", "data-card": key }), key);
}

/**
 * @param {string} pile
 * @param {Placement} placement
 * @param {number} depth
 * @param {boolean} isTop
 */
function place(pile, placement, depth, isTop) {
  const { key, label, x, y, height, tight } = placement;
  const look = [label, x, y, height, tight?.glyph, tight?.pad, depth, isTop].join();
  const old = drawn.get(key);
  const element = old?.element ?? makeCard(placement);
  const box = layout.piles[pile];
  drawn.set(key, { element, pile, x: box.x + x, y: box.y + y, depth, look });
  if (old?.look === look) return element;
  element.style.translate = `${x}px ${y}px`;
  element.style.height = height ? `${height}px` : "";
  element.style.zIndex = String(depth + 1);
  if (!label) return element;
  const isBuried = !isTop && FOUNDATIONS.includes(pile);
  element.setAttribute("aria-label", label);
  element.tabIndex = isTop ? 0 : -1;
  element.inert = isBuried;
  element.classList.toggle("covered", !isTop && !isBuried);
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
function drawPile(pile, { label, cards, scrolls }, showedEnd) {
  const element = pileElement(pile);
  const slot = /** @type {HTMLElement} */ (element.firstElementChild);
  const oldTop = element.lastElementChild;
  const wanted = cards.map((placement, depth) => place(pile, placement, depth, depth === cards.length - 1));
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
  markOverflow(pile);
}

/** @param {Map<string, PilePlan>} plans */
function dealOut(plans) {
  const order = [...plans.values()].flatMap(({ cards }) => cards).sort((a, b) => a.dealt - b.dealt);
  const pack = { x: layout.piles["4"].x, y: table.clientHeight + 10 };
  for (const [turn, { key }] of order.entries()) {
    const { element, x, y } = /** @type {Drawn} */ (drawn.get(key));
    glide(element, { dx: pack.x - x, dy: pack.y - y, delay: turn * DEAL_STEP_MS });
  }
}

/**
 * @param {Map<string, Drawn>} before With scrolling taken into account.
 * @param {string[]} moves Cards that move one after another fly one after another.
 */
function animateDifference(before, moves) {
  const step = Math.min(SEQUENCE_STEP_MS, LONGEST_SEQUENCE_MS / moves.length);
  const lifted = moves.map(cardOf);
  for (const [key, { element, pile, x, y, depth }] of drawn) {
    const old = before.get(key);
    if (!old) {
      if (element.dataset.card) turnOver(element);
      continue;
    }
    const turn = Math.max(lifted.indexOf(key), 0);
    const travels = old.pile !== pile || old.depth !== depth;
    glide(element, {
      dx: old.x - x,
      dy: old.y - (y - scrollOf(pile)),
      delay: turn * step,
      layers: travels ? [old.depth + 1, depth + turn] : undefined,
    });
  }
}

/** @param {Change} change */
function draw({ kind, moves }) {
  const { position, rules } = current();
  const isNewGame = kind === "deal" || kind === "open";
  if (!["move", "auto", "answer"].includes(kind)) landAll();
  const focused = document.activeElement;
  const focusedPile = focused?.closest("[data-pile]")?.getAttribute("data-pile");
  const before = new Map(
    [...drawn].map(([key, spot]) => [key, { ...spot, y: spot.y - scrollOf(spot.pile) }]),
  );
  const scrolledBack = COLUMNS.filter(hasMoreBelow);
  const resized = measure();
  const plans = planTable(layout, position, rules.reserve);

  const keys = new Set(
    isNewGame ? [] : [...plans.values()].flatMap(({ cards }) => cards.map(({ key }) => key)),
  );
  for (const key of drawn.keys()) if (!keys.has(key)) drawn.delete(key);
  for (const [pile, plan] of plans) drawPile(pile, plan, !scrolledBack.includes(pile));

  if (kind === "deal") dealOut(plans);
  else if (!isNewGame && !resized) animateDifference(before, moves);
  if (focusedPile && focused instanceof HTMLElement) keepFocus(focused, focusedPile);
  for (const listener of listeners) listener();
}

/**
 * Moving an element drops its focus. It goes back to the card, or to its pile if the card is gone.
 * @param {HTMLElement} focused
 * @param {string} pile
 */
function keepFocus(focused, pile) {
  if (focused.isConnected && !focused.inert) {
    if (document.activeElement !== focused) focused.focus({ preventScroll: true });
    return;
  }
  const home = focused.closest("[data-pile]")?.getAttribute("data-pile") ?? pile;
  topOf(pileElement(home).hidden ? COLUMNS[0] : home).focus({ preventScroll: true });
}
