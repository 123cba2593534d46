/** The server's routes. It keeps no state, so any request can safely be sent again. */

import { siteRoot } from "../config.js";
import { sentence } from "../words.js";

/** @import {Position} from "../game/position.js" */
/** @import {GameRecord} from "../game/saved-game.js" */

/**
 * @typedef {Position & {status: "playing" | "won" | "lost" | "stuck", finish: string[], safe: string[],
 *   turned: string[][]}} View
 * @typedef {{move: string | null, plan: string[], reasons: string[], outlook: "good" | "poor"}} Hint
 * @typedef {{verdict: "winnable" | "unwinnable" | "unknown", moves: string[]}} Solution
 * @typedef {{outcome: string, losing_move: number | null, range: [number, number] | null, words: string[],
 *   last_winnable: number | null, better_move: string | null, better_words: string | null}} Review
 * @typedef {{detail: string, code: string, move?: number, column?: number, candidates?: string[]}} Problem
 */

/**
 * @typedef {object} Options
 * @property {() => boolean} [persist] Tries again for as long as this holds, instead of a few times.
 * @property {AbortSignal} [signal] Aborting also stops the server's search.
 * @property {number} [timeoutMs]
 */

const RETRY_DELAYS_MS = [100, 300, 800, 1500];
const TIMEOUT_MS = 8_000;
const SEARCH_TIMEOUT_MS = 90_000;
const UNREACHABLE = { code: "unreachable", detail: "The server can’t be reached. Your game is kept." };
const BUSY = "The coach is helping a lot of players just now. Please ask again in a moment.";

/** Its message is fit to show to the player. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {Problem} problem
   */
  constructor(status, problem) {
    super(problem.code === "busy" ? BUSY : sentence(problem.detail));
    this.status = status;
    this.problem = problem;
  }
}

/** @type {(reachable: boolean) => void} */
let reportConnection = () => {};

/** @param {typeof reportConnection} listener */
export function onConnection(listener) {
  reportConnection = listener;
}

/**
 * One try. Null stands for no word from our server: a dead line, or a proxy's own error page.
 * @param {string} path
 * @param {object | null} body
 * @param {Options} options
 */
async function attempt(path, body, { signal, timeoutMs = TIMEOUT_MS }) {
  const stop = new AbortController();
  const abort = () => stop.abort();
  const timer = setTimeout(abort, timeoutMs);
  signal?.addEventListener("abort", abort);
  const post = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  try {
    const response = await fetch(new URL(`api/${path}`, siteRoot), { ...post, signal: stop.signal });
    const answer = await response.json();
    const isOurs = response.ok || (typeof answer.code === "string" && response.status !== 408);
    return isOurs ? { response, answer } : null;
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", abort);
  }
}

/**
 * @param {string} path
 * @param {object | null} body
 * @param {Options} options
 * @returns {Promise<any>}
 */
async function request(path, body, options = {}) {
  for (let failures = 0; !options.signal?.aborted; failures++) {
    const reply = await attempt(path, body, options);
    if (reply) {
      reportConnection(true);
      if (reply.response.ok) return reply.answer;
      if (!options.persist || reply.response.status < 500)
        throw new ApiError(reply.response.status, reply.answer);
    }
    if (!(options.persist?.() ?? failures < RETRY_DELAYS_MS.length - 1)) break;
    // One failure is routine when a proxy loses one of its servers, and not worth a word.
    if (options.persist && failures > 0) reportConnection(false);
    const delay = RETRY_DELAYS_MS[Math.min(failures, RETRY_DELAYS_MS.length - 1)];
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
  throw new ApiError(0, UNREACHABLE);
}

/** @param {string} path */
const search = (path) => (/** @type {GameRecord} */ record, /** @type {AbortSignal=} */ signal) =>
  request(path, record, { signal, timeoutMs: SEARCH_TIMEOUT_MS });

/** @type {(record: GameRecord, signal?: AbortSignal) => Promise<Hint>} */
export const askHint = search("hint");

/** @type {(record: GameRecord, signal?: AbortSignal) => Promise<Solution>} */
export const askSolver = search("solve");

/** @type {(record: GameRecord, signal?: AbortSignal) => Promise<Review>} */
export const askReview = search("review");

/** @type {(record: GameRecord, options: Options) => Promise<View>} */
export const fetchView = (record, options) => request("view", record, options);

/** @type {(text: string, game: string | null, options: Options) => Promise<{game: string, board: string}>} */
export const readBoard = (board, game, options) =>
  request("board", game ? { board, game } : { board }, options);

/** @type {(game: string, level: string, options: Options) => Promise<string[]>} */
export const fetchDeals = async (game, level, options) =>
  (await request(`deals/${game}/${level}`, null, options)).deals;

/** @type {(game: string, day: string, options: Options) => Promise<string>} */
export const fetchDaily = async (game, day, options) =>
  (await request(`daily/${game}/${day}`, null, options)).deal;
