/** Where every pile goes, in pixels, for a table of a given size. Arithmetic only. */

import { FOUNDATIONS, RESERVE, WASTE } from "../rules/position.js";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {object} Layout
 * @property {boolean} wide Whether the other piles stand at the sides of the columns, and not above them.
 * @property {boolean} short Whether there is no height to spare.
 * @property {boolean} leftHanded
 * @property {boolean} hasScoreLine Whether the top row leaves no corner for the score, which gets a line above it.
 * @property {number} cardWidth
 * @property {number} cardHeight
 * @property {number} glyph The height of a rank and suit where there is room.
 * @property {number} smallestGlyph The least that it may shrink to.
 * @property {number} strip How much of a covered card shows where there is room.
 * @property {{x: number, width: number}} middle The stretch in which the columns stand.
 * @property {Record<string, Box>} piles
 *
 * @typedef {object} Furniture The piles that a game has, besides the foundations.
 * @property {string[]} columns
 * @property {string[]} cells
 * @property {string[]} talon The stock and the waste.
 * @property {number} reserve How many cards the reserve starts with.
 *
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height What is free now.
 * @property {number} fullHeight With no message below the table. It sizes the cards, so they never jump.
 * @property {boolean} leftHanded
 * @property {number} text How much larger than usual the page's text is.
 * @property {boolean} isLargePrint
 *
 * @typedef {Furniture & Room} Space
 */

export const SMALLEST_GLYPH = 11;
/** The tightest strip is this much deeper than its rank and suit. */
export const TIGHTEST_PADDING = 4;
const CARD_SHAPE = 1.4;
const SMALLEST_LARGE_GLYPH = 16;
const CAPTION_HEIGHT = 20;
const SHORT_CAPTION_HEIGHT = 14;
const RESERVE_GAP = 4;
/** So few cards fit in one file on any table. */
const SMALL_RESERVE = 8;
const SHORT_TABLE = 420;
const SQUAT_ROW = 44;
/** Fewer columns get no larger cards: they are the taller for it, and the top row needs the width. */
const FEWEST_PLACES = 7;
/** Cards shrink for a top row of this many, as in FreeCell. Past that, the cells get a row of their own. */
const WIDEST_TOP_ROW = 8;

/** @type {(value: number, low: number, high: number) => number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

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
 * The columns, evenly over their stretch, or in its middle if they are too few to fill it.
 * @param {string[]} columns
 * @param {Box} area
 * @param {number} cardWidth
 * @returns {Record<string, Box>}
 */
function spreadColumns(columns, area, cardWidth) {
  const [free, gaps] = [area.width - cardWidth, columns.length - 1];
  const pitch = Math.floor(Math.min(free / gaps, cardWidth * 1.3));
  const first = area.x + Math.round((free - pitch * gaps) / 2);
  return Object.fromEntries(
    columns.map((pile, index) => [pile, { ...area, x: first + index * pitch, width: cardWidth }]),
  );
}

/** The reserve never scrolls, so where it cannot be read in one file it takes two. @param {Space} space */
function reserveFiles({ reserve, fullHeight, isLargePrint }) {
  if (reserve <= SMALL_RESERVE) return Math.min(reserve, 1);
  const strip = (isLargePrint ? SMALLEST_LARGE_GLYPH : SMALLEST_GLYPH) + TIGHTEST_PADDING;
  // Its caption and its last card; and, unless the table is short, a message under it.
  const besides = isLargePrint ? 280 : fullHeight < SHORT_TABLE ? 40 : 220;
  return fullHeight < (reserve - 1) * strip + besides ? 2 : 1;
}

/**
 * The foundations stand on one side. On the other, from the edge: stock and waste, cells, reserve.
 * @param {Space} space
 * @returns {Layout}
 */
function wideLayout(space) {
  const { width, height, fullHeight, columns, cells, talon, leftHanded, text, isLargePrint } = space;
  const short = fullHeight < SHORT_TABLE;
  const places = Math.max(columns.length, FEWEST_PLACES);
  const together = [...talon, ...cells];
  const files = (together.length > FOUNDATIONS.length ? [talon, cells] : [together]).filter(
    (file) => file[0],
  );
  const ofReserve = reserveFiles(space);
  const sides = files.length + ofReserve > 0 ? 2 : 1;
  const innerGaps = files.length + Math.min(ofReserve, 1) - (sides - 1);
  const secondFile = Math.max(ofReserve - 1, 0);
  const across = 7.9 + sides * 1.25 + secondFile + (places - FEWEST_PLACES + innerGaps) * 1.15;
  const byHeight = Math.max(Math.min(fullHeight / 5.2, 112), fullHeight / 6.4);
  const size = cardSize(Math.min(width / across, byHeight), isLargePrint);
  const { cardWidth, cardHeight } = size;
  const reserveWidth = ofReserve * cardWidth + secondFile * RESERVE_GAP;
  const spare = width - cardWidth * (places + 1 + files.length) - reserveWidth;
  const gaps = places - 1 + innerGaps;
  const gap = Math.floor(Math.min(cardWidth * 0.17, spare / (gaps + 2 + sides * 2)));
  const aisle = Math.floor(Math.min(cardWidth * 0.5, (spare - gap * (gaps + 2)) / sides));
  const span = cardWidth * places + gap * (places - 1);
  const left = Math.round((spare - gap * gaps - aisle * sides) / 2);
  const nearSide = files.length * cardWidth + reserveWidth + innerGaps * gap + (sides - 1) * aisle;
  const whole = nearSide + span + aisle + cardWidth;
  /** @type {(from: number, extent: number) => number} */
  const xOf = (from, extent) => left + (leftHanded ? whole - from - extent : from);
  const top = Math.round(
    short
      ? SHORT_CAPTION_HEIGHT * text
      : Math.max(CAPTION_HEIGHT * text + 1, Math.min(fullHeight * 0.03, 28 * text)),
  );
  const room = height - top - 6;
  // On a short table a message lies under the columns alone, and the sides keep their height.
  const sideRoom = short ? fullHeight - top - 3 : room;
  const middle = { x: xOf(nearSide, span), width: span };
  const piles = spreadColumns(columns, { ...middle, y: top, height: room }, cardWidth);

  /** @type {(file: string[], from: number) => void} */
  const standInFile = (file, from) => {
    const forFan = file.includes(WASTE) && file.length < FOUNDATIONS.length ? 1 : 0;
    // Where the cards will not fit one above another, they are drawn squat.
    const step = Math.floor(
      Math.min(cardHeight + Math.max(gap * 0.6, 4), (sideRoom + 4) / (file.length + forFan)),
    );
    let y = top;
    for (const pile of file) {
      const more = pile === WASTE ? forFan * step : 0;
      piles[pile] = {
        x: xOf(from, cardWidth),
        y,
        width: cardWidth,
        height: Math.min(cardHeight, step - 4) + more,
      };
      y += step + more;
    }
  };
  for (const [index, file] of files.entries()) standInFile(file, index * (cardWidth + gap));
  standInFile(FOUNDATIONS, whole - cardWidth);
  const reserveX = xOf(files.length * (cardWidth + gap), reserveWidth);
  piles[RESERVE] = { x: reserveX, y: top, width: reserveWidth, height: sideRoom };
  return { ...size, wide: true, short, leftHanded, hasScoreLine: false, middle, piles };
}

/**
 * The top row has stock, waste and cells at one end and the foundations at the other. The reserve lies below it.
 * @param {Space} space
 * @returns {Layout}
 */
function uprightLayout(space) {
  const { width, height, fullHeight, columns, cells, talon, reserve, leftHanded, text, isLargePrint } = space;
  const hasCellRow =
    talon.length + cells.length + FOUNDATIONS.length > Math.max(columns.length, WIDEST_TOP_ROW);
  const inCorner = talon.length + (hasCellRow ? 0 : cells.length);
  const places = Math.max(columns.length, FEWEST_PLACES, inCorner + FOUNDATIONS.length);
  const rows = 1 + Number(hasCellRow) + Math.min(reserve, 1);
  const gap = Math.max(3, Math.floor(width / 90));
  const byHeight = fullHeight / (7 + (rows - 1) * 1.6);
  const size = cardSize(Math.min((width - gap * (places + 1)) / places, byHeight), isLargePrint);
  const { cardWidth, cardHeight } = size;
  const pitch = cardWidth + gap;
  const span = places * pitch - gap;
  const left = Math.round((width - span) / 2);
  /** @type {(from: number, extent: number) => number} */
  const xOf = (from, extent) => left + (leftHanded ? span - from - extent : from);
  const margin = Math.round(clamp(fullHeight / 56, 6, 18));
  const caption = Math.round(CAPTION_HEIGHT * text);
  // On a small phone, several rows of whole cards would leave the columns too little.
  const rowHeight =
    rows > 1 && fullHeight < 12 * cardWidth
      ? Math.min(cardHeight, Math.max(SQUAT_ROW, cardWidth))
      : cardHeight;
  const row = Math.round(rowHeight) + margin;
  // An empty corner holds the score, and under it the reserve's caption.
  const hasScoreLine = inCorner > 0 || (reserve > 0 && rowHeight < SQUAT_ROW);
  const firstRow = hasScoreLine ? Math.max(margin, caption + 2) : margin;
  const lastRow = firstRow + (rows - 1) * row + (reserve && hasScoreLine ? Math.max(caption - margin, 0) : 0);
  const top = lastRow + row - margin + caption;
  const middle = { x: left, width: span };
  const piles = spreadColumns(columns, { ...middle, y: top, height: height - top - 6 }, cardWidth);

  /** Piles side by side, which read from the left for either hand. @type {(group: string[], place: number, y: number, more?: number) => void} */
  const standInRow = (group, place, y, more = 0) => {
    const x = xOf(place * pitch, (group.length + more) * pitch - gap);
    for (const [index, pile] of group.entries())
      piles[pile] = { x: x + index * pitch, y, width: cardWidth + more * pitch, height: rowHeight };
  };
  const forFan = talon.includes(WASTE) && inCorner + FOUNDATIONS.length < places ? 1 : 0;
  for (const [place, pile] of talon.entries())
    standInRow([pile], place, firstRow, pile === WASTE ? forFan : 0);
  standInRow(cells, hasCellRow ? 0 : talon.length + forFan, firstRow + (hasCellRow ? row : 0));
  standInRow(FOUNDATIONS, places - FOUNDATIONS.length, firstRow);
  const reserveWidth = Math.min(span, cardWidth + (reserve - 1) * Math.max(cardWidth * 0.6, 20));
  piles[RESERVE] = { x: xOf(0, reserveWidth), y: lastRow, width: reserveWidth, height: rowHeight };
  // Upright phones have height to spare, and fingers like a deeper strip.
  const deepest = Math.min(Math.max(32, cardWidth * 0.42), cardHeight * 0.6);
  const strip = Math.max(size.strip, Math.round(clamp(fullHeight / 25, 24, deepest)));
  return { ...size, strip, wide: false, short: false, leftHanded, hasScoreLine, middle, piles };
}

/** @param {Space} space */
export const layOut = (space) =>
  space.width > space.fullHeight * 1.05 ? wideLayout(space) : uprightLayout(space);
