/** The player's preferences. js/boot.js reads the same key, before the page is drawn. */

import { readNote, writeNote } from "./notes.js";

export const SETTINGS_KEY = "yukon.settings";

const DEFAULTS = {
  version: 1,
  theme: "auto",
  deck: "two",
  back: "mountains",
  print: "auto",
  /** @type {import("../game/saved-game.js").Level | "any"} */
  level: "easy",
  oneTap: false,
  leftHanded: false,
  lightRelated: false,
  markMovable: false,
  safeAutoplay: false,
  openCards: false,
  warnOfLoss: false,
  sounds: false,
  showClock: true,
  letterKeys: true,
  welcomed: false,
  warnedOfErasing: false,
};

/** One is about this browser. The other would give away the game on the table. */
const NOT_ADOPTED = ["warnedOfErasing", "openCards"];

/** @typedef {typeof DEFAULTS} Settings */

/** The values of each setting that is a choice, with their labels. @type {Record<string, Record<string, string>>} */
export const CHOICES = {
  theme: {
    auto: "Automatic",
    felt: "Green",
    lake: "Lake",
    wine: "Wine",
    light: "Light",
    dark: "Dark",
    contrast: "High contrast",
  },
  deck: { two: "Two colours", four: "Four colours" },
  back: { mountains: "Mountains", aurora: "Aurora", snow: "Snow" },
  print: { auto: "Automatic", normal: "Normal", large: "Large print" },
  level: { easy: "Easy", medium: "Medium", hard: "Hard", any: "Any deal" },
};

/**
 * Those settings that make sense.
 * @param {any} stored
 * @returns {Partial<Settings>}
 */
const sound = (stored) =>
  Object.fromEntries(
    Object.entries(stored ?? {}).filter(([name, value]) =>
      Object.hasOwn(CHOICES, name)
        ? typeof value === "string" && Object.hasOwn(CHOICES[name], value)
        : Object.hasOwn(DEFAULTS, name) && name !== "version" && typeof value === "boolean",
    ),
  );

/** @typedef {ReturnType<typeof createSettings>} SettingsStore */

/**
 * @param {import("./notes.js").Notebook} notebook
 * @param {() => void} onChange
 */
export function createSettings(notebook, onChange) {
  /** @type {Readonly<Settings>} */
  const values = { ...DEFAULTS, ...sound(readNote(notebook, SETTINGS_KEY)) };

  /** If they cannot be written they hold for this visit. @param {Partial<Settings>} changes */
  function change(changes) {
    Object.assign(values, changes);
    writeNote(notebook, SETTINGS_KEY, values);
    onChange();
  }

  return {
    values,
    change,

    /** Follows another tab. */
    reread() {
      Object.assign(values, sound(readNote(notebook, SETTINGS_KEY)));
      onChange();
    },

    /** Takes a backup's settings, except those that the player has changed here. @param {unknown} stored */
    adopt(stored) {
      const isUnchanged = (/** @type {keyof Settings} */ name) =>
        values[name] === DEFAULTS[name] && !NOT_ADOPTED.includes(name);
      const entries = Object.entries(sound(stored));
      change(
        Object.fromEntries(entries.filter(([name]) => isUnchanged(/** @type {keyof Settings} */ (name)))),
      );
    },
  };
}
