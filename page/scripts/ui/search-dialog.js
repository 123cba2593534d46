/** The search for a winnable deal: how far it has got, or that it found none. */

import { button, html } from "../dom.js";
import { gameTitle } from "../game/differences.js";
import { counted } from "../words.js";
import { aside, closeDialog, errorLine, openDialog, row, showError } from "./dialog.js";

/**
 * It takes the keyboard and the pointer at once, but is unseen until `reveal`.
 * @param {import("../config.js").Rules} rules
 */
export function openSearch(rules) {
  const [count, error] = [html("p", {}, "Trying the first deal…"), errorLine()];
  const progress = html("div", {}, html("progress", { "aria-label": "Searching" }), count);
  const buttons = row(button("Cancel", closeDialog));
  const dialog = openDialog(
    { title: "Finding a winnable deal", kind: "search arriving" },
    aside(gameTitle(rules)),
    progress,
    error,
    buttons,
  );
  const reveal = () => dialog.classList.remove("arriving");
  return {
    dialog,
    reveal,

    /** @param {number} tried */
    showProgress(tried) {
      count.textContent = `${counted(tried, "deal")} tried`;
    },

    /**
     * @param {string} reason
     * @param {{anyDeal: () => unknown, again: () => unknown}} uses
     */
    fail(reason, { anyDeal, again }) {
      reveal();
      progress.remove();
      dialog.querySelector("h2")?.replaceChildren("No winnable deal found");
      showError(error, reason);
      if (buttons.contains(document.activeElement)) buttons.parentElement?.focus();
      buttons.replaceChildren(button("Play any deal", anyDeal, "primary"), button("Search again", again));
    },
  };
}
