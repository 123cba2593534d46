/** The player's rating. It is never stored: it follows from the first tries, so copies cannot disagree on it. */

/**
 * @typedef {[stamp: number, score: 0 | 1, rating: number]} FirstTry With the rating that the puzzle had then.
 * @typedef {Record<string, FirstTry>} FirstTries By a puzzle's id.
 */

export const FIRST_RATING = 600;
const LOWEST_RATING = 100;
/** The most that one try can move it: far while little is known of the player, and then less and less. */
const FIRST_STEP = 240;
const LEAST_STEP = 32;

/** Elo's formula, over the tries in the order in which they were made. @param {FirstTries} firstTries */
export function ratingOf(firstTries) {
  return Object.entries(firstTries)
    .sort(([one, [a]], [other, [b]]) => a - b || (one < other ? -1 : 1))
    .reduce((rating, [, [, score, against]], count) => {
      const expected = 1 / (1 + 10 ** ((against - rating) / 400));
      const step = Math.max(LEAST_STEP, FIRST_STEP / Math.sqrt(count + 1));
      return Math.max(LOWEST_RATING, rating + Math.round(step * (score - expected)));
    }, FIRST_RATING);
}

/**
 * Of two first tries at one puzzle, the one that counts: the earlier, and at one moment the miss.
 * @type {(one: FirstTry, other?: FirstTry) => FirstTry}
 */
export const firstOf = (one, other = one) =>
  (one[0] - other[0] || one[1] - other[1] || one[2] - other[2]) <= 0 ? one : other;
