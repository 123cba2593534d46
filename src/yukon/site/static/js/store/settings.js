/** The player's preferences. js/theme.js reads the same key, before the page is drawn. */

const KEY = "yukon.settings";

const DEFAULTS = {
  version: 1,
  theme: "auto",
  deck: "two",
  /** @type {import("../game/saved-game.js").Level | "any"} */
  level: "easy",
  leftHanded: false,
  lightRelated: false,
  markMovable: false,
  safeAutoplay: false,
  sounds: false,
  showClock: true,
  letterKeys: true,
  welcomed: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** The values of each setting that is a choice, with their labels. @type {Record<string, Record<string, string>>} */
export const CHOICES = {
  theme: { auto: "Automatic", felt: "Green", light: "Light", dark: "Dark", contrast: "High contrast" },
  deck: { two: "Two colours", four: "Four colours" },
  level: { easy: "Easy", medium: "Medium", hard: "Hard", any: "Any deal" },
};

/** @type {(() => void)[]} */
const listeners = [];

/** @returns {Partial<Settings>} Those stored settings that make sense. */
function stored() {
  try {
    const entries = Object.entries(JSON.parse(localStorage.getItem(KEY) ?? "{}"));
    return Object.fromEntries(
      entries.filter(([name, value]) =>
        Object.hasOwn(CHOICES, name)
          ? Object.hasOwn(CHOICES[name], value)
          : Object.hasOwn(DEFAULTS, name) && name !== "version" && typeof value === "boolean",
      ),
    );
  } catch {
    return {};
  }
}

/** @type {Readonly<Settings>} */
export const settings = { ...DEFAULTS, ...stored() };

/** @param {Partial<Settings>} changes */
function apply(changes) {
  Object.assign(settings, changes);
  dispatchEvent(new CustomEvent("yukon-settings", { detail: settings }));
  for (const listener of listeners) listener();
}

/** @param {Partial<Settings>} changes */
export function changeSettings(changes) {
  apply(changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(settings));
  } catch {
    // They hold for this visit, and the page already says that it isn't saving.
  }
}

/** @param {() => void} listener */
export function onSettings(listener) {
  listeners.push(listener);
}

addEventListener("storage", ({ key }) => {
  if (key === KEY) apply(stored());
});
