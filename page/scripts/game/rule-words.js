/** A game's rules as sentences, for the guided game and the sheet of house rules. */

import { counted } from "../words.js";

/** @import {Rules} from "../config.js" */

/** Where no card goes onto its own suit, no move puts a suit in order. @param {Rules} rules */
export const cannotBuildASuit = ({ goal, build }) => goal === "suits" && ["colours", "other"].includes(build);

/** Those of a pile that the game lacks are empty. @param {Rules} rules */
export function ruleSentences(rules) {
  const { cells, empty, goal, hasReturns, hasWaste, reserve, stockSize } = rules;
  const stock = hasWaste
    ? "The stock turns one card at a time onto the waste, once through. Only the waste’s top card can be played."
    : "When you choose, the stock deals a card onto each column from the left, fitting or not, while cards last.";
  return {
    goal:
      goal === "suits"
        ? "Only a whole suit goes up, from King down to Ace at the end of a column."
        : "Each suit goes up from Ace to King.",
    warning: cannotBuildASuit(rules)
      ? "No card goes onto its own suit, so a suit is whole only if it is dealt so. These rules can hardly be won."
      : "",
    build: `${rules.rule}: the 8♥ needs ${rules.needs["8H"]}.`,
    groups: "Any face-up card in a column can move, with all that lies on it.",
    empty: `${empty === "any" ? "Any card" : "Only a King"} fills an empty column.`,
    cells: cells ? `A free cell holds any one uncovered card, and you have ${cells}.` : "",
    reserve: reserve
      ? `The reserve starts with ${counted(reserve, "card")}. Only its top card can be played.`
      : "",
    stock: stockSize ? stock : "",
    returns: hasReturns
      ? "A foundation’s top card may come back down where it fits."
      : "What has gone up never comes back.",
  };
}
