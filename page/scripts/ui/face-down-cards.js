/** For someone with real cards: naming all that lie face down, which the solver needs. */

import { button, html } from "../dom.js";
import { faceDownPiles } from "../game/naming.js";
import { PACK, UNKNOWN } from "../rules/cards.js";
import { pileHolding, unseenCards } from "../rules/position.js";
import { counted, fullName, shortName } from "../words.js";
import { chip, createKeypad, createPiles, openEditor, redraw } from "./chips.js";
import { aside, closeAfter, errorLine, row, showError, statusLine } from "./dialog.js";

/** @typedef {{pile: number, depth: number}} Place Both are counted from 0, as in `faceDownPiles`. */

/**
 * @param {object} naming
 * @param {import("../config.js").Rules} naming.rules
 * @param {import("../rules/position.js").Position} naming.position
 * @param {{faceDown: string[][]}} naming.draft Keeps what was entered for the next time.
 * @param {boolean} naming.showsKnown Whether cards that the board names are shown, and can be changed.
 * @param {(faceDown: string[][]) => Promise<unknown>} naming.run
 */
export function openFaceDownCards({ rules, position, draft, showsKnown, run }) {
  const [status, error, piles] = [statusLine(), errorLine(), createPiles(rules)];
  const isStock = (/** @type {number} */ pile) => pile === position.columns.length;
  const nameOf = (/** @type {number} */ pile) => (isStock(pile) ? "the stock" : `column ${pile + 1}`);
  // A stock is read as it is dealt, from the top.
  const inOrder = faceDownPiles(position).map((cards, pile) => {
    const all = cards.map((_, depth) => ({ pile, depth }));
    return isStock(pile) ? all.reverse() : all;
  });
  const places = inOrder
    .flat()
    .filter(({ pile, depth }) => showsKnown || faceDownPiles(position)[pile][depth] === UNKNOWN);
  const known = showsKnown ? [] : unseenCards(position);
  const candidates = PACK.filter((card) => !pileHolding(position, card) && !known.includes(card));
  const cardAt = (/** @type {Place} */ { pile, depth }) => draft.faceDown[pile][depth];
  const unnamed = () => places.filter((place) => cardAt(place) === UNKNOWN);
  /** @type {Place | undefined} */
  let chosen;

  /** @type {(place: Place, card: string) => void} */
  function write({ pile, depth }, card) {
    draft.faceDown = draft.faceDown.with(pile, draft.faceDown[pile].with(depth, card));
  }

  /** A card that was named already leaves its old place, which is asked for next. @param {string} card */
  function name(card) {
    const old = places.find((place) => cardAt(place) === card);
    if (!chosen) return choose(old);
    if (old) write(old, UNKNOWN);
    write(chosen, card);
    if (old && old !== chosen) choose(old, `The ${shortName(card)} was in ${nameOf(old.pile)}. `);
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
    status.textContent = place ? news + askFor(place) : "Ready. To change a card, tap it above.";
    const hasColumns = places.some(({ pile }) => !isStock(pile));
    redraw(
      piles,
      inOrder.flatMap((all, pile) =>
        (isStock(pile) ? all.length > 0 : hasColumns) ? drawPile(all, pile) : [],
      ),
    );
    keypad.dim((card) => draft.faceDown.flat().includes(card));
  }

  /** @param {Place} place */
  function askFor(place) {
    const all = inOrder[place.pile];
    const from = isStock(place.pile) ? "top" : "deepest";
    return `Tap face-down card ${all.indexOf(place) + 1} of ${all.length} in ${nameOf(place.pile)}, from the ${from}.`;
  }

  /** @type {(all: Place[], pile: number) => HTMLElement} */
  function drawPile(all, pile) {
    const chips = all.map((place, at) => {
      if (!places.includes(place))
        return html("span", { class: "chip face-down", role: "img", "aria-label": "Known" });
      const card = cardAt(place);
      const label = `${card === UNKNOWN ? "Unknown" : fullName(card)}, card ${at + 1} in ${nameOf(pile)}`;
      return chip(card === UNKNOWN ? "?" : card, label, place === chosen, () => choose(place));
    });
    const group = { class: isStock(pile) ? "across" : "down", role: "group", "aria-label": nameOf(pile) };
    return html("div", group, html("small", {}, isStock(pile) ? "stock" : String(pile + 1)), ...chips);
  }

  function end() {
    const { length } = unnamed();
    if (length > 0) showError(error, `${counted(length, "card")} to go`);
    else closeAfter(run(draft.faceDown), error);
  }

  const keypad = createKeypad(name, candidates);
  choose(unnamed()[0]);
  const tools = row(button("Remove", remove), button("Done", end, "primary"));
  const advice = position.columns.some(({ hidden }) => hidden.length > 0)
    ? "Keep each column’s cards in order. The deepest is the one that touches your table."
    : "Keep the stock in order. Its top card is the next to be dealt.";
  openEditor(
    { title: "Face-down cards", rules },
    [aside(advice), piles],
    [status, keypad.element, error, tools],
  );
}
