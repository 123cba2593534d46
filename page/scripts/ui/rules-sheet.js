/** "How to play" under house rules, which have no page of their own. */

import { button, html } from "../dom.js";
import { allChangesOf } from "../game/differences.js";
import { ruleSentences } from "../game/rule-words.js";
import { capitalised, listed } from "../words.js";
import { aside, closeDialog, openDialog, row } from "./dialog.js";

/**
 * @param {import("../config.js").Rules} rules
 * @param {() => void} startGuide
 */
export function openRulesSheet(rules, startGuide) {
  const changes = allChangesOf(rules);
  const key = "columns" in rules.houseRules ? " Each column’s cards are given as face down/face up." : "";
  const lines = Object.values(ruleSentences(rules)).filter(Boolean);
  const usualRules = html("a", { href: `rules/${rules.namedId}/` }, `How to play ${rules.title}`);
  const guide = () => {
    closeDialog();
    startGuide();
  };
  openDialog(
    { title: "How to play", kind: "rules-sheet" },
    html("p", {}, html("strong", {}, `${rules.name}: `), `${capitalised(listed(changes, "and"))}.${key}`),
    html("ul", {}, ...lines.map((line) => html("li", {}, line))),
    aside(usualRules, " has pictures and strategy for the game without your changes."),
    row(button("Guided game", guide), button("Back to the table", closeDialog, "primary")),
  );
}
