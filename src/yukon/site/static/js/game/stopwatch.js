/** Time played, counted only while it is told to run. */
export class Stopwatch {
  #banked;
  /** @type {number | null} */
  #since = null;

  /** @param {number} ms */
  constructor(ms) {
    this.#banked = ms;
  }

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : performance.now() - this.#since));
  }

  /** @param {boolean} running */
  run(running) {
    this.#banked = this.ms;
    this.#since = running ? performance.now() : null;
  }
}
