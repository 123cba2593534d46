/** The table by keyboard: arrows and Enter, or a move typed as it is written, such as 5c7. */

import { COLUMNS, FOUNDATIONS, pileHolding, RANKS, RESERVE, SUITS } from "../game/position.js";
import { current } from "../game/session.js";
import { settings } from "../store/settings.js";
import { refuse } from "../ui/messages.js";
import { shortName } from "../words.js";
import { movesFor, putDown, select, sendUp, tap, tryMove } from "./intents.js";
import { mark, marks } from "./marks.js";
import { cardElement, pileElement, table, topOf } from "./table.js";

const NAME_TIMEOUT_MS = 3000;
const SUIT_WAIT_MS = 800;

let refusalTimer = 0;
let typed = { rank: "", until: 0, wasRefused: false };

const focusedPile = () => document.activeElement?.closest("[data-pile]")?.getAttribute("data-pile") ?? null;
const focusedCard = () => document.activeElement?.getAttribute("data-card") ?? null;

/** @param {Element | null | undefined} element */
function focus(element) {
  if (!(element instanceof HTMLButtonElement) || element.inert) return false;
  element.focus();
  mark({ pointed: element.dataset.card ?? null });
  return true;
}

export const focusTable = () => COLUMNS.some((pile) => focus(topOf(pile)));

/** @param {number} step */
function stepAcross(step) {
  const order = settings.leftHanded
    ? [...FOUNDATIONS, ...COLUMNS, RESERVE]
    : [RESERVE, ...COLUMNS, ...FOUNDATIONS];
  const piles = order.filter((pile) => !pileElement(pile).hidden);
  const start = piles.indexOf(focusedPile() ?? "");
  piles.some((_, count) => focus(topOf(piles[(start + step * (count + 1) + piles.length) % piles.length])));
}

/** @param {number} step */
function stepAlong(step) {
  const foundation = FOUNDATIONS.indexOf(focusedPile() ?? "");
  if (foundation >= 0) focus(topOf(FOUNDATIONS[(foundation + step + SUITS.length) % SUITS.length]));
  else focus(document.activeElement?.[step < 0 ? "previousElementSibling" : "nextElementSibling"]);
}

/** Like a tap, except that Enter on the card in hand plays it if it has one place to go, or can go up. @param {string} pile */
function enter(pile) {
  const card = focusedCard();
  const moves = card && card === marks.selected ? movesFor(card) : [];
  if (moves.length === 1 || moves[0]?.[2] === "F") current().act([moves[0]]);
  else tap(pile, card);
}

/** @type {Record<string, (pile: string) => unknown>} */
const ON_A_PILE = {
  ArrowLeft: () => stepAcross(-1),
  ArrowRight: () => stepAcross(1),
  ArrowUp: () => stepAlong(-1),
  ArrowDown: () => stepAlong(1),
  Home: (pile) => focus(pileElement(pile).querySelector("[data-card]:not([inert])")),
  End: (pile) => focus(topOf(pile)),
  Enter: enter,
  " ": enter,
};

/** @param {string} card */
function pickByName(card) {
  if (!pileHolding(current().position, card)) {
    // The destination that follows was not meant for any other card.
    typed.wasRefused = true;
    mark({ selected: null });
    return refuse(`${shortName(card)} is not face up`);
  }
  focus(cardElement(card));
  select(card);
}

/**
 * Takes one character of a card's name or of its destination, and says whether it was one.
 * @param {string} key In upper case.
 * @param {number} at
 */
function type(key, at) {
  const { rank, wasRefused } = at < typed.until ? typed : { rank: "", wasRefused: false };
  const { selected } = marks;
  const card = selected ?? focusedCard();
  typed = { rank: "", until: at + NAME_TIMEOUT_MS, wasRefused: false };
  clearTimeout(refusalTimer);
  if (rank === "1" && key === "0") typed.rank = "T";
  else if (rank && SUITS.includes(key)) pickByName((rank === "1" ? "A" : rank) + key);
  else if (selected && movesFor(selected).includes(selected + key)) {
    tryMove(selected, key);
    // If a suit follows at once, the player meant a card, and did not ask for a hint.
    if (RANKS.includes(key)) typed = { ...typed, rank: key, until: at + SUIT_WAIT_MS };
    return true;
  } else if (key === "F" && card && !wasRefused) sendUp(card);
  else if (key === "1" || RANKS.includes(key)) typed.rank = key;
  else return false;
  // A digit may begin another card's name, so a column is refused only if no suit follows.
  if (selected && COLUMNS.includes(typed.rank)) {
    refusalTimer = setTimeout(() => marks.selected === selected && tryMove(selected, key), SUIT_WAIT_MS);
  }
  return true;
}

/** Handles a key without modifiers, and says whether it was the table's. @param {KeyboardEvent} event */
export function tableKey({ key, timeStamp, repeat }) {
  const pile = focusedPile();
  if (pile && key in ON_A_PILE) {
    if (!repeat || key.startsWith("Arrow")) ON_A_PILE[key](pile);
  } else if (key.startsWith("Arrow")) focusTable();
  else if (key === "Escape" && marks.selected) putDown();
  else return settings.letterKeys && key.length === 1 && type(key.toUpperCase(), timeStamp);
  return true;
}

// Firefox clicks a button when Space comes up, even if its going down was handled.
table.addEventListener("keyup", (event) => {
  if (event.key === " ") event.preventDefault();
});
