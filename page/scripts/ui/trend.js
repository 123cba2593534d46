/** A small chart of the win rate over the latest games. */

import { html, svg } from "../dom.js";
import { isWin } from "../game/statistics.js";
import { counted } from "../words.js";

/** @import {Result} from "../game/statistics.js" */

const GAMES_SHOWN = 40;
const WINDOW = 10;
const RATES = [1, 0.5, 0];
const PLOT = { left: 6, right: 312, top: 10, bottom: 130 };

/** @param {number} rate */
const yOf = (rate) => PLOT.bottom - rate * (PLOT.bottom - PLOT.top);

/** @param {Result[]} decided Oldest first. */
export function trendChart(decided) {
  if (decided.length < 2)
    return html("p", { class: "aside blank" }, "The trend appears after two finished games.");
  const first = Math.max(0, decided.length - GAMES_SHOWN);
  const points = decided.slice(first).map((result, index, shown) => {
    const recent = decided.slice(Math.max(0, first + index + 1 - WINDOW), first + index + 1);
    const x = PLOT.left + (index * (PLOT.right - PLOT.left)) / (shown.length - 1);
    return { x, rate: recent.filter(isWin).length / recent.length, won: isWin(result) };
  });
  const line = `M${points.map(({ x, rate }) => `${x} ${yOf(rate)}`).join("L")}`;
  const [from, to] = [points[0], points[points.length - 1]].map(({ rate }) => Math.round(rate * 100));
  const label = `Win rate went from ${from}% to ${to}% over the last ${counted(points.length, "game")}`;
  const grid = RATES.map((rate) =>
    svg("path", { class: "grid", d: `M${PLOT.left} ${yOf(rate)}H${PLOT.right}` }),
  );
  const scale = RATES.map((rate) => html("span", {}, `${rate * 100}%`));
  const chart = svg(
    "svg",
    { class: "trend", viewBox: "0 0 320 152", role: "img", "aria-label": label },
    ...grid,
    svg("path", { class: "area", d: `${line}V${PLOT.bottom}H${PLOT.left}Z` }),
    svg("path", { class: "line", d: line }),
    ...points.map(({ x, won }) => svg("circle", { class: won ? "won" : "lost", cx: x, cy: 144, r: 2.4 })),
  );
  const caption = `Wins in each run of ${WINDOW} games. A full dot is a win.`;
  const labels = html("div", { class: "scale", "aria-hidden": "true" }, ...scale);
  return html(
    "figure",
    {},
    html("div", { class: "chart" }, labels, chart),
    html("figcaption", { class: "aside" }, caption),
  );
}
