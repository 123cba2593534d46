/** Says and sounds what happens on the table. */

import { dealTitle } from "../game/titles.js";
import { DEAL, placeOf } from "../rules/cards.js";
import { describe } from "../rules/moves.js";
import { positionsAlong } from "../rules/position.js";
import { counted, fullName } from "../words.js";

/** @import {Position} from "../rules/position.js" */

const LONGEST_LIST = 4;

/**
 * A move in words. Those of a deal name the cards that it shows.
 * @type {(before: Position, move: string, after: Position) => string}
 */
function tell(before, move, { rules, columns, stock, waste }) {
  if (move !== DEAL) return describe(before, move);
  const dealt = rules.hasWaste
    ? waste.slice(-1).map((card) => `${fullName(card)} to the waste`)
    : columns
        .slice(0, before.stock.length)
        .map(({ cards }, index) => `${fullName(cards[cards.length - 1])} to column ${index + 1}`);
  const left = stock.length > 0 ? `${counted(stock.length, "card")} left in the stock` : "the stock is empty";
  return `dealt ${dealt.join(", ")}; ${left}`;
}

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
    const told = (/** @type {number} */ step) => tell(along[step], moves[step], along[step + 1]);
    const words =
      moves.length > LONGEST_LIST
        ? `${told(0)}, then ${counted(moves.length - 1, rules.goal === "suits" ? "suit" : "card")} to the foundations`
        : moves.map((_, step) => told(step)).join(", ");
    announce(`${kind === "redo" ? "Redone: " : ""}${words}`);
    const isRow = moves[0] === DEAL && !rules.hasWaste;
    playSound(isRow ? "deal" : placeOf(moves[0]) === "F" ? "up" : "move");
    const uncovered = position.waste.at(-1);
    if (uncovered && along.some(({ waste }) => waste.length > position.waste.length))
      announce(`${fullName(uncovered)} is on top of the waste`);
    for (const [index, { hidden, cards }] of position.columns.entries()) {
      if (hidden.length === before.position.columns[index].hidden.length || cards.length === 0) continue;
      announce(`${fullName(cards[0])} turned up in column ${index + 1}`);
      playSound("turn");
    }
  }
}
