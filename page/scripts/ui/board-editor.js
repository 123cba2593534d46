/** Copying a layout from real cards, or correcting one, by tapping. */

import { drawCard } from "../art/cards.js";
import { button, html, setEnabled } from "../dom.js";
import {
  changeFaceDown,
  firstGap,
  HOME,
  isGap,
  removeCard,
  tapCard,
  whatIsMissing,
} from "../game/tapped-board.js";
import { SUITS } from "../rules/cards.js";
import { COLUMNS, cardsIn, countFaceDown, isHome, pileHolding, RESERVE } from "../rules/position.js";
import { pileName } from "../table/placement.js";
import { fullName, shortName } from "../words.js";
import { chip, createKeypad, openEditor, redraw } from "./chips.js";
import { closeAfter, errorLine, row, showError, statusLine } from "./dialog.js";

/** @import {Child} from "../dom.js" */
/** @import {Tapped} from "../game/tapped-board.js" */

/** @param {string} pile */
const thePile = (pile) => `${pile === RESERVE ? "the " : ""}${pileName(pile)}`;

/** @param {Tapped} board */
function instruction({ position, pile, card }) {
  const [gap, missing] = [firstGap(position), whatIsMissing(position)];
  if (gap)
    return `The ${shortName(gap.card)} was in ${thePile(gap.pile)}. Tap the card that belongs there, or Remove if none does.`;
  const rest = missing ? ` ${missing}.` : "";
  if (card) return `Tap the card that belongs in place of the ${shortName(card)}.${rest}`;
  if (!missing) return "Ready. To change a card, tap it above.";
  if (pile === HOME) return `Tap each foundation’s top card. A second tap takes it off.${rest}`;
  return `Tap the next card of ${thePile(pile)}, the deepest first.${rest}`;
}

/**
 * What tapping a card changes elsewhere on the board, unless that is a gap, which speaks for itself.
 * @param {Tapped} board
 * @param {string} card
 */
function sideEffect({ position, pile, card: replaced }, card) {
  const name = shortName(card);
  if (pile === HOME && !firstGap(position)) return "";
  if (isHome(position, card)) return `The ${name} came off its foundation, with any cards above it. `;
  const from = pileHolding(position, card);
  if (from && replaced && replaced !== card)
    return `The ${name} was in ${thePile(from)}, where the ${shortName(replaced)} is now. `;
  const under = position.columns.findIndex(({ hidden }) => hidden.includes(card));
  return under < 0 ? "" : `The ${name} was face down in column ${COLUMNS[under]}. `;
}

/**
 * @param {object} editor
 * @param {string} editor.title
 * @param {import("../config.js").Rules} editor.rules
 * @param {{board: Tapped}} editor.draft Keeps what was entered for the next time.
 * @param {{label: string, run: (position: Tapped["position"]) => Promise<unknown>}} editor.finish
 * @param {() => void} [editor.turnOver] Goes on to the face-down cards, once the rest is whole.
 * @param {Child[]} above
 */
export function openBoardEditor({ title, rules, draft, finish, turnOver }, ...above) {
  const [status, error, piles] = [statusLine(), errorLine(), html("div", { class: "tapped-piles" })];

  /** @param {Tapped} board */
  function change(board, news = "") {
    [draft.board, error.textContent] = [board, ""];
    const { position, pile } = board;
    status.textContent = news + instruction(board);
    redraw(piles, [...COLUMNS, ...(rules.reserve ? [RESERVE] : []), HOME].map(drawPile));
    keypad.dim((card) => Boolean(pileHolding(position, card)));
    for (const control of [more, fewer]) setEnabled(control, COLUMNS.includes(pile));
    if (faceDown) faceDown.hidden = countFaceDown(position) === 0;
  }

  /**
   * A gap is settled before any other place can be chosen.
   * @param {string} pile
   * @param {string | null} card
   * @param {string} label
   */
  function place(pile, card, label) {
    const { board } = draft;
    const gap = firstGap(board.position);
    const isChosen = gap ? card === gap.mark : board.pile === pile && board.card === card;
    const choose = () =>
      gap
        ? showError(error, `fill the gap in ${thePile(gap.pile)} first, or remove it`)
        : change({ ...board, pile, card: isChosen ? null : card });
    return chip(card && isGap(card) ? "?" : (card ?? "+"), label, isChosen, choose);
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
        : cardsIn(position, pile).map((card) =>
            place(pile, card, `${isGap(card) ? "Gap" : fullName(card)} in ${name}`),
          );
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

  /** @param {() => void} goOn */
  const ifWhole = (goOn) => () => {
    const missing = whatIsMissing(draft.board.position);
    if (missing) showError(error, missing);
    else goOn();
  };

  const keypad = createKeypad((card) =>
    change(tapCard(rules, draft.board, card), sideEffect(draft.board, card)),
  );
  const more = button("+ face down", () => change(changeFaceDown(draft.board, true)));
  const fewer = button("− face down", () => change(changeFaceDown(draft.board, false)));
  const faceDown = turnOver && button("Name the face-down cards", ifWhole(turnOver), "quiet");
  const end = ifWhole(() => closeAfter(finish.run(draft.board.position), error));

  change(draft.board);
  const tools = row(
    button("Remove", () => change(removeCard(draft.board))),
    fewer,
    more,
    button(finish.label, end, "primary"),
  );
  openEditor({ title, rules }, [...above, piles, faceDown ?? null], [status, keypad.element, error, tools]);
}
