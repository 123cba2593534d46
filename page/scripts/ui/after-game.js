/** The one line that the coach says unasked. */

import { config } from "../config.js";

/**
 * An appraisal never looks at a face-down card, so the line is safe to say of a game that can be undone and
 * played on. Whether a move lost the game is for the review to say, which counts as help.
 * @param {import("../engine/chances.js").Appraisal} appraisal
 * @param {string} otherwise What follows the accuracy if no move cost anything.
 */
export function lineAfterGame({ accuracy, steps, costliest }, otherwise = "") {
  const [figure, worst] = [Math.round(accuracy), steps[costliest[0]]];
  if (!worst) return `Accuracy ${figure}/100. ${otherwise}`.trim();
  return worst.pattern
    ? `Accuracy ${figure}/100. Costliest mistake: ${config.patterns[worst.pattern].name}.`
    : `Accuracy ${figure}/100. Move ${costliest[0] + 1} cost the most.`;
}
