/** A line of moves that the coach gives out one at a time, for as long as the player follows it. */

import { beginsWith } from "../game/saved-game.js";

/** @import {Play} from "../game/play.js" */

export class Line {
  #play;
  #start;
  #whole;

  /**
   * @param {Play} play
   * @param {string[]} moves From the position now in force.
   */
  constructor(play, moves) {
    this.moves = moves;
    this.#play = play;
    this.#start = play.moves.length;
    this.#whole = [...play.moves, ...moves];
  }

  /** The index of the next move, or null if the game has left the line or reached its end. @param {Play} play */
  stepIn(play) {
    const played = play.moves;
    const step = played.length - this.#start;
    const isOnLine =
      play === this.#play && step >= 0 && step < this.moves.length && beginsWith(this.#whole, played);
    return isOnLine ? step : null;
  }
}
