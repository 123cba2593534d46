/** Board text: written one way, read as people type it. */

import { Refusal } from "../../refusal.js";
import { SUITS, UNKNOWN } from "../cards.js";
import { COLUMNS } from "../position.js";
import { readColumns } from "./columns.js";
import { Draft, GameNeeded, HEIGHTS } from "./draft.js";
import { addGrid, findGrid } from "./rows.js";
import { cardIn, isBlank, linesOf, wordsOf } from "./words.js";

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
 * `##` is a face-down card only in a board that is not whole without it. Otherwise it opens a comment.
 * @param {string} text
 * @param {Rules | null} rules Null leaves it to the text.
 */
export function readBoard(text, rules) {
  const lines = [...linesOf(text)];
  const readWith = (/** @type {(line: string) => string} */ uncomment) =>
    readEitherWay(new Map(lines.map(([number, line]) => [number, uncomment(line)])), rules);
  let found = readWith((line) => line.split("#", 1)[0]);
  if (!isWhole(found) && lines.some(([, line]) => line.includes("##"))) found = readWith(withHashesAsCards);
  if (found instanceof Refusal) throw found;
  return found;
}

/** The line without its comment. A `##` that is followed by other words than cards opens one. @param {string} line */
function withHashesAsCards(line) {
  const marked = line.replace(/#+/g, (hashes) => (hashes.length === 2 ? UNKNOWN : hashes)).split("#", 1)[0];
  const [characters, words] = [[...line], wordsOf(marked, 0)];
  const opening = words.slice(0, -1).find((word, index) => {
    const following = words[index + 1];
    return characters[word.start] === "#" && !cardIn(following) && !isBlank(following);
  });
  return [...marked].slice(0, opening?.start).join("");
}

/**
 * @template T
 * @param {() => T} read
 */
function attempt(read) {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

/** @param {Board | Refusal} found */
const isWhole = (found) => found instanceof GameNeeded || !(found instanceof Refusal);

/**
 * @param {Lines} lines
 * @param {Rules | null} rules
 * @returns {Board | Refusal}
 */
function readEitherWay(lines, rules) {
  const asColumns = (/** @type {boolean} */ pads) =>
    attempt(() => {
      const draft = new Draft(rules);
      readColumns(draft, lines);
      while (pads && draft.columns.size < COLUMNS.length) draft.addColumn([], 0);
      return draft.finish();
    });
  const byColumns = asColumns(false);
  const draft = new Draft(rules);
  const grid = attempt(() => findGrid(draft, lines));
  if (!grid || grid instanceof Refusal) return byColumns;
  const byRows = attempt(() => {
    addGrid(draft, grid);
    return draft.finish();
  });
  if (!isWhole(byRows))
    return !isWhole(byColumns) && (grid.isCertain || grid.rows.length > COLUMNS.length + 1)
      ? byRows
      : byColumns;
  // People leave out empty columns, so fewer than seven lines may be columns too.
  return grid.isCertain || !isWhole(asColumns(true)) ? byRows : new Refusal(AMBIGUOUS);
}
