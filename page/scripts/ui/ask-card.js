/** For someone copying a real table: asks which card has just been turned up. */

import { drawCard } from "../art/cards.js";
import { html } from "../dom.js";
import { fullName } from "../words.js";
import { aside, closeDialog, openDialog } from "./dialog.js";

const SECOND_TAP_MS = 400;

/**
 * @param {number} column
 * @param {string[]} candidates
 * @returns {Promise<string | null>} Null if the player would rather take the move back.
 */
export function askCard(column, candidates) {
  return new Promise((resolve) => {
    const cards = candidates.map((card) => {
      const onclick = () => {
        resolve(card);
        closeDialog();
      };
      return drawCard(
        html("button", { type: "button", class: "card", "aria-label": fullName(card), onclick }),
        card,
      );
    });
    const dialog = openDialog(
      { title: `Which card turned up in column ${column}?`, kind: "arriving" },
      html("div", { class: "card-choice small-cards" }, ...cards),
      aside("The board does not say. Closing this takes the move back, and Undo takes back a wrong card."),
    );
    dialog.addEventListener("close", () => resolve(null));
    // The first half of a double tap may have opened it, and the second must not answer.
    setTimeout(() => dialog.classList.remove("arriving"), SECOND_TAP_MS);
  });
}
