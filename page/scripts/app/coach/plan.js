/** Moves that the coach gives out one at a time, for as long as the player follows them. */

import { beginsWith } from "../../game/saved-game.js";

/** @import {View} from "../../play/session.js" */

export class Plan {
  #game;
  #start;
  #whole;

  /**
   * @param {View} view
   * @param {string[]} moves From the position now in force.
   */
  constructor({ saved, moves: played }, moves) {
    this.moves = moves;
    this.#game = `${saved.id} ${saved.lines[0].board}`;
    this.#start = played.length;
    this.#whole = [...played, ...moves];
  }

  /**
   * The index of the next move, or null if the game has left the plan or reached its end.
   * @param {View} view
   * @param {string[]} more Moves that are about to be made.
   */
  stepIn({ saved, moves }, more = []) {
    const played = [...moves, ...more];
    const step = played.length - this.#start;
    const isSameGame = this.#game === `${saved.id} ${saved.lines[0].board}`;
    return isSameGame && step >= 0 && step < this.moves.length && beginsWith(this.#whole, played)
      ? step
      : null;
  }
}
