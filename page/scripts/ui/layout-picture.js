/** A game's opening layout as a small picture. It can draw options that no pack could deal, too. */

import { svg } from "../dom.js";

/** @typedef {{shape: number[][], reserve: number, cells: number, stockSize: number, hasWaste: boolean}} Layout */

const [WIDTH, HEIGHT, MARGIN] = [100, 80, 5];
const FOUNDATIONS = 4;
/** In card places. */
const [FEWEST_PLACES, GAP] = [7, 0.4];
const WIDEST_STEP = 4.6;

/** @type {(count: number, kind: string) => string[]} */
const several = (count, kind) => Array(count).fill(kind);

/** @param {Layout} layout */
export function layoutPicture({ shape, reserve, cells, stockSize, hasWaste }) {
  const aside = [
    ...several(+(stockSize > 0), "down"),
    ...several(+hasWaste, "up"),
    ...several(cells, "cell"),
  ];
  const indent = reserve ? 1 + GAP : 0;
  const places = Math.max(FEWEST_PLACES, indent + shape.length, aside.length + GAP + FOUNDATIONS);
  const pitch = (WIDTH - 2 * MARGIN) / places;
  const [width, height] = [0.82 * pitch, 1.1 * pitch];
  const columnsTop = MARGIN + height + 3;

  /** @type {(kind: string, place: number, y: number) => SVGElement} */
  const card = (kind, place, y) =>
    svg("rect", { class: kind, x: MARGIN + (place + 0.09) * pitch, y, width, height, rx: 1.3 });
  /** @param {number} count */
  const stepFor = (count) =>
    Math.min(WIDEST_STEP, (HEIGHT - MARGIN - columnsTop - height) / Math.max(1, count - 1));
  /** @type {(kinds: string[], place: number, step: number) => SVGElement[]} */
  const pile = (kinds, place, step) => kinds.map((kind, row) => card(kind, place, columnsTop + row * step));

  const step = stepFor(Math.max(...shape.map(([down, up]) => down + up)));
  const first = indent + (places - indent - shape.length) / 2;
  return svg(
    "svg",
    { class: "layout-picture", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    ...aside.map((kind, place) => card(kind, place, MARGIN)),
    ...several(FOUNDATIONS, "home").map((kind, at) => card(kind, places - FOUNDATIONS + at, MARGIN)),
    ...pile(several(reserve, "spare"), 0, stepFor(reserve)),
    ...shape.flatMap(([down, up], at) =>
      pile([...several(down, "down"), ...several(up, "up")], first + at, step),
    ),
  );
}
