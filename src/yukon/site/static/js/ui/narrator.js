/** Says and sounds what happens on the table. */

import { describe, replay } from "../game/position.js";
import { onChange } from "../game/session.js";
import { counted, fullName } from "../words.js";
import { announce } from "./messages.js";
import { playSound } from "./sounds.js";
import { dealTitle } from "./titles.js";

/** @import {Change, Play} from "../game/play.js" */

const LONGEST_LIST = 4;

/** @param {Change} change */
function movesInWords({ moves, before }) {
  if (moves.length > LONGEST_LIST) return `${counted(moves.length, "card")} to the foundations`;
  return moves.map((move, index) => describe(replay(before, moves.slice(0, index)), move)).join(", ");
}

/**
 * @param {Play} play
 * @param {Change} change
 */
function narrate(play, change) {
  const { kind, moves, before } = change;
  if (kind === "deal" || kind === "open") {
    announce(`${play.rules.name}, ${dealTitle(play.saved)}. A card goes onto ${play.rules.rule}`);
    if (kind === "deal") playSound("deal");
    return;
  }
  if (kind === "undo" || kind === "jump") {
    const count = play.moves.length;
    announce(`${kind === "undo" ? "Undone. " : ""}Now at ${count ? `move ${count}` : "the start"}`);
    return;
  }
  if (moves.length > 0) {
    announce(`${kind === "redo" ? "Redone: " : ""}${movesInWords(change)}`);
    playSound(moves[0][2] === "F" ? "up" : "move");
  }
  if (kind === "preview") return;
  for (const [index, { hidden, cards }] of play.position.columns.entries()) {
    if (hidden >= before.columns[index].hidden || cards.length === 0) continue;
    announce(`${fullName(cards[0])} turned up in column ${index + 1}`);
    playSound("turn");
  }
}

export const startNarrator = () => onChange(narrate);
