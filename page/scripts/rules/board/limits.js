/** What the piles above the columns can hold in a game. */

import { counted } from "../../words.js";
import { RANKS, SUITS } from "../cards.js";

/** @import {Rules} from "../../config.js" */

/**
 * The most cards, by the pile's heading, in the order in which a board is written.
 * @param {Rules} rules
 * @returns {Record<string, number>}
 */
export const roomIn = ({ reserve, cells, stockSize, hasWaste }) => ({
  reserve,
  cells,
  stock: stockSize,
  waste: hasWaste ? stockSize : 0,
});

/**
 * The heading of a pile that is impossible in this game, and why.
 * @param {Rules} rules
 * @param {Record<string, string[]>} piles
 * @param {Record<string, number>} foundations
 */
export function faultInPiles(rules, piles, foundations) {
  const { name, stockSize } = rules;
  for (const [pile, most] of Object.entries(roomIn(rules))) {
    const limit = most ? `at most ${counted(most, "card")} in its` : "no";
    if (piles[pile].length > most) return { pile, why: `${name} has ${limit} ${pile}` };
  }
  const both = piles.stock.length + piles.waste.length;
  if (both > stockSize)
    return {
      pile: "waste",
      why: `the stock and the waste have ${both} cards, but ${name} has ${stockSize} for both`,
    };
  const suit = rules.goal === "suits" && SUITS.find((each) => foundations[each] % RANKS.length);
  const why = `the ${suit} foundation has part of a suit, but in ${name} only a whole suit goes up`;
  return suit ? { pile: "foundations", why } : null;
}
