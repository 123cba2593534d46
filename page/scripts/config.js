/** What the site's builder wrote ahead of the script: the games and the cards' artwork, as data. */

/**
 * @typedef {object} Rules
 * @property {string} id
 * @property {string} name
 * @property {string} rule Such as “Build down in suit”.
 * @property {string} building
 * @property {number} wonByHints The share of plain shuffles, in the survey.
 * @property {boolean} hasPuzzles
 * @property {number} reserve
 * @property {number[]} faceDownRows The first column of each row, as it is dealt.
 * @property {number[]} faceUpRows
 * @property {Record<string, string[]>} fits For each card, the cards it goes onto.
 * @property {Record<string, string>} needs The same in words, such as "a red 5".
 * @property {Record<string, number[]>} safeAt The foundations' heights from which a card is never needed.
 *
 * @typedef {object} Config
 * @property {string} version
 * @property {string | null} contact
 * @property {Rules[]} games
 * @property {Record<string, string>} aliases
 * @property {string} firstDaily
 * @property {Record<string, string>} reasons The words for each kind of reason in a hint, with `{names}` to fill.
 * @property {Record<"suits" | "ranks" | "faces" | "arms", Record<string, string>>} art
 */

/** @type {Config} */
export const config = /** @type {any} */ (globalThis).yukonConfig;

/** @param {unknown} id */
export const isGame = (id) => config.games.some((rules) => rules.id === id);

/** @param {string} id */
export function rulesOf(id) {
  const rules = config.games.find((each) => each.id === id);
  if (!rules) throw new Error(`There is no game called “${id}”.`);
  return rules;
}
