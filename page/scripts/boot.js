// A classic script, run before the first paint so that no page flashes in the wrong colours. It keeps to
// old syntax: a browser that cannot run the table must get this far, to be left with the page's own words.
(() => {
  const root = document.documentElement;
  const isAble =
    "toSorted" in Array.prototype &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    matchMedia("(width >= 0px)").matches;
  if (!isAble) return;
  root.dataset.able = "";
  addEventListener(
    "error",
    (event) => event.target instanceof HTMLScriptElement && delete root.dataset.able,
    true,
  );

  /** @returns {{theme?: string, deck?: string, back?: string}} */
  function storedSettings() {
    try {
      return JSON.parse(localStorage.getItem("yukon.settings") || "{}") || {};
    } catch (_blocked) {
      return {};
    }
  }

  const wantsContrast = matchMedia("(prefers-contrast: more)");
  const wantsDark = matchMedia("(prefers-color-scheme: dark)");
  let settings = storedSettings();

  function applyTheme() {
    const automatic = wantsContrast.matches ? "contrast" : wantsDark.matches ? "dark" : "felt";
    const { theme = "auto", deck = "two", back = "mountains" } = settings;
    root.dataset.theme = theme === "auto" ? automatic : theme;
    root.dataset.deck = deck;
    root.dataset.back = back;
  }

  applyTheme();
  wantsContrast.addEventListener("change", applyTheme);
  wantsDark.addEventListener("change", applyTheme);
  addEventListener("yukon-settings", (event) => {
    settings = /** @type {CustomEvent} */ (event).detail;
    applyTheme();
  });
})();
