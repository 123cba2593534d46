/** The games in their groups, each with its layout, its rule and its chance. */

import { html } from "../dom.js";
import { changesOf } from "../game/differences.js";
import { capitalised } from "../words.js";
import { choice } from "./dialog.js";
import { layoutPicture } from "./layout-picture.js";

/** @import {Rules} from "../config.js" */

/** By the least share that hints win. Levels have other names, as they compare deals. @type {[number, string][]} */
const HARDNESS = [
  [0.9, "Gentle"],
  [0.6, "Fair"],
  [0.25, "Tough"],
  [0, "Brutal"],
];

/** @param {Rules} rules */
const groupOf = (rules) => rules.group ?? "Your house rules";

/** Rounding must not promise every deal, or none. @param {number} share */
const percentage = (share) =>
  share > 0.99 ? "over 99%" : share < 0.01 ? "under 1%" : `${Math.round(100 * share)}%`;

/** @param {Rules} rules */
function chanceOf({ winnable, wonByHints }) {
  const figures = [
    winnable !== undefined && `${percentage(winnable)} winnable`,
    wonByHints !== undefined && `hints win ${percentage(wonByHints)}`,
  ].filter(Boolean);
  return figures.length > 0 && html("small", { class: "chance" }, capitalised(figures.join(", ")));
}

/** The words that stand beside a game's picture. @param {Rules} rules */
export function gameInWords(rules) {
  const [, hardness] = HARDNESS.find(([least]) => (rules.wonByHints ?? -1) >= least) ?? [];
  const apart = (rules.traits ?? changesOf(rules)).join(", ");
  return html(
    "span",
    { class: "words" },
    html("strong", {}, rules.name),
    html("small", { class: "rule" }, rules.rule),
    apart && html("small", {}, capitalised(apart)),
    chanceOf(rules),
    hardness ? html("small", { class: "tag" }, hardness) : null,
  );
}

/**
 * Radio buttons, in groups that stand in the order of their first games.
 * @param {Rules[]} games
 * @param {string} chosen
 * @param {(id: string) => void} onPick
 */
export const gameGroups = (games, chosen, onPick) =>
  [...new Set(games.map(groupOf))].map((legend) =>
    choice(
      { legend, kind: "games", name: "game", value: chosen, onPick },
      games
        .filter((rules) => groupOf(rules) === legend)
        .map((rules) => [rules.id, layoutPicture(rules), gameInWords(rules)]),
    ),
  );

/**
 * @param {HTMLElement} list
 * @param {string[]} ids
 */
export function markInProgress(list, ids) {
  for (const radio of list.querySelectorAll("input"))
    if (ids.includes(radio.value))
      radio.parentElement?.append(html("small", { class: "begun" }, "In progress"));
}
