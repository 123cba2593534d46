/** Says and sounds what happens on the table. */

import { dealTitle } from "../game/titles.js";
import { describe } from "../rules/moves.js";
import { positionsAlong } from "../rules/position.js";
import { counted, fullName } from "../words.js";

const LONGEST_LIST = 4;

/**
 * @param {import("./controller.js").Controller} page
 * @param {import("../play/session.js").Change} change
 */
export function narrate({ session, parts, playSound }, { kind, moves, before }) {
  const { announce } = parts.messages;
  const { rules, saved, position, moves: played } = session.view;
  if (kind === "deal" || kind === "open") {
    announce(`${rules.name}, ${dealTitle(saved)}. ${rules.rule}`);
    if (kind === "deal") playSound("deal");
  } else if (kind === "undo" || kind === "jump") {
    announce(
      `${kind === "undo" ? "Undone. " : ""}Now at ${played.length ? `move ${played.length}` : "the start"}`,
    );
  } else if (moves.length > 0) {
    const along = positionsAlong(before.position, moves);
    const words =
      moves.length > LONGEST_LIST
        ? `${describe(along[0], moves[0])}, then ${counted(moves.length - 1, "card")} to the foundations`
        : moves.map((move, step) => describe(along[step], move)).join(", ");
    announce(`${kind === "redo" ? "Redone: " : ""}${words}`);
    playSound(moves[0][2] === "F" ? "up" : "move");
    for (const [index, { hidden, cards }] of position.columns.entries()) {
      if (hidden.length === before.position.columns[index].hidden.length || cards.length === 0) continue;
      announce(`${fullName(cards[0])} turned up in column ${index + 1}`);
      playSound("turn");
    }
  }
}
