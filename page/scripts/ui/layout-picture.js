/** A game's opening layout as a small picture. It can draw options that no pack could deal, too. */

import { svg } from "../dom.js";

/** @typedef {{shape: number[][], reserve: number, cells: number, stockSize: number, hasWaste: boolean}} Layout */

const [WIDTH, HEIGHT, MARGIN] = [100, 80, 5];
const FOUNDATIONS = 4;
/** In card places. */
const [FEWEST_PLACES, GAP] = [7, 0.4];
const WIDEST_STEP = 4.6;
/** The radius of a card's corners. */
const R = 1.3;

/** @param {Layout} layout */
export function layoutPicture({ shape, reserve, cells, stockSize, hasWaste }) {
  const firstCell = Number(stockSize > 0) + Number(hasWaste);
  const indent = reserve ? 1 + GAP : 0;
  const places = Math.max(FEWEST_PLACES, indent + shape.length, firstCell + cells + GAP + FOUNDATIONS);
  const pitch = (WIDTH - 2 * MARGIN) / places;
  const [across, height] = [0.82 * pitch - 2 * R, 1.1 * pitch];
  const columnsTop = MARGIN + height + 3;
  // One path for each kind of card, since the list of games would otherwise have a thousand elements.
  const paths = { home: "", cell: "", spare: "", down: "", up: "" };

  /** The run's outline, and the top edge of each later card. @type {(kind: keyof typeof paths, place: number, count?: number, y?: number, step?: number) => void} */
  function draw(kind, place, count = 1, y = MARGIN, step = 0) {
    const top = `q0 -${R} ${R} -${R}h${across}q${R} 0 ${R} ${R}`;
    const rest = `v${height + (count - 1) * step - 2 * R}q0 ${R} -${R} ${R}h-${across}q-${R} 0 -${R} -${R}z`;
    for (let row = 0; row < count; row++)
      paths[kind] += `M${MARGIN + (place + 0.09) * pitch} ${y + row * step + R}${top}${row ? "" : rest}`;
  }

  /** @param {number} count */
  const stepFor = (count) =>
    Math.min(WIDEST_STEP, (HEIGHT - MARGIN - columnsTop - height) / Math.max(1, count - 1));

  if (stockSize > 0) draw("down", 0);
  if (hasWaste) draw("up", 1);
  for (let at = 0; at < cells; at++) draw("cell", firstCell + at);
  for (let at = 1; at <= FOUNDATIONS; at++) draw("home", places - at);
  draw("spare", 0, reserve, columnsTop, stepFor(reserve));
  const step = stepFor(Math.max(...shape.map(([down, up]) => down + up)));
  const first = indent + (places - indent - shape.length) / 2;
  for (const [at, [down, up]] of shape.entries()) {
    draw("down", first + at, down, columnsTop, step);
    draw("up", first + at, up, columnsTop + down * step, step);
  }
  return svg(
    "svg",
    { class: "layout-picture", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    ...Object.entries(paths).map(([kind, d]) => d && svg("path", { class: kind, d })),
  );
}
