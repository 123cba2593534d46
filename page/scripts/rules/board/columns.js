/** Reads a board that is written one column a line. */

import { COLUMNS } from "../position.js";
import { areCards, isDecoration, wordsOf } from "./words.js";

export const LABEL = /^[\s"']*(?:(?:col(?:umn)?\.?\s*)?([1-7])\s*(?::|[.)](?!\d*\.))|:)/i;

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./words.js").Lines} lines
 */
export function readColumns(draft, lines) {
  for (const [line, text] of lines) {
    if (draft.readHeading(text, line)) continue;
    const label = LABEL.exec(text);
    const words = wordsOf(text.slice(label?.[0].length), line);
    const { size } = draft.columns;
    if (label) draft.hasLabels = true;
    if (label) draft.addColumn(words, line, Number(label[1] ?? 0));
    else if (isDecoration(text)) continue;
    else if ((size > 0 && size < COLUMNS.length) || areCards(words)) draft.addColumn(words, line);
    else if (size === 0) draft.titleLine = line;
  }
}
