/** What is lit on the table: the card in hand, its targets, related cards, and the coach's arrow. */

import { svg } from "../dom.js";
import {
  COLUMNS,
  cardOf,
  cardsIn,
  groupOf,
  movesOf,
  pileHolding,
  pileOf,
  RESERVE,
} from "../game/position.js";
import { current, hasGame } from "../game/session.js";
import { settings } from "../store/settings.js";
import { cardElement, layout, onDrawn, spotOf, table, topOf } from "./table.js";

/** @typedef {Record<"selected" | "dragged" | "pointed" | "advice", string | null>} Marks */

/** Cards, except for `advice`, which is a move. @type {Readonly<Marks>} */
export const marks = { selected: null, dragged: null, pointed: null, advice: null };

const shaft = svg("path");
const outline = svg("path", { class: "outline" });
const arrow = svg("svg", { class: "arrow", "aria-hidden": "true" }, outline, shaft);

/** @param {Partial<Marks>} changes */
export function mark(changes) {
  Object.assign(marks, changes);
  if (hasGame()) paint();
}

/** Shows a move, or none, and brings its card into view. @param {string | null} move */
export function advise(move) {
  if (move) cardElement(cardOf(move))?.scrollIntoView({ block: "nearest" });
  mark({ advice: move });
}

export function startMarks() {
  table.append(arrow);
  onDrawn(paint);
  // The panel that gives the advice takes room from the table.
  new ResizeObserver(() => advise(marks.advice)).observe(table);
}

/**
 * Gives a class to these elements and to no others.
 * @param {string} name
 * @param {(Element | undefined)[]} elements
 */
function light(name, elements) {
  for (const lit of table.querySelectorAll(`.pile > .${name}`))
    if (!elements.includes(lit)) lit.classList.remove(name);
  for (const element of elements) element?.classList.add(name);
}

function paint() {
  const { rules, position, preview } = current();
  const { selected, dragged, pointed, advice } = marks;
  const inHand = dragged ?? selected;
  const inPlay = [...COLUMNS, RESERVE].flatMap((pile) => cardsIn(position, pile));
  const group = (/** @type {string | null} */ card) => (card ? groupOf(position, card).map(cardElement) : []);
  const related = settings.lightRelated && !dragged ? pointed : null;
  const movable =
    settings.markMovable && !preview ? inPlay.filter((card) => movesOf(rules, position, card).length) : [];

  light("selected", group(selected));
  light(
    "target",
    (inHand ? movesOf(rules, position, inHand) : []).map((move) => topOf(pileOf(move))),
  );
  light("takes-it", inPlay.filter((card) => related && rules.fits[related].includes(card)).map(cardElement));
  light("fits-it", inPlay.filter((card) => related && rules.fits[card].includes(related)).map(cardElement));
  light("movable", movable.map(cardElement));
  light("advised", advice ? [...group(cardOf(advice)), topOf(pileOf(advice))] : []);
  for (const pressed of table.querySelectorAll("[aria-pressed]")) pressed.removeAttribute("aria-pressed");
  if (selected) cardElement(selected)?.setAttribute("aria-pressed", "true");
  const path = advice && !dragged ? arrowPath(advice) : "";
  for (const line of [outline, shaft]) if (line.getAttribute("d") !== path) line.setAttribute("d", path);
}

/** A bowed arrow from a card's nearer edge, clear of its rank, to its target. @param {string} move */
function arrowPath(move) {
  const { position } = current();
  const source = pileHolding(position, cardOf(move));
  if (!source) return "";
  const { cardWidth, cardHeight, glyph } = layout;
  const from = spotOf(cardOf(move), source);
  const to = spotOf(cardsIn(position, pileOf(move)).at(-1), pileOf(move));
  const [x1, y1] = [from.x + (to.x < from.x ? -2 : cardWidth), from.y + glyph * 0.8];
  const [x2, y2] = [to.x + cardWidth / 2, to.y + cardHeight * 0.58];
  const bow = x2 > x1 ? -0.16 : 0.16;
  const [cx, cy] = [(x1 + x2) / 2 + (y2 - y1) * bow, (y1 + y2) / 2 - (x2 - x1) * bow];
  const heading = Math.atan2(y2 - cy, x2 - cx);
  const barb = (/** @type {number} */ turn) =>
    `${x2 - Math.cos(heading + turn) * glyph * 0.8} ${y2 - Math.sin(heading + turn) * glyph * 0.8}`;
  return `M${x1} ${y1}Q${cx} ${cy} ${x2} ${y2}M${barb(0.55)}L${x2} ${y2}L${barb(-0.55)}`;
}
