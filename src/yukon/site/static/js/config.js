/** What the server wrote into the page: the games as data, and where the site lives. */

/**
 * @typedef {object} Rules
 * @property {string} id
 * @property {string} name
 * @property {string} rule The building rule in words.
 * @property {string} building
 * @property {number} reserve
 * @property {Record<string, string[]>} fits For each card, the cards it goes onto.
 * @property {Record<string, string>} needs The same in words, such as "a red 5".
 */

/** @type {{version: string, contact: string | null, games: Rules[]}} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/** The site's address, with any path prefix. */
export const siteRoot = document.baseURI;

// <base> is relative, and the page's own address changes from deal to deal.
document.querySelector("base")?.setAttribute("href", siteRoot);

/** @param {unknown} id */
export const isGame = (id) => config.games.some((rules) => rules.id === id);

/** @param {string} id */
export function rulesOf(id) {
  const rules = config.games.find((each) => each.id === id);
  if (!rules) throw new Error(`There is no game called “${id}”.`);
  return rules;
}
