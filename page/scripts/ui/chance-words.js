/** Chances and named mistakes in words. A chance is an estimate, so it is rounded, and never called certain. */

import { config } from "../config.js";
import { DEAL } from "../rules/cards.js";
import { describe } from "../rules/moves.js";

/** @import {Rules} from "../config.js" */

/** @typedef {"about as good" | "weaker" | "much weaker"} Grade */

const STEP = 5;
/** The estimates cannot tell moves apart that are closer than this. */
const SMALL_GAP = 0.05;
const LARGE_GAP = 0.2;
/** A slim chance can be thrown away by less than a small gap. */
const LEAST_GAP = 0.025;

/** A move as the subject of a sentence. @type {typeof describe} */
export const nameOf = (position, move) =>
  move === DEAL ? "a deal from the stock" : describe(position, move);

/** "60%", "under 5%" or "over 95%". @param {number} chance */
export function percent(chance) {
  const rounded = Math.round((100 * chance) / STEP) * STEP;
  return rounded < STEP ? `under ${STEP}%` : rounded > 100 - STEP ? `over ${100 - STEP}%` : `${rounded}%`;
}

/** "about 60%", for a sentence. @param {number} chance */
export const roughly = (chance) => percent(chance).replace(/^\d/, "about $&");

/** How a chance stands beside that of the hint's move. @type {(chance: number, best: number) => Grade} */
export function gradeOf(chance, best) {
  const [gap, isHalved] = [best - chance, chance < best / 2];
  if (gap < (isHalved ? LEAST_GAP : SMALL_GAP)) return "about as good";
  return gap >= LARGE_GAP || (isHalved && gap >= SMALL_GAP) ? "much weaker" : "weaker";
}

/** @type {(before: number, cost: number) => boolean} */
export const isCostly = (before, cost) => gradeOf(before - cost, before) !== "about as good";

/**
 * A move's chance beside the hint's, or nothing where the game's chances are not measured.
 * @type {(rules: Rules, chance: number, best: number) => string}
 */
export function chancesInWords({ hasChances }, chance, best) {
  if (!hasChances) return "";
  return percent(chance) === percent(best) || chance > best
    ? `Your chance to win after it: ${roughly(chance)}.`
    : `Your chance to win after it: ${roughly(chance)}. After the hint: ${roughly(best)}.`;
}

/** The address of a mistake's example. @type {(rules: Rules, pattern: string) => string} */
export function exampleOf({ namedId }, pattern) {
  // House rules can bring a mistake that their named game has no example of.
  const games = config.examples[pattern];
  return `rules/${games.includes(namedId) ? namedId : games[0]}/#${pattern}`;
}

/**
 * The part of a message that names a mistake, gives its check, and leads to its example.
 * @param {Rules} rules
 * @param {string | null | undefined} pattern
 * @returns {Pick<import("./panel.js").Message, "note" | "links">}
 */
export function lessonOf(rules, pattern) {
  if (!pattern) return {};
  const { name, check } = config.patterns[pattern];
  return {
    note: { heading: name, text: check },
    links: [{ label: "See an example", href: exampleOf(rules, pattern) }],
  };
}
