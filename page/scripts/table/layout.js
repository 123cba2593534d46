/** Where everything goes, in pixels, for a table of a given size. Arithmetic only. */

import { COLUMNS, FOUNDATIONS, RESERVE } from "../rules/position.js";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {object} Layout
 * @property {boolean} wide Whether the foundations and the reserve stand at the sides.
 * @property {boolean} short Whether there is no height to spare.
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} glyph The height of a rank and suit where there is room.
 * @property {number} smallestGlyph The least that it may shrink to.
 * @property {number} strip How much of a covered card shows where there is room.
 * @property {Record<string, Box>} piles
 *
 * @typedef {object} Space
 * @property {number} width
 * @property {number} height What is free now.
 * @property {number} fullHeight With no message below the table. It sizes the cards, so they never jump.
 * @property {number} reserve How many cards the reserve starts with.
 * @property {boolean} leftHanded
 * @property {number} text How much larger than usual the page's text is.
 * @property {boolean} isLargePrint
 */

const CARD_SHAPE = 1.4;
const SMALLEST_GLYPH = 11;
const SMALLEST_LARGE_GLYPH = 16;
/** The tightest strip is this much deeper than its rank and suit. */
const TIGHTEST_PADDING = 4;
const SCROLLING_STRIP = 20;
const TIGHTEST_BACK = 3;
const CAPTION_HEIGHT = 20;
const SHORT_CAPTION_HEIGHT = 14;
const RESERVE_GAP = 4;
/** The height that holds a reserve in large print, and a message under it. */
const ONE_LARGE_FILE = 520;
const SHORT_TABLE = 420;
const SQUAT_ROW = 44;

/** @type {(value: number, low: number, high: number) => number} */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * Small cards give more of themselves to the index.
 * @param {number} width
 * @param {boolean} isLargePrint
 */
function cardSize(width, isLargePrint) {
  const cardWidth = Math.floor(width);
  const usual = Math.min(cardWidth * 0.3, Math.max(9 + cardWidth * 0.105, cardWidth * 0.19));
  const glyph = Math.max(
    SMALLEST_GLYPH,
    Math.round(isLargePrint ? Math.min(cardWidth * 0.36, usual * 1.6) : usual),
  );
  const smallestGlyph = isLargePrint ? Math.min(glyph, SMALLEST_LARGE_GLYPH) : SMALLEST_GLYPH;
  return {
    cardWidth,
    cardHeight: cardWidth * CARD_SHAPE,
    glyph,
    smallestGlyph,
    strip: Math.round(glyph * 1.56),
  };
}

/**
 * @param {Space} space
 * @returns {Layout}
 */
function wideLayout({ width, height, fullHeight, reserve, leftHanded, text, isLargePrint }) {
  const short = fullHeight < SHORT_TABLE;
  const sides = reserve ? 2 : 1;
  // The reserve never scrolls, so where large print cannot fit in one file it takes two.
  const secondFile = reserve && isLargePrint && fullHeight < ONE_LARGE_FILE ? 1 : 0;
  const byHeight = Math.max(Math.min(fullHeight / 5.2, 112), fullHeight / 6.4);
  const size = cardSize(Math.min(width / (7.9 + sides * 1.25 + secondFile), byHeight), isLargePrint);
  const { cardWidth, cardHeight } = size;
  const reserveWidth = reserve ? cardWidth + secondFile * (cardWidth + RESERVE_GAP) : 0;
  const spare = width - cardWidth * 8 - reserveWidth;
  const gap = Math.floor(Math.min(cardWidth * 0.17, spare / (8 + sides * 2)));
  const aisle = Math.floor(Math.min(cardWidth * 0.5, (spare - gap * 8) / sides));
  const span = cardWidth * 7 + gap * 6;
  const left = Math.round((spare - gap * 6 - aisle * sides) / 2);
  const leftSide = leftHanded ? cardWidth : reserveWidth;
  const first = left + (leftSide && leftSide + aisle);
  const top = Math.round(
    short
      ? SHORT_CAPTION_HEIGHT * text
      : Math.max(CAPTION_HEIGHT * text + 1, Math.min(fullHeight * 0.03, 28 * text)),
  );
  const room = height - top - 6;
  // On a short table a message lies under the columns alone, and the sides keep their height.
  const sideRoom = short ? fullHeight - top - 3 : room;
  const ends = [left, first + span + aisle];
  const [reserveX, foundationX] = leftHanded ? ends.reverse() : ends;
  // Where four cards will not fit one above another, the foundations are drawn squat.
  const step = Math.floor(Math.min(cardHeight + Math.max(gap * 0.6, 4), (sideRoom + 4) / 4));

  /** @type {Record<string, Box>} */
  const piles = {};
  piles[RESERVE] = { x: reserveX, y: top, width: reserveWidth, height: sideRoom };
  for (const [index, pile] of COLUMNS.entries()) {
    piles[pile] = { x: first + index * (cardWidth + gap), y: top, width: cardWidth, height: room };
  }
  for (const [index, pile] of FOUNDATIONS.entries()) {
    piles[pile] = {
      x: foundationX,
      y: top + index * step,
      width: cardWidth,
      height: Math.min(cardHeight, step - 4),
    };
  }
  return { ...size, wide: true, short, piles };
}

/**
 * @param {Space} space
 * @returns {Layout}
 */
function uprightLayout({ width, height, fullHeight, reserve, leftHanded, text, isLargePrint }) {
  const gap = Math.max(3, Math.floor(width / 90));
  const size = cardSize(Math.min((width - gap * 8) / 7, fullHeight / (reserve ? 8.6 : 7)), isLargePrint);
  const { cardWidth, cardHeight } = size;
  const span = cardWidth * 7 + gap * 6;
  const left = Math.round((width - span) / 2);
  const xOf = (/** @type {number} */ index) => left + index * (cardWidth + gap);
  const margin = Math.round(clamp(fullHeight / 56, 6, 18));
  // On a small phone, two rows of whole cards would leave the columns too little.
  const rowHeight =
    reserve && fullHeight < 12 * cardWidth
      ? Math.min(cardHeight, Math.max(SQUAT_ROW, cardWidth))
      : cardHeight;
  const row = Math.round(rowHeight) + margin;
  const top = row * (reserve ? 2 : 1) + Math.round(CAPTION_HEIGHT * text);

  /** @type {Record<string, Box>} */
  const piles = { [RESERVE]: { x: left, y: margin + row, width: span, height: rowHeight } };
  for (const [index, pile] of COLUMNS.entries()) {
    piles[pile] = { x: xOf(index), y: top, width: cardWidth, height: height - top - 6 };
  }
  for (const [index, pile] of FOUNDATIONS.entries()) {
    piles[pile] = { x: xOf(index + (leftHanded ? 0 : 3)), y: margin, width: cardWidth, height: rowHeight };
  }
  // Upright phones have height to spare, and fingers like a deeper strip.
  return {
    ...size,
    strip: Math.max(size.strip, Math.round(clamp(fullHeight / 25, 24, Math.max(32, cardWidth * 0.42)))),
    wide: false,
    short: false,
    piles,
  };
}

/** @param {Space} space */
export const layOut = (space) =>
  space.width > space.fullHeight * 1.05 ? wideLayout(space) : uprightLayout(space);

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
 * How the reserve fans out. It never scrolls, and its spacing holds still as it is played.
 * @param {Layout} layout
 * @param {number} size How many cards it starts with.
 */
export function fanReserve(layout, size) {
  const { width, height } = layout.piles[RESERVE];
  if (!layout.wide) {
    const step = Math.floor((width - layout.cardWidth) / (size - 1));
    return {
      dx: step,
      dy: 0,
      perFile: size,
      glyph: clamp(Math.floor(step * 0.66), SMALLEST_GLYPH, layout.glyph),
      pad: layout.glyph * 0.28,
    };
  }
  const perFile = width > layout.cardWidth ? Math.ceil(size / 2) : size;
  const needed = layout.cardHeight + (perFile - 1) * (layout.smallestGlyph + TIGHTEST_PADDING);
  const { face, glyph, pad } = fanOut(layout, Math.max(height, needed), 0, perFile);
  return { dx: 0, dy: face, perFile, glyph, pad };
}
