/** Correcting a board that was copied from real cards, at any point of its game. */

import { writeBoard } from "../rules/board/board.js";
import { cardOf, DEAL, placeOf, UNKNOWN } from "../rules/cards.js";
import { playOut } from "../rules/moves.js";
import { takeBack, withHelp } from "./actions.js";
import { namesOf } from "./naming.js";
import { actionsOf, courseOf, joinActions } from "./saved-game.js";

/** @import {Position} from "../rules/position.js" */
/** @import {SavedGame} from "./saved-game.js" */

/** @param {Position} position */
const cardsInPlay = ({ columns, reserve, cells, stock, waste }) => [
  ...columns.flatMap(({ hidden, cards }) => [...hidden, ...cards]),
  ...reserve,
  ...cells.filter((card) => card !== null),
  ...stock,
  ...waste,
];

/**
 * The line with its cards renamed, if its moves then still lead to the corrected position; otherwise null.
 * @param {SavedGame} saved
 * @param {Position} corrected
 */
function renamedLine(saved, corrected) {
  const { rules, start, position } = courseOf(saved);
  const names = cardsInPlay(corrected);
  const renaming = new Map(cardsInPlay(position).map((card, place) => [card, names[place]]));
  const rename = (/** @type {string} */ card) => (card === UNKNOWN ? card : (renaming.get(card) ?? card));
  const renamed = {
    ...start,
    columns: start.columns.map(({ hidden, cards }, at) => ({
      hidden: hidden.map((card, depth) => corrected.columns[at].hidden[depth] ?? rename(card)),
      cards: cards.map(rename),
    })),
    reserve: start.reserve.map(rename),
    cells: start.cells.map((card) => card && rename(card)),
    stock: start.stock.map((card, depth) => corrected.stock[depth] ?? rename(card)),
    waste: start.waste.map(rename),
  };
  const [line] = saved.lines;
  const withNewName = (/** @type {string} */ move) =>
    move === DEAL ? move : rename(cardOf(move)) + placeOf(move);
  const actions = actionsOf(line).map((moves) => moves.map(withNewName));
  const inForce = actions.slice(0, line.cursor);
  const end = playOut(rules, renamed, inForce.flat());
  const isSame =
    end.count === inForce.flat().length &&
    writeBoard({ rules, position: end.position }) === writeBoard({ rules, position: corrected });
  if (!isSame) return null;
  const kept = playOut(rules, renamed, actions.flat()).fault ? inForce : actions;
  return {
    actions: joinActions(kept),
    cursor: line.cursor,
    board: writeBoard({ rules, position: renamed }),
    named: namesOf(line).map(withNewName).join(" "),
  };
}

/**
 * The game goes on from the corrected position. Its moves stay if they still lead there.
 * @param {SavedGame} saved
 * @param {Position} corrected
 * @param {import("./actions.js").Moment} moment
 */
export function correct(saved, corrected, moment) {
  const { rules, position } = courseOf(saved);
  const board = writeBoard({ rules, position: corrected });
  if (board === writeBoard({ rules, position })) return saved;
  const line = renamedLine(saved, corrected) ?? { actions: "", cursor: 0, board };
  return takeBack(withHelp(saved, "correction"), { ...line, seen: {} }, moment);
}
