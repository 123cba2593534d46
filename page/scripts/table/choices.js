/** Where a card can go, and which of its places a player means who has not named one. */

import { cardOf, placeOf } from "../rules/cards.js";
import { cardsIn, groupOf, isColumn } from "../rules/position.js";

/** @import {Scene} from "./table.js" */

/**
 * A whole suit goes up by any of its cards, though the move is written with its King.
 * @param {Scene} scene
 * @param {string} card
 */
export function movesFor({ position, legal }, card) {
  return legal.filter(
    (move) =>
      cardOf(move) === card || (placeOf(move) === "F" && groupOf(position, cardOf(move)).includes(card)),
  );
}

/**
 * The moves that are worth choosing between. A place that would take any card is a last resort. Empty columns
 * are not all alike: the stock may deal onto some and not others.
 * @param {Scene} scene
 * @param {string} card
 */
export function likelyMoves(scene, card) {
  const takesAnyCard = (/** @type {string} */ place) =>
    place === "C" || (scene.rules.empty === "any" && isColumn(place) && !cardsIn(scene.position, place)[0]);
  const moves = movesFor(scene, card);
  const fitting = moves.filter((move) => !takesAnyCard(placeOf(move)));
  return fitting.length > 0 ? fitting : moves;
}
