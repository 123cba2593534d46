/** Which cards fly when a position arrives, from where, and in what order. */

import { cardOf, DEAL, rankOf } from "../rules/cards.js";
import { FOUNDATIONS, STOCK } from "../rules/position.js";
import { turnOver } from "./motion.js";

/** @import {Position} from "../rules/position.js" */
/** @import {Drawn} from "./drawing.js" */
/** @import {Flights} from "./motion.js" */

/** @typedef {{position: Position, cards: Map<string, Drawn>}} Picture With scrolling taken into account. */

const DEAL_STEP_MS = 11;
/** Between the cards of one move: a row from the stock, or a whole suit. */
const RIPPLE_MS = 24;
const SEQUENCE_STEP_MS = 70;
const LONGEST_SEQUENCE_MS = 2200;

/**
 * A new game's cards come from its stock, where they wait under its top card, or else from the dealer.
 * @param {Flights} flights
 * @param {Picture} picture
 * @param {{x: number, y: number}} dealer
 */
export function dealOut(flights, { cards }, dealer) {
  const stock = cards.get(STOCK);
  const pack = stock ?? dealer;
  const order = [...cards.values()].filter(({ pile }) => pile !== STOCK).sort((a, b) => a.dealt - b.dealt);
  for (const [turn, { element, x, y, depth }] of order.entries()) {
    const path = { dx: pack.x - x, dy: pack.y - y, delay: turn * DEAL_STEP_MS };
    flights.glide(element, { ...path, layers: stock && [0, depth] });
  }
}

/**
 * @param {Flights} flights
 * @param {Picture} before
 * @param {Picture} now
 * @param {string[]} moves Cards that move one after another fly one after another.
 */
export function animateDifference(flights, before, now, moves) {
  const step = Math.min(SEQUENCE_STEP_MS, LONGEST_SEQUENCE_MS / moves.length);
  const lifted = moves.map(cardOf);
  const stock = now.position.stock.length < before.position.stock.length && before.cards.get(STOCK);
  const wasFaceDown = before.position.columns.flatMap(({ hidden }) => hidden);
  let dealtAt = Math.max(moves.indexOf(DEAL), 0) * step;
  for (const [key, { element, pile, x, y, depth }] of now.cards) {
    const old = before.cards.get(key);
    if (old) {
      const travels = old.pile !== pile || old.depth !== depth;
      const isWithSuit = travels && now.position.rules.goal === "suits" && FOUNDATIONS.includes(pile);
      const turn = Math.max(lifted.indexOf(isWithSuit ? `K${key[1]}` : key), 0);
      flights.glide(element, {
        dx: old.x - x,
        dy: old.y - y,
        // A suit that was dragged up is there already, and settles as one.
        delay: turn * step + (isWithSuit && old.depth >= 0 ? (rankOf(key) - 1) * RIPPLE_MS : 0),
        layers: travels ? [old.depth + 1, depth + turn] : undefined,
      });
    } else if (element.dataset.card && stock && !wasFaceDown.includes(key)) {
      flights.glide(element, { dx: stock.x - x, dy: stock.y - y, delay: dealtAt, layers: [0, depth] });
      dealtAt += RIPPLE_MS;
    } else if (element.dataset.card) turnOver(element);
  }
}
