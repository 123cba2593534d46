/** What a player means by a tap, a drop or a key. Every kind of input ends here. */

import {
  COLUMNS,
  cardOf,
  cardsIn,
  groupOf,
  isTurning,
  movesOf,
  movesUp,
  pileHolding,
  pileOf,
  refusal,
} from "../game/position.js";
import { current, onChange } from "../game/session.js";
import { announce, refuse } from "../ui/messages.js";
import { fullName } from "../words.js";
import { mark, marks } from "./marks.js";
import { shake } from "./motion.js";
import { pileName } from "./placement.js";
import { cardElement } from "./table.js";

/** Input that only a card still being turned can settle. @type {(() => void)[]} */
let waiting = [];

export function dropWaitingInput() {
  waiting = [];
}

export function startIntents() {
  onChange(({ position }, { kind, moves }) => {
    const keepsInput = kind === "answer" || kind === "auto";
    if (!keepsInput || moves.some((move) => cardOf(move) === marks.selected)) mark({ selected: null });
    if (!keepsInput && kind !== "move") dropWaitingInput();
    if (waiting.length > 0 && !position.columns.some(isTurning)) {
      // Not from inside this notification: every listener must hear of one change before the next.
      for (const retry of waiting.splice(0)) queueMicrotask(retry);
    }
  });
}

/** The four foundations are one destination. @param {string} pile */
export const destinationOf = (pile) => (pile[0] === "F" ? "F" : pile);

/** @param {string} card */
export const movesFor = (card) =>
  current().preview ? [] : movesOf(current().rules, current().position, card);

/**
 * @param {string} card
 * @param {string} [destination]
 */
function explain(card, destination) {
  const { rules, position, preview } = current();
  if (!pileHolding(position, card)) return;
  shake(groupOf(position, card).flatMap((each) => cardElement(each) ?? []));
  refuse(
    preview ? "Choose “Play from here” to go on from this move" : refusal(rules, position, card, destination),
  );
}

/**
 * Makes a move, or says why not.
 * @param {string} card
 * @param {string} destination
 */
export function tryMove(card, destination) {
  const column = current().position.columns[COLUMNS.indexOf(destination)];
  if (movesFor(card).includes(card + destination)) current().act([card + destination]);
  else if (column && isTurning(column)) waiting.push(() => tryMove(card, destination));
  else explain(card, destination);
}

/** Picks a card up and shows where it can go. @param {string} card */
export function select(card) {
  const moves = movesFor(card);
  mark({ selected: moves.length > 0 ? card : null });
  if (moves.length === 0) return explain(card);
  const places = moves.map((move) => pileName(pileOf(move))).join(" or ");
  announce(`${fullName(card)} picked up. It can go to ${places}.`);
}

export function putDown() {
  if (marks.selected) announce(`${fullName(marks.selected)} put down.`);
  mark({ selected: null });
}

/**
 * A tap on a pile, perhaps on one of its cards.
 * @param {string} pile
 * @param {string | null} card
 */
export function tap(pile, card) {
  const { position } = current();
  const { selected } = marks;
  if (selected) {
    if (pile === pileHolding(position, selected) && (!card || card === selected)) return putDown();
    const destination = destinationOf(pile);
    const isMove = movesFor(selected).includes(selected + destination);
    if (isMove || (!card && cardsIn(position, pile).length === 0)) return tryMove(selected, destination);
  }
  if (card) tapCard(card);
  else putDown();
}

/** @param {string} card */
function tapCard(card) {
  const { position } = current();
  const moves = movesFor(card);
  const isUp = pileHolding(position, card)?.[0] === "F";
  if (moves.length === 1 && !isUp) current().act(moves);
  else if (moves.length === 0 && position.columns.some(isTurning)) waiting.push(() => tapCard(card));
  else select(card);
}

/** @param {string} card */
export const sendUp = (card) => tryMove(card, "F");

export function sendAllUp() {
  const play = current();
  const moves = play.preview ? [] : movesUp(play.rules, play.position);
  if (moves.length > 0) play.act(moves, true);
  else if (play.position.columns.some(isTurning)) waiting.push(sendAllUp);
  else refuse("No card can go up now");
}
