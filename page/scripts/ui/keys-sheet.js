/** The sheet that `?` opens. */

import { html } from "../dom.js";
import { openDialog } from "./dialog.js";

/** @typedef {[keys: string[], effect: string]} Row */

/** @type {(rules: import("../config.js").Rules) => (Row | false)[]} */
const tableKeys = ({ shape, cells, stockSize, hasWaste, goal }) => [
  [["←", "→"], "Go from pile to pile"],
  [["↑", "↓", "Home", "End"], "Go along a pile"],
  [
    ["Enter", "Space"],
    "Pick the card up; again, send it up or to its only place. On another pile, put it there",
  ],
  [["5c", "10h", "qs"], "Pick a card up by its name"],
  [["1", "…", String(shape.length)], "Put the card in hand on that column, unless a suit follows at once"],
  [["F"], `Send the ${goal === "suits" ? "card’s whole suit" : "card"} to its foundation`],
  cells > 0 && [["C"], "Put the card in a free cell"],
  stockSize > 0 && [["D"], hasWaste ? "Turn a card from the stock" : "Deal from the stock onto the columns"],
  [["Esc"], "Put the card down, end a drag, or close a message"],
  [["S"], goal === "suits" ? "Send up the whole suits" : "Send up the safe cards; again, the rest"],
];

/** @type {Row[]} */
const COMMAND_KEYS = [
  [["U", "Ctrl+Z"], "Undo"],
  [["R", "Ctrl+Y", "Ctrl+Shift+Z"], "Redo"],
  [["H"], "Hint"],
  [["W"], "Can I still win?"],
  [["P"], "Pause"],
  [["N"], "New deal"],
  [["G"], "Choose a game"],
  [["?"], "This sheet"],
];

/** @param {import("../config.js").Rules} rules */
export function openKeys(rules) {
  const rows = [...tableKeys(rules).filter((row) => row !== false), ...COMMAND_KEYS].flatMap(
    ([keys, effect]) => [
      html("dt", {}, ...keys.map((key) => (key === "…" ? "to" : html("kbd", {}, key)))),
      html("dd", {}, effect),
    ],
  );
  openDialog({ title: "Keyboard" }, html("dl", { class: "keys" }, ...rows));
}
