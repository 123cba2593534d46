// A static host has no file for /GAME/17, and shows the 404 page. This sends such a link on to its deal.
(() => {
  /** Each game's id, by every name for it. @type {Record<string, string>} */
  const games = /** @type {any} */ (self).yukonGames;
  const [, folder, name = "", deal] = /^(.*?\/)([^/]+)(?:\/(\d+))?\/?$/.exec(location.pathname) || [];
  const id = Object.hasOwn(games, name.toLowerCase()) && games[name.toLowerCase()];
  if (!id || (!deal && id === name)) return;
  const fragment = [deal && `deal=${deal}`, location.hash.slice(1)].filter(Boolean).join("&");
  location.replace(`${location.origin}${folder}${id}/${fragment && `#${fragment}`}`);
})();
