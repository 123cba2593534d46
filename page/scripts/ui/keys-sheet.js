/** The sheet that `?` opens. */

import { html } from "../dom.js";
import { openDialog } from "./dialog.js";

/** @type {[string[], string][]} */
const KEYS = [
  [["←", "→"], "Go from pile to pile"],
  [["↑", "↓", "Home", "End"], "Go along a pile"],
  [
    ["Enter", "Space"],
    "Pick the card up; again, send it up or to its only place. On another pile, put it there",
  ],
  [["5c", "10h", "qs"], "Pick a card up by its name"],
  [["1", "…", "7"], "Put the card in hand on that column, unless a suit follows at once"],
  [["F"], "Send the card to its foundation"],
  [["Esc"], "Put the card down, end a drag, or close a message"],
  [["S"], "Send up the safe cards; again, the rest"],
  [["U", "Ctrl+Z"], "Undo"],
  [["R", "Ctrl+Y", "Ctrl+Shift+Z"], "Redo"],
  [["H"], "Hint"],
  [["W"], "Can I still win?"],
  [["P"], "Pause"],
  [["N"], "New deal"],
  [["G"], "Choose a game"],
  [["?"], "This sheet"],
];

export function openKeys() {
  const rows = KEYS.flatMap(([keys, effect]) => [
    html("dt", {}, ...keys.map((key) => (key === "…" ? "to" : html("kbd", {}, key)))),
    html("dd", {}, effect),
  ]);
  openDialog({ title: "Keyboard" }, html("dl", { class: "keys" }, ...rows));
}
