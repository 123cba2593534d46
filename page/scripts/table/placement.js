/** Turns a position into a list of cards to draw: where each lies, and what it is called. */

import { COLUMNS, cardsIn, FOUNDATIONS, RESERVE } from "../rules/position.js";
import { counted, fullName, SUIT_NAMES } from "../words.js";
import { fanOut, fanReserve, leastOfLastCard } from "./layout.js";

/** @import {Position} from "../rules/position.js" */
/** @import {Layout} from "./layout.js" */

/**
 * @typedef {object} Placement
 * @property {string} key The card, or for a face-down one its column and depth.
 * @property {string | null} label Null for a face-down card, which stays unnamed.
 * @property {string} [revealed] A face-down card that can be read.
 * @property {number} x From the pile's corner.
 * @property {number} y
 * @property {{glyph: number, pad: number} | null} tight The index size, if the card is covered.
 * @property {number} [height] Set if the pile has no room for all of the card.
 * @property {number} dealt Its turn in the deal.
 *
 * @typedef {{label: string, cards: Placement[], scrolls: boolean}} PilePlan
 */

/** @param {string} pile */
export function pileName(pile) {
  if (pile === RESERVE) return "reserve";
  return pile[0] === "F" ? `${SUIT_NAMES[pile[1]]} foundation` : `column ${pile}`;
}

/**
 * @param {Layout} layout
 * @param {Position} position
 * @param {string} pile
 * @param {string[]} revealed
 * @returns {PilePlan}
 */
function planColumn(layout, position, pile, revealed) {
  const column = Number(pile);
  const { cards } = position.columns[column - 1];
  const names = position.columns[column - 1].hidden.map((card) => revealed.find((each) => each === card));
  const [hidden, read] = [names.length, names.filter(Boolean).length];
  const fan = fanOut(layout, layout.piles[pile].height, hidden - read, cards.length + read);
  const yAt = (/** @type {number} */ depth) =>
    names.slice(0, depth).reduce((y, name) => y + (name ? fan.face : fan.back), 0);
  // By hand, rows go down until every column has a face-up card; the rest follow, row by row.
  const turn = (/** @type {number} */ depth) => (depth <= hidden ? depth : 6 + depth - hidden) * 7 + column;
  const backs = names.map((name, depth) => ({
    key: `${pile}:${depth}${name ?? ""}`,
    label: null,
    revealed: name,
    x: 0,
    y: yAt(depth),
    tight: name ? fan : null,
    dealt: turn(depth),
  }));
  const faces = cards.map((card, index) => ({
    key: card,
    label: `${fullName(card)}, column ${pile}, ${index + 1} of ${cards.length}`,
    x: 0,
    y: yAt(hidden) + index * fan.face,
    tight: index < cards.length - 1 ? fan : null,
    dealt: turn(hidden + index),
  }));
  const counts = `${hidden ? `${hidden} face down, ` : ""}${cards.length} face up`;
  const label = `${pileName(pile)}, ${hidden + cards.length > 0 ? counts : "empty"}`;
  return { label, cards: [...backs, ...faces], scrolls: fan.scrolls };
}

/**
 * @param {Layout} layout
 * @param {string[]} reserve
 * @param {number} size
 * @returns {PilePlan}
 */
function planReserve(layout, reserve, size) {
  const fan = fanReserve(layout, Math.max(size, reserve.length, 2));
  const cards = reserve.map((card, index) => {
    const above = reserve.length - 1 - index;
    const [row, isInSecondFile] = [index % fan.perFile, index >= fan.perFile];
    // A file that goes on in the next ends in a strip: only the live card shows its face.
    const isStrip = reserve.length > fan.perFile && !isInSecondFile;
    return {
      key: card,
      label: `${fullName(card)}, reserve, ${above === 0 ? "on top" : `under ${counted(above, "card")}`}`,
      x: isInSecondFile ? layout.piles[RESERVE].width - layout.cardWidth : row * fan.dx,
      y: row * fan.dy,
      height: isStrip ? Math.min(layout.cardHeight, (fan.perFile - row) * fan.dy + 2) : undefined,
      tight: above > 0 ? fan : null,
      dealt: index - reserve.length,
    };
  });
  return { label: `reserve, ${counted(reserve.length, "card")}`, cards, scrolls: false };
}

/**
 * @param {Position} position
 * @param {string} pile
 * @returns {PilePlan}
 */
function planFoundation(position, pile) {
  const name = pileName(pile);
  const cards = cardsIn(position, pile).map((card) => ({
    key: card,
    label: `${fullName(card)}, ${name}`,
    x: 0,
    y: 0,
    tight: null,
    dealt: 0,
  }));
  return { label: `${name}, ${counted(cards.length, "card")}`, cards, scrolls: false };
}

/**
 * Shortens the cards that would reach past the foot of their pile. In one that scrolls, the last card
 * takes only a small share of the view.
 * @param {Layout} layout
 * @param {number} room
 * @param {PilePlan} [plan]
 */
function shorten(layout, room, plan) {
  if (!plan?.cards.length) return;
  const least = leastOfLastCard(layout);
  const shows = plan.scrolls ? Math.min(Math.max(room / 6, least), layout.cardHeight) : least;
  const foot = Math.max(room, plan.cards[plan.cards.length - 1].y + shows);
  for (const card of plan.cards) {
    if (card.y + (card.height ?? layout.cardHeight) > foot) card.height = foot - card.y;
  }
}

/**
 * @param {Layout} layout
 * @param {Position} position
 * @param {number} reserveSize
 * @param {string[]} revealed
 */
export function planTable(layout, position, reserveSize, revealed = []) {
  const plans = new Map([[RESERVE, planReserve(layout, position.reserve, reserveSize)]]);
  for (const pile of COLUMNS) plans.set(pile, planColumn(layout, position, pile, revealed));
  for (const pile of FOUNDATIONS) plans.set(pile, planFoundation(position, pile));
  for (const pile of [RESERVE, ...COLUMNS]) shorten(layout, layout.piles[pile].height, plans.get(pile));
  return plans;
}
