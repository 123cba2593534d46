/** Board text: written one way, read as people type it. */

import { Refusal } from "../../refusal.js";
import { SUITS } from "../cards.js";
import { COLUMNS } from "../position.js";
import { readColumns } from "./columns.js";
import { checkLikely } from "./doubts.js";
import { attempt, Draft, HEIGHTS } from "./draft.js";
import { cardsOff, readingsOf } from "./readings.js";
import { addGrid, findGrid } from "./rows.js";
import { linesOf } from "./words.js";

/** @import {Rules} from "../../config.js" */
/** @import {Board} from "./draft.js" */
/** @import {Lines} from "./words.js" */

const AMBIGUOUS =
  "the board can be read in two ways: if each line is a column, start it with ':'; " +
  "if the lines are rows, as on the table, put the line '1 2 3 4 5 6 7' above them";

/** @param {Board} board */
export function writeBoard({ rules, position: { columns, reserve, foundations } }) {
  const lines = [
    ["Game:", rules.id],
    ["Foundations:", ...SUITS.map((suit) => `${suit}-${HEIGHTS[foundations[suit]]}`)],
    ...(rules.reserve ? [["Reserve:", ...reserve]] : []),
    ...columns.map(({ hidden, cards }) => [":", ...hidden.map((card) => `<${card}>`), ...cards]),
  ];
  return lines.map((line) => line.join(" ")).join("\n");
}

/**
 * Takes the first reading that is one whole pack. Failing that, the fault is that of the nearest.
 * @param {string} text
 * @param {Rules | null} rules Null leaves it to the text.
 */
export function readBoard(text, rules) {
  const failures = [];
  for (const lines of readingsOf(linesOf(text))) {
    const found = readEitherWay(lines, rules);
    if (found instanceof Draft) {
      const board = found.board();
      checkLikely(found, board);
      return board;
    }
    failures.push({ off: cardsOff(lines), found });
  }
  throw failures.sort((a, b) => a.off - b.off)[0].found;
}

/**
 * @param {Lines} lines
 * @param {Rules | null} rules
 * @returns {Draft | Refusal}
 */
function readEitherWay(lines, rules) {
  const asColumns = (/** @type {boolean} */ pads) =>
    attempt(() => {
      const draft = new Draft(rules);
      readColumns(draft, lines);
      while (pads && draft.columns.size < COLUMNS.length) draft.addColumn([], 0);
      draft.checkWhole();
      return draft;
    });
  const byColumns = asColumns(false);
  const draft = new Draft(rules);
  const grid = attempt(() => findGrid(draft, lines));
  if (!grid || grid instanceof Refusal) return byColumns;
  const fault = attempt(() => {
    addGrid(draft, grid);
    draft.checkWhole();
  });
  if (fault) {
    const areRows = byColumns instanceof Refusal && (grid.isCertain || grid.rows.length > COLUMNS.length + 1);
    return areRows ? fault : byColumns;
  }
  // People leave out empty columns, so fewer than seven lines may be columns too.
  if (!grid.isCertain && asColumns(true) instanceof Draft) throw new Refusal(AMBIGUOUS);
  return draft;
}
