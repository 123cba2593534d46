/** Ranks and suits as paths: a font would differ by device, and phones turn ♥ into an emoji. */

/** Filled outlines, 20 units high, centred on the origin. @type {Record<string, string>} */
const SUIT_PATHS = {
  C: "M0-10a4.6 4.6 0 0 1 3.3 7.8A4.6 4.6 0 1 1 1 4c.1 2.8.9 4.6 2.7 6h-7.4C-1.9 8.6-1.1 6.8-1 4a4.6 4.6 0 1 1-2.3-6.2A4.6 4.6 0 0 1 0-10Z",
  D: "M0-10Q3.5-4.5 8.2 0 3.5 4.5 0 10-3.5 4.5-8.2 0-3.5-4.5 0-10Z",
  H: "M0 9.8C-3 5.6-9.6 1.2-9.6-4c0-3.4 2.3-5.4 4.9-5.4C-2.5-9.4-.7-8 0-5.7.7-8 2.5-9.4 4.7-9.4c2.6 0 4.9 2 4.9 5.4C9.6 1.2 3 5.6 0 9.8Z",
  S: "M0-10C3-5.8 9-2.4 9 2.2 9 5 7 6.6 4.8 6.6 3.2 6.6 1.8 5.8 1 4.4 1.1 7 1.9 8.7 3.6 10h-7.2C-1.9 8.7-1.1 7-1 4.4-1.8 5.8-3.2 6.6-4.8 6.6-7 6.6-9 5-9 2.2-9-2.4-3-5.8 0-10Z",
};

/** Centre lines to be stroked, in a box 20 units high. @type {Record<string, string>} */
const RANK_PATHS = {
  A: "M.8 19 7 1l6.2 18M3 13.4h8",
  2: "M1.8 5.6C1.8-.4 12.2-.6 12.2 5.8 12.2 10 6 13.5 1.8 19h10.8",
  3: "M2 4.4C3.6-.6 11.8 0 11.8 5.3c0 2.9-2.4 4.3-5.4 4.3 3.4 0 6 1.6 6 4.7 0 5.9-9.4 6.3-10.9 1.1",
  4: "M10.2 19V1L1 14h12.4",
  5: "M11.6 1H3.4l-1 8.6c3.6-3.4 10-2 10 3.6 0 6.8-9 7.6-10.7 2.6",
  6: "M11.4 3C8-1 1.5.6 1.5 11v2.5a5.5 5.5 0 0 0 11 0 5.5 5.5 0 0 0-11 0",
  7: "M1.5 1h11L5 19",
  8: "M7 9.4A4.7 4.2 0 0 0 7 1a4.7 4.2 0 0 0 0 8.4A5.5 4.8 0 0 1 7 19a5.5 4.8 0 0 1 0-9.6",
  9: "M2.6 17C6 21 12.5 19.4 12.5 9V6.5a5.5 5.5 0 0 0-11 0 5.5 5.5 0 0 0 11 0",
  T: "M.6 3.4 3.6 1v18M13.4 1C7.2 1 7.2 19 13.4 19s6.2-18 0-18",
  J: "M6 1h5v12.6c0 7-9 7-9 .8",
  Q: "M7 1C-1.4 1-1.4 19 7 19S15.4 1 7 1M8 13.8l5.6 5.6",
  K: "M2 1v18M12.4 1 2 12m4-3.8L13 19",
};

/**
 * One suit sign, centred on a point, as SVG markup.
 * @param {string} suit
 * @param {number} x
 * @param {number} y
 * @param {number} height
 */
export function pip(suit, x, y, height, upsideDown = false) {
  const scale = (upsideDown ? -height : height) / 20;
  return `<path transform="translate(${x} ${y}) scale(${scale})" d="${SUIT_PATHS[suit]}"/>`;
}

/** @param {string} suit */
export function suitGlyph(suit) {
  return `<svg class="card-suit" viewBox="-10 -10 20 20" aria-hidden="true"><path d="${SUIT_PATHS[suit]}"/></svg>`;
}

/** @param {string} rank */
export function rankGlyph(rank) {
  const box = `-.5 -.5 ${rank === "T" ? 20.5 : 15} 21`;
  return `<svg class="card-rank" viewBox="${box}" aria-hidden="true"><path d="${RANK_PATHS[rank]}"/></svg>`;
}
