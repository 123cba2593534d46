// A static host has no file for /GAME/17, and shows the 404 page. This sends such a link on to its deal,
// and so too one whose "#" a chat program has encoded, or whose path has taken in a sentence's punctuation,
// or has house rules.
(() => {
  /** Each game's id, by every name for it. @type {Record<string, string>} */
  const games = /** @type {any} */ (self).yukonGames;
  const [path, ...encoded] = location.pathname.split("%23");
  const bare = path.replace(/(?:[.,;:!)\]'*_]|%22|%3E)+$/i, "");
  const [, folder, game = "", deal] = /^(.*?\/)([^/]+)(?:\/(\d+))?\/?$/.exec(bare) || [];
  const [name, ...houseRules] = game.split("+");
  const id = Object.hasOwn(games, name.toLowerCase()) && games[name.toLowerCase()];
  if (!id || (!deal && id === game && bare === location.pathname)) return;
  const fragment = [deal && `deal=${deal}`, ...houseRules, ...encoded, location.hash.slice(1)]
    .filter(Boolean)
    .join("&");
  location.replace(`${location.origin}${folder}${id}/${fragment && `#${fragment}`}`);
})();
