/** The names of a board's unknown cards: given as each turns or all at once, and taken back. */

import { writeBoard } from "../rules/board/board.js";
import { cardOf, UNKNOWN } from "../rules/cards.js";
import { playOut } from "../rules/moves.js";
import { after, columnToName, pileHolding, unplacedCards } from "../rules/position.js";
import { actionsOf, allMoves, courseOf, joinActions, startOf } from "./saved-game.js";

/** @import {Position} from "../rules/position.js" */
/** @import {Line, SavedGame} from "./saved-game.js" */

/** The cards that were named as they turned, in that order, each with its column: "QC2". @param {Line} line */
export const namesOf = ({ named }) => (named ? named.split(" ") : []);

/**
 * The game with other names for its face-down cards. Moves to redo end where they no longer fit.
 * @param {SavedGame} saved
 * @param {(hidden: string[], column: number) => string[]} rename
 * @param {string[]} names
 * @returns {SavedGame}
 */
function renamed(saved, rename, names) {
  const { rules, start } = courseOf(saved);
  const columns = start.columns.map(({ hidden, cards }, at) => ({ hidden: rename(hidden, at + 1), cards }));
  const position = { ...start, columns };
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

/** @type {(column: number, card: string) => (hidden: string[], column: number) => string[]} */
const writingIn = (column, card) => (hidden, each) =>
  each === column ? hidden.with(hidden.lastIndexOf(UNKNOWN), card) : hidden;

/**
 * Writes in the uppermost unknown card of a column. Names that were taken back are then forgotten.
 * @param {SavedGame} saved
 * @param {number} column
 * @param {string} card
 * @returns {SavedGame} A step toward the move that turns the card, which is what stamps it.
 */
export function nameCard(saved, column, card) {
  const unplaced = unplacedCards(startOf(saved));
  const names = namesOf(saved.lines[0]).filter((name) => !unplaced.includes(cardOf(name)));
  return renamed(saved, writingIn(column, card), [...names, card + column]);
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
  return renamed(saved, (hidden) => hidden.map((card) => (gone.includes(card) ? UNKNOWN : card)), names);
}

/**
 * Before a redo: the cards that these moves turn get back the names that Undo took.
 * @param {SavedGame} saved
 * @param {string[]} moves
 * @returns {SavedGame}
 */
export function namedAgain(saved, moves) {
  const names = namesOf(saved.lines[0]);
  if (names.length === 0) return saved;
  const { rules, position } = courseOf(saved);
  const end = playOut(rules, position, moves);
  if (end.fault || end.count === moves.length) return saved;
  const [column, unplaced] = [columnToName(after(end.position, moves[end.count])), unplacedCards(position)];
  const name = names.find((each) => each.endsWith(String(column)) && unplaced.includes(cardOf(each)));
  return name ? namedAgain(renamed(saved, writingIn(column, cardOf(name)), names), moves) : saved;
}

/**
 * Names all that are face down on the table. With the whole pack known, no undo takes a name back.
 * This is no move: a game that has ended stays so.
 * @param {SavedGame} saved
 * @param {string[][]} faceDown For each column, from the deepest.
 * @param {{sitting: string, stamp: number}} moment
 * @returns {SavedGame}
 */
export function nameAllCards(saved, faceDown, { sitting, stamp }) {
  const { lines } = renamed(
    saved,
    (hidden, column) => hidden.map((card, depth) => faceDown[column - 1][depth] ?? card),
    [],
  );
  return { ...saved, lines: lines.with(0, { ...lines[0], seen: { ...lines[0].seen, [sitting]: stamp } }) };
}
