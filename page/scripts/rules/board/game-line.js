/** What follows `Game:`. It may hold a deal's number or a remark, besides a name and house rules. */

import { OPTIONS } from "../options.js";

const HOUSE_RULE = new RegExp(
  `(?:[+&] ?[a-z]+|\\b(?:${OPTIONS.join("|")})) ?= ?(?:(?:\\d+ ?/ ?\\d+ ?)+|[^ +&()]*)`,
  "gi",
);
// After a plus, a number is a house rule gone wrong, and must not be dropped as a deal's.
const BEFORE_A_REMARK = /^[^+]*?(?=\(|\bdeal\b|\d)/i;

/** Empty if it names no game, as in "Game #1". @param {string} text */
export function gameIdIn(text) {
  const rest = text.replace(HOUSE_RULE, "");
  const name = (BEFORE_A_REMARK.exec(rest)?.[0] ?? rest).match(/[^ –—-](?:.*[^ –—-])?/)?.[0] ?? "";
  const rules = text.match(HOUSE_RULE) ?? [];
  return [name, ...rules.map((rule) => rule.replace(/^[+&]/, "").trim())].join("+");
}
