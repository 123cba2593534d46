/** Copying a layout from real cards, or correcting one, by tapping. */

import { drawCard } from "../art/cards.js";
import { button, html, setEnabled } from "../dom.js";
import {
  CELLS,
  changeFaceDown,
  firstGap,
  HOME,
  isGap,
  pilesToTap,
  removeCard,
  tapCard,
  tappedIn,
  whatIsMissing,
} from "../game/tapped-board.js";
import { SUITS } from "../rules/cards.js";
import {
  cardsIn,
  columnsOf,
  countFaceDown,
  isCell,
  isColumn,
  isHome,
  pileHolding,
  STOCK,
} from "../rules/position.js";
import { fullName, shortName } from "../words.js";
import { chip, createKeypad, createPiles, openEditor, redraw } from "./chips.js";
import { closeAfter, errorLine, row, showError, statusLine } from "./dialog.js";

/** @import {Child} from "../dom.js" */
/** @import {Tapped} from "../game/tapped-board.js" */

/** @param {string} pile */
const nameOf = (pile) => (isColumn(pile) ? `column ${pile}` : isCell(pile) ? CELLS : pile);

/** @param {string} pile */
const thePile = (pile) => `${isColumn(pile) ? "" : "the "}${nameOf(pile)}`;

/** @param {number} count */
const faceDownChip = (count) =>
  html("span", { class: "chip face-down", role: "img", "aria-label": `${count} face down` }, `×${count}`);

/** @param {Tapped} board */
function instruction({ position, pile, card }) {
  const [gap, missing] = [firstGap(position), whatIsMissing(position)];
  if (gap)
    return `The ${shortName(gap.card)} was in ${thePile(gap.pile)}. Tap the card that belongs there, or Remove if none does.`;
  const rest = missing ? ` ${missing}.` : "";
  if (card) return `Tap the card that belongs in place of the ${shortName(card)}.${rest}`;
  if (!missing) return "Ready. To change a card, tap it above.";
  const home =
    position.rules.goal === "suits" ? "a card of each suit that has gone up" : "each foundation’s top card";
  if (pile === HOME) return `Tap ${home}. A second tap takes it off.${rest}`;
  if (pile === CELLS) return `Tap each card that is in a cell.${rest}`;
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
  const others = position.rules.goal === "suits" ? "its whole suit" : "any cards above it";
  if (isHome(position, card)) return `The ${name} came off its foundation, with ${others}. `;
  const from = pileHolding(position, card);
  if (from && replaced && replaced !== card)
    return `The ${name} was in ${thePile(from)}, where the ${shortName(replaced)} is now. `;
  if (position.stock.includes(card)) return `The ${name} was in the stock. `;
  const under = position.columns.findIndex(({ hidden }) => hidden.includes(card));
  return under < 0 ? "" : `The ${name} was face down in column ${under + 1}. `;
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
  const [status, error, piles] = [statusLine(), errorLine(), createPiles(rules)];

  /** @param {Tapped} board */
  function change(board, news = "") {
    [draft.board, error.textContent] = [board, ""];
    const { position, pile } = board;
    status.textContent = news + instruction(board);
    const others = pilesToTap(rules).filter((each) => !isColumn(each));
    const stock = rules.stockSize ? [drawStock()] : [];
    const beside = html("div", { class: "beside" }, ...stock, ...[...others, HOME].map(drawPile));
    redraw(piles, [...columnsOf(rules).map(drawPile), beside]);
    keypad.dim((card) => Boolean(pileHolding(position, card)));
    for (const control of [more, fewer]) setEnabled(control, isColumn(pile));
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
    const [name, isDown] = [nameOf(pile), isColumn(pile)];
    const tops = SUITS.flatMap((suit) => cardsIn(position, `F${suit}`).slice(-1));
    const cards =
      pile === HOME
        ? tops.map((card) =>
            drawCard(html("span", { class: "card chip", role: "img", "aria-label": fullName(card) }), card),
          )
        : tappedIn(position, pile).map((card) =>
            place(pile, card, `${isGap(card) ? "Gap" : fullName(card)} in ${name}`),
          );
    const down = isDown ? position.columns[Number(pile) - 1].hidden.length : 0;
    return html(
      "div",
      { class: isDown ? "down" : "across", role: "group", "aria-label": name },
      html("small", {}, isDown ? pile : name),
      down > 0 && faceDownChip(down),
      ...cards,
      place(pile, null, `Add to ${name}`),
    );
  }

  function drawStock() {
    /** @type {(sign: string, label: string, isMore: boolean) => HTMLElement} */
    const step = (sign, label, isMore) => {
      const onclick = () => change(changeFaceDown(draft.board, STOCK, isMore));
      return html("button", { type: "button", class: "chip step", "aria-label": label, onclick }, sign);
    };
    return html(
      "div",
      { class: "across", role: "group", "aria-label": STOCK },
      html("small", {}, STOCK),
      faceDownChip(draft.board.position.stock.length),
      step("−", "One card fewer in the stock", false),
      step("+", "One card more in the stock", true),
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
  const more = button("+ face down", () => change(changeFaceDown(draft.board, draft.board.pile, true)));
  const fewer = button("− face down", () => change(changeFaceDown(draft.board, draft.board.pile, false)));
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
