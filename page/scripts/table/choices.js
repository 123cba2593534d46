/** Where a card can go, and which of its places a player means who has not named one. */

import { cardOf, placeOf } from "../rules/cards.js";
import { cardsIn, groupOf } from "../rules/position.js";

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
 * The moves that are worth choosing between. A cell or an empty column is a last resort, and one empty
 * column is as good as another.
 * @param {Scene} scene
 * @param {string} card
 */
export function likelyMoves(scene, card) {
  const moves = movesFor(scene, card);
  const toACell = moves.filter((move) => placeOf(move) === "C");
  const toSpaces = moves.filter(
    (move) => Number(placeOf(move)) && !cardsIn(scene.position, placeOf(move))[0],
  );
  const building = moves.filter((move) => !toACell.includes(move) && !toSpaces.includes(move));
  return building.length > 0 ? building : [...toSpaces.slice(0, 1), ...toACell];
}
