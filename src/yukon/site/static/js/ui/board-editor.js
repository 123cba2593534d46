/** Copying a layout from real cards, or correcting one, by tapping. */

import { drawCard } from "../art/cards.js";
import { button, html, setEnabled } from "../dom.js";
import { changeFaceDown, HOME, removeCard, tapCard, whatIsMissing } from "../game/tapped-board.js";
import { RANKS, SUITS } from "../rules/cards.js";
import { COLUMNS, cardsIn, pileHolding, RESERVE } from "../rules/position.js";
import { pileName } from "../table/placement.js";
import { fullName, shortName } from "../words.js";
import { closeAfter, errorLine, openDialog, row, showError, statusLine } from "./dialog.js";

/** @import {Child} from "../dom.js" */
/** @import {Tapped} from "../game/tapped-board.js" */

/** @param {Tapped} board */
function instruction({ pile, card }) {
  if (card) return `Tap the card that belongs in place of the ${shortName(card)}.`;
  if (pile === HOME) return "Tap each foundation’s top card. A second tap takes it off.";
  return `Tap the next card of ${pile === RESERVE ? "the " : ""}${pileName(pile)}, the deepest first.`;
}

/**
 * @param {object} editor
 * @param {string} editor.title
 * @param {import("../config.js").Rules} editor.rules
 * @param {{board: Tapped}} editor.draft Keeps what was entered for the next time.
 * @param {{label: string, run: (position: Tapped["position"]) => Promise<unknown>}} editor.finish
 * @param {Child[]} above
 */
export function openBoardEditor({ title, rules, draft, finish }, ...above) {
  const [status, error, piles] = [statusLine(), errorLine(), html("div", { class: "tapped-piles" })];

  /** @param {Tapped} board */
  function change(board) {
    const focused = document.activeElement?.getAttribute("aria-label");
    const hadFocus = piles.contains(document.activeElement);
    [draft.board, error.textContent] = [board, ""];
    const { position, pile } = board;
    const missing = whatIsMissing(position);
    status.textContent =
      missing || board.card
        ? `${instruction(board)} ${missing ? `${missing}.` : ""}`
        : "Ready. To change a card, tap it above.";
    piles.replaceChildren(...[...COLUMNS, ...(rules.reserve ? [RESERVE] : []), HOME].map(drawPile));
    for (const [card, key] of keys) key.classList.toggle("placed", Boolean(pileHolding(position, card)));
    piles.querySelector("[aria-pressed=true]")?.scrollIntoView({ block: "nearest" });
    setEnabled(more, COLUMNS.includes(pile));
    setEnabled(fewer, COLUMNS.includes(pile));
    if (hadFocus) piles.querySelector(/** @type {"button"} */ (`[aria-label="${focused}"]`))?.focus();
  }

  /**
   * @param {string} pile
   * @param {string | null} card
   * @param {string} label
   */
  function place(pile, card, label) {
    const isChosen = draft.board.pile === pile && draft.board.card === card;
    const onclick = () => change({ ...draft.board, pile, card: isChosen ? null : card });
    const element = html("button", {
      type: "button",
      "aria-label": label,
      "aria-pressed": String(isChosen),
      onclick,
    });
    element.className = card ? "card chip" : "chip";
    return card ? drawCard(element, card) : Object.assign(element, { textContent: "+" });
  }

  /** @param {string} pile */
  function drawPile(pile) {
    const { position } = draft.board;
    const isColumn = COLUMNS.includes(pile);
    const name = pile === HOME ? HOME : pileName(pile);
    const tops = SUITS.flatMap((suit) => cardsIn(position, `F${suit}`).slice(-1));
    const cards =
      pile === HOME
        ? tops.map((card) =>
            drawCard(html("span", { class: "card chip", role: "img", "aria-label": fullName(card) }), card),
          )
        : cardsIn(position, pile).map((card) => place(pile, card, `${fullName(card)} in ${name}`));
    const down = isColumn ? position.columns[Number(pile) - 1].hidden.length : 0;
    return html(
      "div",
      { class: isColumn ? "down" : "across", role: "group", "aria-label": name },
      html("small", {}, isColumn ? pile : name),
      down > 0 &&
        html("span", { class: "chip face-down", role: "img", "aria-label": `${down} face down` }, `×${down}`),
      ...cards,
      place(pile, null, `Add to ${name}`),
    );
  }

  const keys = new Map(
    SUITS.flatMap((suit) => [...RANKS].map((rank) => rank + suit)).map((card) => {
      const onclick = () => change(tapCard(rules, draft.board, card));
      return [
        card,
        drawCard(
          html("button", { type: "button", class: "card chip", "aria-label": fullName(card), onclick }),
          card,
        ),
      ];
    }),
  );
  const more = button("+ face down", () => change(changeFaceDown(draft.board, true)));
  const fewer = button("− face down", () => change(changeFaceDown(draft.board, false)));

  function end() {
    const missing = whatIsMissing(draft.board.position);
    if (missing) showError(error, missing);
    else closeAfter(finish.run(draft.board.position), error);
  }

  change(draft.board);
  const keypad = html("div", { class: "keypad", role: "group", "aria-label": "The pack" }, ...keys.values());
  const tools = row(
    button("Remove", () => change(removeCard(draft.board))),
    fewer,
    more,
    button(finish.label, end, "primary"),
  );
  const dialog = openDialog(
    { title, kind: "tall editor" },
    html("div", { class: "editor-board stack" }, ...above, piles),
    html("div", { class: "editor-keys" }, status, keypad, error, tools),
  );
  dialog.dataset.building = rules.building;
}
