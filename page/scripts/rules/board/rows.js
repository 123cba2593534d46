/** Reads a board that is written row by row, as it lies on the table. */

import { quoted } from "../../refusal.js";
import { PACK } from "../cards.js";
import { namedGames } from "../games.js";
import { LABEL } from "./columns.js";
import { at } from "./draft.js";
import { areCards, cardIn, isBlank, isDecoration, wordsOf } from "./words.js";

/** @import {Draft} from "./draft.js" */
/** @import {Lines, Word} from "./words.js" */

/**
 * @typedef {object} Grid
 * @property {{word: Word, column: number}[][]} rows Columns are counted from 0.
 * @property {boolean} isCertain Whether column numbers or gaps show that these are rows.
 * @property {boolean} isLoose
 */

const WIDTH = 7;
const NARROWEST_COLUMN = 3;
const CELL_END = /[\t,;|]/;
const HEADER = new RegExp(`^([a-z.]*)${[..."1234567"].join("(?:\\1)?")}$`, "i");
const BESIDE = "foundations go on a line of their own, as 'Foundations: QC 4D', and so does a reserve";

/** Whether they number the columns. @param {Word[]} words */
export const isHeader = (words) => HEADER.test(words.map((word) => word.text).join(""));

/** @param {Word[]} words */
const holdCards = (words) => areCards(words.filter((word) => !isBlank(word)));

/** In half characters. @param {Word} word */
const middleOf = (word) => word.start + word.end;

/** Whether rows have the lengths of a new deal's. @param {Word[][]} body */
function isFreshDeal(body) {
  return namedGames().some(({ shape }) => {
    const heights = shape.map(([down, up]) => down + up);
    const lengths = Array.from(
      { length: Math.max(...heights) },
      (_, depth) => heights.filter((height) => height > depth).length,
    );
    return lengths.join() === body.map((row) => row.length).join();
  });
}

/** Each word belongs to the column whose word in the first row stands nearest. @param {Word[][]} body */
function linedUp(body) {
  const middles = body[0].map(middleOf);
  const steps = middles.slice(1).map((middle, index) => middle - middles[index]);
  const pitch = steps.length > 0 ? Math.min(...steps) : middles[0] + 1;
  let places = [Math.floor((2 * body[0][0].start) / pitch)];
  for (const step of steps)
    places.push(places[places.length - 1] + Math.floor((2 * step + pitch - 1) / (2 * pitch)));
  if (places[places.length - 1] - places[0] >= WIDTH) places = [...middles.keys()];
  return body.map((row) =>
    row.map((word) => {
      const distances = middles.map((middle) => Math.abs(middle - middleOf(word)));
      return places[distances.indexOf(Math.min(...distances))];
    }),
  );
}

/**
 * By cells, or by lining up.
 * @param {Word[][]} body
 * @param {Lines} lines
 */
function placesShown(body, lines) {
  if (CELL_END.test(lines.get(body[0][0].line) ?? "")) {
    const before = (/** @type {Word} */ word) =>
      [...(lines.get(word.line) ?? "")].slice(0, word.start).join("");
    return body.map((row) => row.map((word) => before(word).split(CELL_END).length - 1));
  }
  const margin = Math.min(...body.map((row) => row[0].start));
  const hasRoomForACard = body.some((row) =>
    row.some((word, index) => word.start - (row[index - 1]?.end ?? margin) >= NARROWEST_COLUMN),
  );
  return hasRoomForACard ? linedUp(body) : null;
}

/**
 * Words that fall into one place are one, which is no card.
 * @param {number[]} places
 * @param {Word[]} words
 */
function rowOf(places, words) {
  /** @type {Map<number, Word>} */
  const row = new Map();
  for (const [index, word] of words.entries()) {
    const first = row.get(places[index]);
    if (first) row.set(places[index], { ...first, text: `${first.text} ${word.text}` });
    else if (!isBlank(word)) row.set(places[index], word);
  }
  return [...row].map(([column, word]) => ({ word, column }));
}

/**
 * @param {Word[][]} body
 * @param {number[][]} places
 */
function placed(body, places) {
  // A margin may stand to the left of the first column.
  const margin = Math.min(places[0][0], Math.max(0, places[0][places[0].length - 1] - WIDTH + 1));
  places = places.map((row) => row.map((place) => place - margin));
  // Nothing is lined up, but a new deal's short columns come first. As the rows stand, they would leave a
  // face-down card alone in the last column.
  if (isFreshDeal(body) && cardIn(body[0][WIDTH - 1])?.isFaceDown && places.every((row) => row[0] === 0))
    places = body.map((row) => row.map((_, index) => WIDTH - row.length + index));
  return body.map((row, depth) => rowOf(places[depth], row));
}

/**
 * Reads the headings, and lays out the other lines as rows. Null if they cannot be rows.
 * @param {Draft} draft
 * @param {Lines} lines
 * @returns {Grid | null}
 */
export function findGrid(draft, lines) {
  let hasHeader = false;
  const body = [];
  for (const [line, text] of lines) {
    if (draft.readHeading(text, line)) continue;
    const words = wordsOf(text, line);
    if (body.length === 0 && isHeader(words)) hasHeader = true;
    else if (LABEL.test(text)) return null;
    else if (holdCards(words) || (body.length > 0 && !isDecoration(text))) body.push(words);
  }
  body.length = body.findLastIndex(holdCards) + 1;
  if (body.length === 0 || body.length > PACK.length || body.some((row) => row.length > 2 * WIDTH))
    return null;
  const places = placesShown(body, lines);
  const rows = placed(body, places ?? body.map((row) => [...row.keys()]));
  const hasGaps = rows.some((row) => row.some(({ column }, index) => column !== rows[0][0].column + index));
  const narrows = rows.every((row, depth) => depth === 0 || row.length <= rows[depth - 1].length);
  // A header is how the writer settles a text that could be columns.
  const isSettled = hasHeader && rows.length <= WIDTH;
  const isPadded = body.some(
    (row) => row.some(isBlank) || lines.get(row[0].line)?.includes(" ".repeat(NARROWEST_COLUMN)),
  );
  const isLoose = !places && !hasGaps && !isPadded && !isSettled;
  return { rows, isCertain: hasHeader || (hasGaps && narrows), isLoose };
}

/**
 * @param {Draft} draft
 * @param {Grid} grid
 */
export function addGrid(draft, { rows, isLoose }) {
  draft.isLoose = isLoose;
  const columns = Array.from({ length: WIDTH }, () => /** @type {Word[]} */ ([]));
  for (const [depth, row] of rows.entries()) {
    for (const { word, column } of row) {
      if (!columns[column]) throw at(word.line, `${quoted(word.text)} lies beside the 7 columns: ${BESIDE}`);
      if (columns[column].length < depth)
        throw at(word.line, `${quoted(word.text)} has a gap above it, in column ${column + 1}`);
      columns[column].push(word);
    }
  }
  for (const words of columns) draft.addColumn(words, 0);
}
