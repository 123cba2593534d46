/** The settings, which take effect as they are changed. */

import { html } from "../dom.js";
import { CHOICES } from "../store/settings.js";
import { choice, openDialog, showSettings } from "./dialog.js";

/** @import {Settings, SettingsStore} from "../store/settings.js" */

/** @typedef {[name: keyof Settings, label: string, note: string]} Switch */

/** @type {Switch} */
export const ONE_TAP = ["oneTap", "One-tap play", "A card with only one place to go goes at the first tap."];

/** @type {Switch[]} */
const SWITCHES = [
  ONE_TAP,
  ["safeAutoplay", "Safe autoplay", "Sends up only the cards that can’t be needed again."],
  ["markMovable", "Mark the cards that can move", "A dot shows on each one."],
  [
    "lightRelated",
    "Light related cards",
    "Point at or hold a card: blue cards take it, green ones go onto it.",
  ],
  ["openCards", "Open cards", "Face-down cards can be read, but not the stock. It counts as help."],
  [
    "warnOfLoss",
    "Warn when the game is lost",
    "As soon as it is sure that there is no win. It looks at the hidden cards, and counts as help.",
  ],
  ["leftHanded", "Left-handed layout", "Puts the foundations on the left."],
  ["showClock", "Show the clock", "Time is kept either way."],
  ["sounds", "Sounds", "Quiet taps and a small fanfare."],
  ["letterKeys", "Single-key shortcuts", "Turn off if they clash with speech input."],
];

/**
 * @param {Switch} entry
 * @param {SettingsStore} settings
 */
export function settingSwitch([name, label, note], settings) {
  const input = html("input", {
    type: "checkbox",
    role: "switch",
    name,
    checked: settings.values[name] === true,
  });
  input.addEventListener("change", () => settings.change({ [name]: input.checked }));
  return html(
    "label",
    { class: "switch" },
    html("span", { class: "words" }, html("strong", {}, label), " ", html("small", {}, note)),
    input,
  );
}

/**
 * @param {SettingsStore} settings
 * @param {() => void} onAutoplay When the player switches it on.
 */
export function openSettings(settings, onAutoplay) {
  const dialog = openDialog(
    { title: "Settings" },
    choice(
      {
        legend: "Table",
        kind: "swatches",
        name: "theme",
        onPick: (theme) => settings.change({ theme }),
      },
      Object.entries(CHOICES.theme).map(([theme, label]) => [
        theme,
        html("span", { class: `swatch ${theme}` }),
        label,
      ]),
    ),
    choice(
      { legend: "Deck", name: "deck", onPick: (deck) => settings.change({ deck }) },
      Object.entries(CHOICES.deck),
    ),
    choice(
      { legend: "Card faces", name: "print", onPick: (print) => settings.change({ print }) },
      Object.entries(CHOICES.print),
    ),
    choice(
      { legend: "Card backs", kind: "backs", name: "back", onPick: (back) => settings.change({ back }) },
      Object.entries(CHOICES.back).map(([back, label]) => [
        back,
        html("span", { class: "card back", "data-back": back }),
        label,
      ]),
    ),
    html("div", {}, ...SWITCHES.map((entry) => settingSwitch(entry, settings))),
  );
  showSettings(settings.values);
  dialog
    .querySelector("[name=safeAutoplay]")
    ?.addEventListener("change", () => settings.values.safeAutoplay && onAutoplay());
}
