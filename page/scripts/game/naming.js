/** The names of a board's unknown cards: given as each turns or all at once, and taken back. */

import { writeBoard } from "../rules/board/board.js";
import { cardOf, DEAL, placeOf, UNKNOWN } from "../rules/cards.js";
import { playOut } from "../rules/moves.js";
import { after, pileHolding, pileToName, unplacedCards } from "../rules/position.js";
import { actionsOf, allMoves, courseOf, joinActions, startOf } from "./saved-game.js";

/** @import {Position} from "../rules/position.js" */
/** @import {Line, SavedGame} from "./saved-game.js" */

/** A name is a card and where it lay face down: a column, as in "QC2", or this for the stock. */
const IN_STOCK = "S";

/** The cards that were named as they turned, in that order. @param {Line} line */
export const namesOf = ({ named }) => (named ? named.split(" ") : []);

/** Each column's, and last the stock's. All are from the deepest card. @param {Position} position */
export const faceDownPiles = ({ columns, stock }) => [...columns.map(({ hidden }) => hidden), stock];

/** @type {(position: Position, faceDown: string[][]) => Position} */
export const withFaceDown = (position, faceDown) => ({
  ...position,
  columns: position.columns.map(({ cards }, at) => ({ hidden: faceDown[at], cards })),
  stock: faceDown[position.columns.length],
});

/**
 * The first unknown card that a move shows: the pile on which it turns up, and where it lay face down.
 * @param {Position} position
 * @param {string} move
 */
export function firstUnknown(position, move) {
  const pile = pileToName(after(position, move)) ?? "";
  return { pile, source: move === DEAL ? IN_STOCK : pile };
}

/** @typedef {(cards: string[], source: string, at: number) => string[]} Renaming */

/**
 * The game with other names for its face-down cards. Moves to redo end where they no longer fit.
 * @param {SavedGame} saved
 * @param {Renaming} rename
 * @param {string[]} names
 * @returns {SavedGame}
 */
function renamed(saved, rename, names) {
  const { rules, start } = courseOf(saved);
  const sourceAt = (/** @type {number} */ at) => (at < start.columns.length ? String(at + 1) : IN_STOCK);
  const position = withFaceDown(
    start,
    faceDownPiles(start).map((cards, at) => rename(cards, sourceAt(at), at)),
  );
  const { named: _, ...line } = saved.lines[0];
  const { fault, count } = playOut(rules, position, allMoves(line));
  let left = fault ? count : Infinity;
  const actions = actionsOf(line).map((moves) => moves.filter(() => left-- > 0));
  const changes = {
    actions: joinActions(actions.filter((moves) => moves.length > 0)),
    board: writeBoard({ rules, position }),
    ...(names.length > 0 && { named: names.join(" ") }),
  };
  return { ...saved, lines: saved.lines.with(0, { ...line, ...changes }) };
}

/** @type {(name: string) => Renaming} */
const writingIn = (name) => (cards, source) =>
  source === placeOf(name) ? cards.with(cards.lastIndexOf(UNKNOWN), cardOf(name)) : cards;

/**
 * Writes in the uppermost unknown card of a column or the stock. Names that were taken back are then forgotten.
 * @param {SavedGame} saved
 * @param {string} name
 * @returns {SavedGame} A step toward the move that turns the card, which is what stamps it.
 */
export function nameCard(saved, name) {
  const unplaced = unplacedCards(startOf(saved));
  const names = namesOf(saved.lines[0]).filter((each) => !unplaced.includes(cardOf(each)));
  return renamed(saved, writingIn(name), [...names, name]);
}

/**
 * After an undo: a named card that has gone face down again is unknown again.
 * @param {SavedGame} saved
 * @param {Position} before
 */
export function withoutNamesFaceDown(saved, before) {
  const names = namesOf(saved.lines[0]);
  if (names.length === 0) return saved;
  const { position } = courseOf(saved);
  const gone = names.map(cardOf).filter((card) => pileHolding(before, card) && !pileHolding(position, card));
  return renamed(saved, (cards) => cards.map((card) => (gone.includes(card) ? UNKNOWN : card)), names);
}

/**
 * Before a redo: the cards that these moves turn get back the names that Undo took.
 * @param {SavedGame} saved
 * @param {string[]} moves
 * @returns {SavedGame | null} Null unless all of them do, since the questions begin with the first.
 */
export function namedAgain(saved, moves) {
  const names = namesOf(saved.lines[0]);
  if (names.length === 0) return saved;
  const { rules, position } = courseOf(saved);
  const end = playOut(rules, position, moves);
  if (end.fault || end.count === moves.length) return saved;
  const [{ source }, unplaced] = [firstUnknown(end.position, moves[end.count]), unplacedCards(position)];
  const name = names.find((each) => placeOf(each) === source && unplaced.includes(cardOf(each)));
  return name ? namedAgain(renamed(saved, writingIn(name), names), moves) : null;
}

/**
 * Names all that are face down on the table. With the whole pack known, no undo takes a name back.
 * This is no move: a game that has ended stays so.
 * @param {SavedGame} saved
 * @param {string[][]} faceDown As `faceDownPiles` has them.
 * @param {{sitting: string, stamp: number}} moment
 * @returns {SavedGame}
 */
export function nameAllCards(saved, faceDown, { sitting, stamp }) {
  const { lines } = renamed(
    saved,
    (cards, _, at) => cards.map((card, depth) => faceDown[at][depth] ?? card),
    [],
  );
  return { ...saved, lines: lines.with(0, { ...lines[0], seen: { ...lines[0].seen, [sitting]: stamp } }) };
}
