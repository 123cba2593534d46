/** For someone with real cards: naming all that lie face down, which the solver needs. */

import { button, html } from "../dom.js";
import { PACK, UNKNOWN } from "../rules/cards.js";
import { COLUMNS, pileHolding } from "../rules/position.js";
import { counted, fullName, shortName } from "../words.js";
import { chip, createKeypad, openEditor, redraw } from "./chips.js";
import { aside, closeAfter, errorLine, row, showError, statusLine } from "./dialog.js";

/** @typedef {{column: number, depth: number}} Place Both are counted from 0. */

/**
 * @param {object} naming
 * @param {import("../config.js").Rules} naming.rules
 * @param {import("../rules/position.js").Position} naming.position
 * @param {{faceDown: string[][]}} naming.draft Keeps what was entered for the next time.
 * @param {boolean} naming.showsKnown Whether cards that the board names are shown, and can be changed.
 * @param {(faceDown: string[][]) => Promise<unknown>} naming.run
 */
export function openFaceDownCards({ rules, position, draft, showsKnown, run }) {
  const [status, error, piles] = [statusLine(), errorLine(), html("div", { class: "tapped-piles" })];
  const places = position.columns.flatMap(({ hidden }, column) =>
    hidden.flatMap((card, depth) => (showsKnown || card === UNKNOWN ? [{ column, depth }] : [])),
  );
  const known = showsKnown ? [] : position.columns.flatMap(({ hidden }) => hidden);
  const candidates = PACK.filter((card) => !pileHolding(position, card) && !known.includes(card));
  const cardAt = (/** @type {Place} */ { column, depth }) => draft.faceDown[column][depth];
  const unnamed = () => places.filter((place) => cardAt(place) === UNKNOWN);
  /** @type {Place | undefined} */
  let chosen;

  /** @type {(place: Place, card: string) => void} */
  function write({ column, depth }, card) {
    draft.faceDown = draft.faceDown.with(column, draft.faceDown[column].with(depth, card));
  }

  /** A card that was named already leaves its old place, which is asked for next. @param {string} card */
  function name(card) {
    const old = places.find((place) => cardAt(place) === card);
    if (!chosen) return choose(old);
    if (old) write(old, UNKNOWN);
    write(chosen, card);
    if (old && old !== chosen) choose(old, `The ${shortName(card)} was in column ${COLUMNS[old.column]}. `);
    else choose(unnamed()[0]);
  }

  /** Takes away the chosen card, or else the one before it. */
  function remove() {
    const upToChosen = places.slice(0, chosen && places.indexOf(chosen) + 1);
    const last = upToChosen.findLast((place) => cardAt(place) !== UNKNOWN);
    if (last) write(last, UNKNOWN);
    choose(last ?? chosen);
  }

  /** @param {Place | undefined} place */
  function choose(place, news = "") {
    [chosen, error.textContent] = [place, ""];
    const count = place && draft.faceDown[place.column].length;
    status.textContent = place
      ? `${news}Tap face-down card ${place.depth + 1} of ${count} in column ${COLUMNS[place.column]}, from the deepest.`
      : "Ready. To change a card, tap it above.";
    redraw(piles, COLUMNS.map(drawColumn));
    keypad.dim((card) => draft.faceDown.flat().includes(card));
  }

  /** @type {(pile: string, column: number) => HTMLElement} */
  function drawColumn(pile, column) {
    const chips = draft.faceDown[column].map((card, depth) => {
      const place = places.find((each) => each.column === column && each.depth === depth);
      if (!place) return html("span", { class: "chip face-down", role: "img", "aria-label": "Known" });
      const label = `${card === UNKNOWN ? "Unknown" : fullName(card)}, card ${depth + 1} in column ${pile}`;
      return chip(card === UNKNOWN ? "?" : card, label, place === chosen, () => choose(place));
    });
    const group = { class: "down", role: "group", "aria-label": `column ${pile}` };
    return html("div", group, html("small", {}, pile), ...chips);
  }

  function end() {
    const { length } = unnamed();
    if (length > 0) showError(error, `${counted(length, "card")} to go`);
    else closeAfter(run(draft.faceDown), error);
  }

  const keypad = createKeypad(name, candidates);
  choose(unnamed()[0]);
  const tools = row(button("Remove", remove), button("Done", end, "primary"));
  openEditor(
    { title: "Face-down cards", rules },
    [aside("Keep each column’s cards in order. The deepest is the one that touches your table."), piles],
    [status, keypad.element, error, tools],
  );
}
