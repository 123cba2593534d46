/** How the cards of one pile spread out in the room that the layout gives it. Arithmetic only. */

import { RESERVE, WASTE } from "../rules/position.js";
import { clamp, SMALLEST_GLYPH, TIGHTEST_PADDING } from "./layout.js";

/** @import {Layout} from "./layout.js" */

const SCROLLING_STRIP = 20;
const TIGHTEST_BACK = 3;
const WASTE_SHOWN = 3;
/** What a rank needs with its suit below it. */
const NARROWEST_EDGE = 16;

/** How much of a pile's last card always shows. @param {Pick<Layout, "cardHeight" | "glyph">} layout */
export const leastOfLastCard = ({ cardHeight, glyph }) => Math.max(cardHeight / 3, glyph * 1.56);

/**
 * How one pile fans out downward. Face-down cards tighten first, then face-up ones, then the last
 * card gives up most of its height, and a pile that would become unreadable scrolls instead.
 * @param {Layout} layout
 * @param {number} height
 * @param {number} hidden
 * @param {number} faceUp
 */
export function fanOut({ cardWidth, cardHeight, glyph, smallestGlyph, strip }, height, hidden, faceUp) {
  const tightest = smallestGlyph + TIGHTEST_PADDING;
  const room = height - cardHeight;
  const covered = Math.max(faceUp - 1, 0);
  const back = Math.floor(
    clamp((room - covered * strip) / (hidden || 1), TIGHTEST_BACK, 3 + cardWidth * 0.1),
  );
  const fitting = Math.min(strip, Math.floor((room - hidden * back) / (covered || 1)));
  const scrolls = hidden * back + covered * tightest > height - leastOfLastCard({ cardHeight, glyph });
  const face = Math.max(scrolls ? Math.min(strip, SCROLLING_STRIP) : fitting, tightest);
  const tightGlyph = clamp(Math.floor(face / 1.36), smallestGlyph, glyph);
  return { back, face, scrolls, glyph: tightGlyph, pad: Math.min(glyph * 0.28, (face - tightGlyph) / 2) };
}

/**
 * The index of a card that shows only its left edge.
 * @param {Layout} layout
 * @param {number} edge
 */
const edgeIndex = ({ glyph }, edge) => ({
  glyph: clamp(Math.floor(edge * 0.66), SMALLEST_GLYPH, glyph),
  pad: glyph * 0.28,
  edge,
});

/**
 * How the reserve fans out. It never scrolls, and its spacing holds still as it is played.
 * @param {Layout} layout
 * @param {number} size How many cards it starts with.
 */
export function fanReserve(layout, size) {
  const { width, height } = layout.piles[RESERVE];
  if (!layout.wide) {
    const step = Math.floor((width - layout.cardWidth) / (size - 1));
    return { dx: step, dy: 0, perFile: size, ...edgeIndex(layout, step) };
  }
  const perFile = width > layout.cardWidth ? Math.ceil(size / 2) : size;
  const needed = layout.cardHeight + (perFile - 1) * (layout.smallestGlyph + TIGHTEST_PADDING);
  const { face, glyph, pad } = fanOut(layout, Math.max(height, needed), 0, perFile);
  return { dx: 0, dy: face, perFile, glyph, pad };
}

/** How the waste fans out, and how many of its top cards there is room to show. @param {Layout} layout */
export function fanWaste(layout) {
  const { wide, cardWidth, cardHeight, glyph, strip } = layout;
  const { width, height } = layout.piles[WASTE];
  const step = wide ? strip : Math.max(Math.floor(cardWidth * 0.43), NARROWEST_EDGE);
  const spare = wide ? height - cardHeight * 0.75 : width - cardWidth;
  const shown = clamp(1 + Math.floor(spare / step), 1, WASTE_SHOWN);
  if (wide) return { dx: 0, dy: step, shown, glyph, pad: glyph * 0.28 };
  return { dx: step, dy: 0, shown, ...edgeIndex(layout, step) };
}
