/** The settings, which take effect as they are changed. */

import { html } from "../dom.js";
import { CHOICES, changeSettings, settings } from "../store/settings.js";
import { choice, openDialog } from "./dialog.js";

/** @type {[keyof typeof settings, string, string][]} */
const SWITCHES = [
  ["safeAutoplay", "Safe autoplay", "Sends up only the cards that can’t be needed again."],
  ["markMovable", "Mark the cards that can move", "A dot shows on each one."],
  [
    "lightRelated",
    "Light related cards",
    "Point at or hold a card: blue cards take it, green ones go onto it.",
  ],
  ["leftHanded", "Left-handed layout", "Puts the foundations on the left."],
  ["showClock", "Show the clock", "Time is kept either way."],
  ["sounds", "Sounds", "Quiet taps and a small fanfare."],
  ["letterKeys", "Single-key shortcuts", "Turn off if they clash with speech input."],
];

/** @param {(typeof SWITCHES)[0]} entry */
function toggle([name, label, note]) {
  const input = html("input", {
    type: "checkbox",
    role: "switch",
    checked: settings[name] === true,
  });
  input.addEventListener("change", () => changeSettings({ [name]: input.checked }));
  return html(
    "label",
    { class: "switch" },
    html("span", { class: "words" }, html("strong", {}, label), " ", html("small", {}, note)),
    input,
  );
}

export function openSettings() {
  openDialog(
    { title: "Settings" },
    choice(
      {
        legend: "Table",
        kind: "swatches",
        value: settings.theme,
        onPick: (theme) => changeSettings({ theme }),
      },
      Object.entries(CHOICES.theme).map(([theme, label]) => [
        theme,
        html("span", { class: `swatch ${theme}` }),
        label,
      ]),
    ),
    choice(
      { legend: "Deck", value: settings.deck, onPick: (deck) => changeSettings({ deck }) },
      Object.entries(CHOICES.deck),
    ),
    html("div", {}, ...SWITCHES.map(toggle)),
  );
}
