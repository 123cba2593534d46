/** A board that is being entered by tapping cards. Each function gives the next one. */

import { PACK, rankOf, SUITS, UNKNOWN } from "../rules/cards.js";
import { deal } from "../rules/deal.js";
import { COLUMNS, cardsIn, isHome, RESERVE } from "../rules/position.js";
import { counted, shortName } from "../words.js";

/** @import {Rules} from "../config.js" */
/** @import {Position} from "../rules/position.js" */

/**
 * @typedef {object} Tapped
 * @property {Position} position It may lack cards, and have gaps.
 * @property {string} pile Where the next card goes: a column, the reserve, or `HOME`.
 * @property {string | null} card The card there that the next one replaces.
 */

export const HOME = "foundations";
const PILES = [...COLUMNS, RESERVE];

/** The shape of a new deal, with no card named. @type {(rules: Rules) => Tapped} */
export function blankBoard(rules) {
  const dealt = deal(rules, "1");
  const blank = dealt.columns.map(({ hidden }) => ({ hidden: hidden.map(() => UNKNOWN), cards: [] }));
  return { position: { ...dealt, columns: blank, reserve: [] }, pile: COLUMNS[0], card: null };
}

/** @type {(position: Position, change: (cards: string[], pile: string) => string[]) => Position} */
const withCards = (position, change) => ({
  ...position,
  columns: position.columns.map(({ hidden, cards }, at) => ({ hidden, cards: change(cards, COLUMNS[at]) })),
  reserve: change(position.reserve, RESERVE),
});

/** A card that is put elsewhere leaves a gap, such as "?5C": it was probably mistaken for another. @param {string} card */
export const isGap = (card) => card.startsWith("?");

/** The gap that the next card fills, and the card that left it. @param {Position} position */
export function firstGap(position) {
  const pile = PILES.find((each) => cardsIn(position, each).some(isGap));
  const mark = pile && cardsIn(position, pile).find(isGap);
  return pile && mark ? { pile, mark, card: mark.slice(1) } : null;
}

/**
 * Face-up cards leave gaps, and face-down ones that were named give up those names.
 * @type {(position: Position, gone: string[]) => Position}
 */
function vacated(position, gone) {
  const columns = position.columns.map(({ hidden, cards }) => ({
    hidden: hidden.map((card) => (gone.includes(card) ? UNKNOWN : card)),
    cards,
  }));
  return withCards({ ...position, columns }, (cards) =>
    cards.map((card) => (gone.includes(card) ? `?${card}` : card)),
  );
}

/** @type {(position: Position, suit: string, height: number) => Position} */
const withHeight = (position, suit, height) => ({
  ...position,
  foundations: { ...position.foundations, [suit]: height },
});

/**
 * Puts a card in the first gap, or else in the chosen place. If it lay elsewhere, it changes places with the
 * card that it replaces, or leaves a gap.
 * @param {Rules} rules
 * @param {Tapped} board
 * @param {string} card
 * @returns {Tapped}
 */
export function tapCard(rules, { position, pile, card: replaced }, card) {
  const [suit, rank] = [card[1], rankOf(card)];
  const gap = firstGap(position);
  if (pile === HOME && !gap) {
    const up = PACK.filter((each) => each[1] === suit && rankOf(each) <= rank);
    const height = position.foundations[suit] === rank ? rank - 1 : rank;
    return { position: withHeight(vacated(position, up), suit, height), pile, card: null };
  }
  const inPlay = isHome(position, card) ? withHeight(position, suit, rank - 1) : position;
  if (gap) {
    const next = withCards(vacated(inPlay, [card]), (cards, each) =>
      each === gap.pile ? cards.with(cardsIn(position, each).indexOf(gap.mark), card) : cards,
    );
    return { position: next, pile, card: null };
  }
  if (replaced) {
    const swap = (/** @type {string} */ each) => (each === card ? replaced : each === replaced ? card : each);
    const columns = inPlay.columns.map(({ hidden, cards }) => ({
      hidden: hidden.map(swap),
      cards: cards.map(swap),
    }));
    return { position: { ...inPlay, columns, reserve: inPlay.reserve.map(swap) }, pile, card: null };
  }
  if (cardsIn(position, pile).at(-1) === card) return { position, pile, card: null };
  const next = withCards(vacated(inPlay, [card]), (cards, each) =>
    each === pile ? [...cards, card] : cards,
  );
  const dealt = deal(rules, "1");
  const lack = (/** @type {string} */ each) => cardsIn(dealt, each).length - cardsIn(next, each).length;
  const empty = PILES.find((each) => lack(each) > 0 && cardsIn(next, each).length === 0);
  return { position: next, pile: lack(pile) === 0 ? (empty ?? pile) : pile, card: null };
}

/** Takes away the first gap, the chosen card, or else the last one entered. @type {(board: Tapped) => Tapped} */
export function removeCard({ position, pile, card }) {
  const gone = firstGap(position)?.mark ?? card;
  const from = PILES.slice(0, PILES.indexOf(pile) + 1).findLast((each) => cardsIn(position, each).length > 0);
  const last = gone ?? (from && cardsIn(position, from).at(-1));
  const next = withCards(position, (cards) => cards.filter((each) => each !== last));
  return { position: next, pile: gone ? pile : (from ?? pile), card: null };
}

/** One face-down card more or fewer in the chosen column. @type {(board: Tapped, isMore: boolean) => Tapped} */
export function changeFaceDown(board, isMore) {
  const columns = board.position.columns.map(({ hidden, cards }, at) =>
    COLUMNS[at] === board.pile
      ? { hidden: isMore ? [...hidden, UNKNOWN] : hidden.slice(0, -1), cards }
      : { hidden, cards },
  );
  return { ...board, position: { ...board.position, columns } };
}

/** Why a board cannot be played yet, or null if it can. @param {Position} position */
export function whatIsMissing(position) {
  const { columns, reserve, foundations } = position;
  const gap = firstGap(position);
  if (gap) return `Fill the gap that the ${shortName(gap.card)} left, or remove it`;
  const inColumns = columns.reduce((sum, { hidden, cards }) => sum + hidden.length + cards.length, 0);
  const lack = SUITS.reduce(
    (left, suit) => left - foundations[suit],
    PACK.length - inColumns - reserve.length,
  );
  if (lack > 0) return `${counted(lack, "card")} to go`;
  if (lack < 0) return `${counted(-lack, "card")} too many: remove some, or lower a face-down count`;
  const bare = columns.findIndex(({ hidden, cards }) => hidden.length > 0 && cards.length === 0);
  return bare < 0 ? null : `Column ${COLUMNS[bare]} needs a face-up card`;
}
