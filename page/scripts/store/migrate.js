/** Version 1 worked out what became of a game from the others' times. Here that becomes a fact, once. */

import { merge } from "../game/merge.js";
import { allHelp, versionFor } from "../game/saved-game.js";

/** @import {SavedGame} from "../game/saved-game.js" */

/** @typedef {{current: Record<string, string>, latest: string | null}} Pointers */

/**
 * @param {any} old
 * @param {boolean} isLastPlayed
 * @returns {SavedGame}
 */
function fromVersion1(old, isLastPlayed) {
  const { game, deal, daily, level, began, ms, started, unwinnable, actions, cursor, played, won } = old;
  const board = deal ? {} : { board: old.board };
  return {
    version: versionFor(game),
    id: old.origin,
    game,
    ...(deal ? { deal } : {}),
    daily,
    level,
    began,
    ms,
    started,
    help: allHelp(old.help),
    unwinnable,
    standing: { state: old.deadEnd ? "dead end" : isLastPlayed ? "open" : "left", stamp: played },
    wins: won
      ? [{ stamp: won.at, ms: won.ms, moves: won.moves, help: won.help, actions: won.actions, ...board }]
      : [],
    // Nothing says which version 1 copy had seen which, so none replaces another.
    lines: [{ actions, cursor, ...board, seen: { [`v1 ${old.updated}`]: played } }],
  };
}

/**
 * Sound records of any version, as games of today's, and which were last played among those of version 1.
 * @param {any[]} records
 * @returns {{games: SavedGame[], pointers: Pointers}}
 */
export function migrate(records) {
  const old = records.filter(({ version }) => version === 1);
  const inOrder = old.toSorted((a, b) => a.played - b.played || a.updated - b.updated);
  const last = new Map(inOrder.map((record) => [record.game, record]));
  /** @type {Map<string, SavedGame>} */
  const games = new Map();
  for (const record of records) {
    const game =
      record.version === 1
        ? fromVersion1(record, record.played === last.get(record.game).played)
        : { ...record, version: versionFor(record.game) };
    const key = `${game.id} ${game.game} ${game.deal}`;
    const other = games.get(key);
    games.set(key, other ? merge(other, game) : game);
  }
  const current = Object.fromEntries([...last].map(([game, { origin }]) => [game, origin]));
  return { games: [...games.values()], pointers: { current, latest: inOrder.at(-1)?.origin ?? null } };
}
