// A classic script, run before the first paint so that no page flashes in the wrong colours.
(() => {
  /** @returns {{theme?: string, deck?: string}} */
  function storedSettings() {
    try {
      return JSON.parse(localStorage.getItem("yukon.settings") ?? "{}") ?? {};
    } catch {
      return {};
    }
  }

  const wantsContrast = matchMedia("(prefers-contrast: more)");
  const wantsDark = matchMedia("(prefers-color-scheme: dark)");
  let settings = storedSettings();

  function applyTheme() {
    const automatic = wantsContrast.matches ? "contrast" : wantsDark.matches ? "dark" : "felt";
    const { theme = "auto", deck = "two" } = settings;
    document.documentElement.dataset.theme = theme === "auto" ? automatic : theme;
    document.documentElement.dataset.deck = deck;
  }

  applyTheme();
  wantsContrast.addEventListener("change", applyTheme);
  wantsDark.addEventListener("change", applyTheme);
  addEventListener("yukon-settings", (event) => {
    settings = /** @type {CustomEvent} */ (event).detail;
    applyTheme();
  });
})();
