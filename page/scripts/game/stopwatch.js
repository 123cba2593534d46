/** Longer than this without a sign of life, and the player has walked away. */
const LONGEST_THOUGHT_MS = 3 * 60_000;

/** Time played. It counts only while it is told to run, and stops by itself unless it is told again. */
export class Stopwatch {
  #banked;
  #read;
  /** @type {number | null} */
  #since = null;

  /**
   * @param {number} ms
   * @param {() => number} read A clock that nobody can set.
   */
  constructor(ms, read) {
    this.#banked = ms;
    this.#read = read;
  }

  get #exact() {
    return (
      this.#banked + (this.#since === null ? 0 : Math.min(this.#read() - this.#since, LONGEST_THOUGHT_MS))
    );
  }

  get ms() {
    return Math.round(this.#exact);
  }

  /**
   * @param {boolean} running
   * @param {number} least Another tab may have counted more.
   */
  run(running, least) {
    this.#banked = Math.max(this.#exact, least);
    this.#since = running ? this.#read() : null;
  }
}
