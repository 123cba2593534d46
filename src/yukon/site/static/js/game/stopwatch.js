/** Time played, counted only while it is told to run. */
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

  get ms() {
    return Math.round(this.#banked + (this.#since === null ? 0 : this.#read() - this.#since));
  }

  /**
   * @param {boolean} running
   * @param {number} least Another tab may have counted more.
   */
  run(running, least) {
    this.#banked = Math.max(this.ms, least);
    this.#since = running ? this.#read() : null;
  }
}
