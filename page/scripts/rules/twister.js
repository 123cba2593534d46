/** The Mersenne Twister, seeded as Python seeds it: deal numbers from 32000 on are defined by that. */

const SIZE = 624;
const STRIDE = 397;

/** @param {number} word */
const folded = (word) => word ^ (word >>> 30);

/** @param {bigint} seed */
function seededState(seed) {
  const key = [];
  for (let rest = seed; rest > 0n; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const state = new Uint32Array(SIZE);
  state[0] = 19650218;
  for (let at = 1; at < SIZE; at++) state[at] = Math.imul(1812433253, folded(state[at - 1])) + at;
  let at = 1;
  /** @type {(factor: number, added: number) => void} */
  const stir = (factor, added) => {
    state[at] = (state[at] ^ Math.imul(folded(state[at - 1]), factor)) + added;
    if (++at === SIZE) [state[0], at] = [state[SIZE - 1], 1];
  };
  for (let turn = 0; turn < SIZE; turn++) stir(1664525, key[turn % key.length] + (turn % key.length));
  for (let turn = 1; turn < SIZE; turn++) stir(1566083941, -at);
  state[0] = 0x80000000;
  return state;
}

/** A function that gives what `random.Random(seed).random()` gives. @param {bigint} seed */
export function twister(seed) {
  const state = seededState(seed);
  let at = 0;
  function nextWord() {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % SIZE] & 0x7fffffff);
    state[at] = state[(at + STRIDE) % SIZE] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let word = state[at];
    at = (at + 1) % SIZE;
    word ^= word >>> 11;
    word ^= (word << 7) & 0x9d2c5680;
    word ^= (word << 15) & 0xefc60000;
    return word ^ (word >>> 18);
  }
  return () => ((nextWord() >>> 5) * 2 ** 26 + (nextWord() >>> 6)) / 2 ** 53;
}
