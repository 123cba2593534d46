/** The one line that the coach says unasked. */

import { config } from "../config.js";
import { isCostly } from "./chance-words.js";

/**
 * An appraisal never looks at a face-down card, so the line is safe to say of a game that can be undone and
 * played on. Whether a move lost the game is for the review to say, which counts as help.
 * @param {import("../engine/chances.js").Appraisal} appraisal
 * @param {string} otherwise What follows the accuracy if no move cost enough for the review to show it.
 */
export function lineAfterGame({ accuracy, chances, steps, costliest }, otherwise = "") {
  const figure = Math.round(accuracy);
  const worst = costliest.find((count) => isCostly(chances[count], steps[count].cost));
  if (worst === undefined) return `Accuracy ${figure}/100. ${otherwise}`.trim();
  const { pattern } = steps[worst];
  return pattern
    ? `Accuracy ${figure}/100. Costliest mistake: ${config.patterns[pattern].name}.`
    : `Accuracy ${figure}/100. Move ${worst + 1} cost the most.`;
}
