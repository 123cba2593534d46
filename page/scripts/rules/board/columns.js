/** Reads a board that is written one column a line. */

import { areCards, isDecoration, wordsOf } from "./words.js";

export const LABEL = /^[\s"']*(?:(?:col(?:umn)?\.?\s*)?(10|[1-9])\s*(?::|[.)](?!\d*\.))|:)/i;

/**
 * A number past the last column is no label: a title may begin "10:30".
 * @param {string} text
 * @param {number} width
 */
export function labelIn(text, width) {
  const label = LABEL.exec(text);
  return Number(label?.[1] ?? 0) <= width ? label : null;
}

/**
 * @param {import("./draft.js").Draft} draft
 * @param {import("./words.js").Lines} lines
 */
export function readColumns(draft, lines) {
  for (const [line, text] of lines) {
    if (draft.readHeading(text, line)) continue;
    const label = labelIn(text, draft.width);
    const words = wordsOf(text.slice(label?.[0].length), line);
    const { size } = draft.columns;
    if (label) draft.hasLabels = true;
    if (label) draft.addColumn(words, line, Number(label[1] ?? 0));
    else if (isDecoration(text)) continue;
    else if ((size > 0 && size < draft.width) || areCards(words)) draft.addColumn(words, line);
    else if (size === 0) draft.titleLine = line;
  }
}
