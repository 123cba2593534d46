/** Puts a card's face together: the index in its top strip, and pips or a figure below. */

import { courtFigure } from "./courts.js";
import { pip, rankGlyph, suitGlyph } from "./glyphs.js";

const FACE_HEIGHT = 108;
const PIP_HEIGHT = 19.5;
const PIP_TOP = 15;
const PIP_SPAN = 73;

/**
 * How far down, from 0 to 1, the pips stand at both sides and in the middle.
 * @type {Record<string, {sides: number[], middle: number[]}>}
 */
const PIP_ROWS = {
  2: { sides: [], middle: [0.08, 0.92] },
  3: { sides: [], middle: [0, 0.5, 1] },
  4: { sides: [0.08, 0.92], middle: [] },
  5: { sides: [0.04, 0.96], middle: [0.5] },
  6: { sides: [0, 0.5, 1], middle: [] },
  7: { sides: [0, 0.5, 1], middle: [0.25] },
  8: { sides: [0, 0.5, 1], middle: [0.25, 0.75] },
  9: { sides: [0, 1 / 3, 2 / 3, 1], middle: [0.5] },
  T: { sides: [0, 1 / 3, 2 / 3, 1], middle: [1 / 6, 5 / 6] },
};

/** @param {string} suit */
function ace(suit) {
  return `
    <g fill="none" stroke="#c9a24c" stroke-linecap="round">
      <circle cx="50" cy="48" r="35" stroke-width=".9"/>
      <circle cx="50" cy="48" r="39" stroke-width="1.7" stroke-dasharray="0 5.105"/>
    </g>${pip(suit, 50, 48, 44)}`;
}

/**
 * @param {string} rank
 * @param {string} suit
 */
function pips(rank, suit) {
  const { sides, middle } = PIP_ROWS[rank];
  const at = (/** @type {number} */ x) => (/** @type {number} */ down) =>
    pip(suit, x, PIP_TOP + down * PIP_SPAN, PIP_HEIGHT, down > 0.5);
  const all = [...sides.map(at(26)), ...sides.map(at(74)), ...middle.map(at(50))];
  return `<g class="card-pips">${all.join("")}</g><g class="card-emblem">${pip(suit, 50, 52, 66)}</g>`;
}

/**
 * Draws a card such as "5C" into an element of class `card`.
 * @template {Element} E
 * @param {E} element
 * @param {string} card
 */
export function drawCard(element, [rank, suit]) {
  const face = rank === "A" ? ace(suit) : (courtFigure(rank, suit) ?? pips(rank, suit));
  element.classList.add(`suit-${suit}`);
  element.innerHTML =
    `<span class="card-index">${rankGlyph(rank)}${suitGlyph(suit)}</span>` +
    `<svg class="card-face" viewBox="0 0 100 ${FACE_HEIGHT}" aria-hidden="true">${face}</svg>`;
  return element;
}
