/** Decides which game goes on the table: a new deal, the daily one, a link's, or a stored one. */

import { config } from "../config.js";
import { ApiError, askSolver, fetchDaily, fetchDeals, readBoard } from "../net/api.js";
import { amendGame, gameById, gamesOfDeal, latestGame, leastPlayed, setAside } from "../store/games.js";
import { settings } from "../store/settings.js";
import { readAddress } from "./links.js";
import { movesInForce, newGame, recordOf } from "./saved-game.js";
import { current, hasGame, loadGame, openGame } from "./session.js";

/** @import {SavedGame} from "./saved-game.js" */

export const FIRST_DAILY = "2026-01-01";
const RANDOM_DEALS = 999_999_999;

let latestRequest = 0;

/** With an empty table there is nothing better to do than wait for the server. */
const patience = () => ({ persist: hasGame() ? undefined : () => !hasGame() });

/**
 * Opens the game that `choose` gives, unless the player has asked for another meanwhile.
 * If it cannot be opened, this throws and the table stays as it was.
 * @param {() => Promise<SavedGame> | SavedGame} choose
 */
async function deal(choose) {
  const request = ++latestRequest;
  const loaded = await loadGame(await choose(), patience().persist);
  if (request !== latestRequest) return;
  // The player may have moved since the game on the table was read from the store.
  const isOnTable = hasGame() && current().saved.id === loaded.saved.id;
  if (isOnTable) {
    if (loaded.saved.played > current().saved.played) current().note({ played: loaded.saved.played });
    return;
  }
  latestGame(loaded.saved.game).then((givenUp) => {
    if (givenUp && givenUp.id !== loaded.saved.id) excuseIfUnwinnable(givenUp);
  });
  openGame(loaded);
}

/** A deal that could never be won is no loss, so the solver looks at each one given up. @param {SavedGame} saved */
async function excuseIfUnwinnable(saved) {
  const isKnownWinnable = saved.won || saved.level || saved.daily;
  if (!saved.started || isKnownWinnable || saved.unwinnable || saved.board?.includes("??")) return;
  try {
    const { verdict } = await askSolver(recordOf(saved, []));
    if (verdict !== "unwinnable") return;
    if (current().saved.id === saved.id) current().note({ unwinnable: true });
    else await amendGame(saved.id, { unwinnable: true });
  } catch (error) {
    // Without a proof the game stays a loss; reviewing it later asks again.
    if (!(error instanceof ApiError)) throw error;
  }
}

/**
 * The game of this deal that is under way, or else a new one.
 * @param {Parameters<typeof newGame>[0] & {deal: string}} source
 */
async function resumedOrNew(source) {
  const played = await gamesOfDeal(source.game, source.deal);
  /** @param {SavedGame} saved */
  function isSame(saved) {
    if (source.moves) return movesInForce(saved).join() === source.moves.join();
    // A daily deal opens on its result, to be shared or restarted.
    return source.daily ? saved.daily === source.daily : !saved.won;
  }
  const same = played.find(isSame);
  return same ? takenUp(same) : newTry(source, played);
}

/** It becomes the game in progress, unless it is won already. @param {SavedGame} saved */
const takenUp = (saved) => (saved.won ? saved : { ...saved, played: Date.now() });

/**
 * A new game, for a player who remembers what earlier games of the same cards showed.
 * @param {Parameters<typeof newGame>[0]} source
 * @param {SavedGame[]} earlier
 */
function newTry(source, earlier) {
  const saved = newGame(source);
  if (earlier.some(({ started }) => started)) saved.help.push("replay");
  if (earlier.some(({ help }) => help.includes("solver"))) saved.help.push("solver");
  return saved;
}

/** @param {string} game */
async function freshDeal(game) {
  const { level } = settings;
  if (level === "any") return newGame({ game, deal: String(1 + Math.floor(Math.random() * RANDOM_DEALS)) });
  const deals = await fetchDeals(game, level, patience());
  return newGame({ game, level, deal: await leastPlayed(game, deals) });
}

/**
 * @param {string} text
 * @param {string | null} game
 * @param {string[]} moves
 */
async function typedBoard(text, game, moves = []) {
  return newGame({ ...(await readBoard(text, game, patience())), moves });
}

/** @param {string} game */
export const dealNew = (game) => deal(() => freshDeal(game));

/**
 * @param {string} game
 * @param {string} number
 */
export const dealByNumber = (game, number) => deal(() => resumedOrNew({ game, deal: number }));

/**
 * @param {string} game
 * @param {string} day
 */
export const dealDaily = (game, day) =>
  deal(async () => resumedOrNew({ game, daily: day, deal: await fetchDaily(game, day, patience()) }));

/**
 * @param {string} text
 * @param {string | null} game Null leaves it to the text.
 */
export const dealBoard = (text, game) => deal(() => typedBoard(text, game));

/** @param {SavedGame} saved */
const reread = async (saved) => (await gameById(saved.id)) ?? saved;

/** @param {SavedGame} saved */
export const resume = (saved) => deal(async () => takenUp(await reread(saved)));

/** Opens a game only to look at it, which changes no statistic. @param {SavedGame} saved */
export const revisit = (saved) => deal(() => reread(saved));

/** The same cards again, as a game of its own. @param {SavedGame} saved */
export const dealAgain = (saved) => deal(() => newTry(saved, [saved]));

/**
 * Opens the game last played (of one kind, if given), or a new one. A stored game that the server
 * refuses is set aside, and the one before it is tried.
 * @param {string | null} game
 * @returns {Promise<void>}
 */
export async function dealLatest(game) {
  const ofThisTab = typeof history.state?.id === "string" ? await gameById(history.state.id) : null;
  const saved = ofThisTab && (!game || ofThisTab.game === game) ? ofThisTab : await latestGame(game);
  if (!saved) return dealNew(game ?? config.games[0].id);
  try {
    await deal(() => saved);
  } catch (error) {
    if (!(error instanceof ApiError) || !["illegal_move", "bad_board"].includes(error.problem.code))
      throw error;
    if (!(await setAside(saved.id, error.message))) throw error;
    await dealLatest(game);
  }
}

/** Opens what the address bar asks for. */
export function dealFromAddress() {
  const { game, deal: number, board, moves, daily } = readAddress();
  if (game && daily) return dealDaily(game, daily);
  if (board !== null) return deal(() => typedBoard(board, game, moves ?? []));
  const isReload = history.state?.id && !moves;
  if (!game || !number) return dealLatest(game);
  return deal(async () => {
    const saved = isReload ? await gameById(history.state.id) : null;
    return saved?.deal === number ? saved : resumedOrNew({ game, deal: number, moves: moves ?? undefined });
  });
}
