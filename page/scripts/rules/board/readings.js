/** The ways in which a text may be meant. The pack decides: a wrong one does not come to 52 cards. */

import { PACK } from "../cards.js";
import { LABEL } from "./columns.js";
import { attempt, Draft, HEADING } from "./draft.js";
import { columnsNumbered } from "./rows.js";
import { cardIn, isBlank, wordsOf } from "./words.js";

/** @import {Lines} from "./words.js" */

const NUMBER = /^[\s|"]*([0-9]{1,2})"?(?: *[\t,;|]|(?= ))/;
const NO_MARK = /(?!)/g;
const TWO_HASHES = /(?<!#)##(?!#)/g;
// A word of a card's width that names none: ASCII's signs, shapes and blocks, or X.
const ANY_MARK = /(?<![^\s,;|:"])(?!\?\?(?!\?))(?:\[ \]|[\]#?*@%~/()[xX▀-◿]{1,3})(?![^\s,;|"])/g;

/** The plainest comes first: in that, every `#` opens a comment. @param {Lines} typed */
export const readingsOf = function* (typed) {
  const [lines, given] = [[...withoutNumbers(typed)], new Set()];
  for (const marks of [NO_MARK, TWO_HASHES, ANY_MARK]) {
    const marked = new Map(lines.map(([number, line]) => [number, withMarks(line, marks)]));
    for (const reading of [marked, withHeadingsJoined(marked)]) {
      const text = [...reading.values()].join("\n");
      if (!given.has(text)) yield reading;
      given.add(text);
    }
  }
};

/** How many cards a reading has too many, or too few. @param {Lines} lines */
export function cardsOff(lines) {
  const draft = new Draft(null);
  const body = [...lines].filter(([line, text]) => !attempt(() => draft.readHeading(text, line)));
  const cards = body.flatMap(([line, text]) => wordsOf(text, line).filter(cardIn));
  return Math.abs(PACK.length - draft.placed.length - cards.length);
}

/** Lines may be numbered. What follows the numbers stays lined up. @param {Lines} lines */
function withoutNumbers(lines) {
  const starts = [...lines].flatMap(([line, text]) => {
    const found = NUMBER.exec(text);
    const isNumbered = found && !LABEL.test(text) && !columnsNumbered(wordsOf(text, line));
    return isNumbered ? [{ line, text, number: Number(found[1]), end: found[0].length }] : [];
  });
  const counting = starts.filter(
    ({ number }, at) => starts[at - 1]?.number === number - 1 || starts[at + 1]?.number === number + 1,
  );
  const margin = Math.min(...counting.map(({ end }) => end));
  const cut = new Map(lines);
  for (const { line, text, end } of counting) cut.set(line, " ".repeat(end - margin) + text.slice(end));
  return cut;
}

/**
 * The line with its marks as hashes, and no comment. Hashes before other words than cards open one.
 * @param {string} line
 * @param {RegExp} marks
 */
function withMarks(line, marks) {
  const marked = line
    .replace(marks, (mark) => "\0".repeat(mark.length))
    .split("#", 1)[0]
    .replaceAll("\0", "#");
  if (!line.includes("#")) return marked;
  const [characters, words] = [[...line], wordsOf(marked, 0)];
  const opening = words.slice(0, -1).find((word, index) => {
    const following = words[index + 1];
    return characters[word.start] === "#" && !cardIn(following) && !isBlank(following);
  });
  return [...marked].slice(0, opening?.start).join("");
}

/** A heading may stand above its cards. @param {Lines} lines */
function withHeadingsJoined(lines) {
  const [joined, all] = [new Map(lines), [...lines]];
  for (const [index, [line, text]] of all.slice(1).entries()) {
    const [above, title] = all[index];
    const heading = HEADING.exec(title);
    if (heading && !heading[2].trim() && !HEADING.test(text) && !LABEL.test(text))
      joined.set(above, "").set(line, `${heading[1]}: ${text}`);
  }
  return joined;
}
