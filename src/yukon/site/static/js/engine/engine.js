/** The engine's face: questions in, promises out. It puts the kernels' numbers into words. */

import { config } from "../config.js";
import { Refusal } from "../refusal.js";
import { writeBoard } from "../rules/board/board.js";
import { accountOf } from "../rules/causes.js";
import { playOut } from "../rules/moves.js";
import { afterAll, hasUnknownCards, isWon } from "../rules/position.js";
import { reasonsFor } from "../rules/reasons.js";
import { parentMasks, verdictOf } from "./kernels.js";
import { HINTED, MISTAKE } from "./layout.js";
import { NO_MEMORY, NOT_LOADED } from "./workers.js";

/** @import {Rules} from "../config.js" */
/** @import {Position} from "../rules/position.js" */
/** @import {Ask} from "./workers.js" */

/**
 * @typedef {{rules: Rules, start: Position, moves: string[]}} Course A game so far.
 * @typedef {"playing" | "won" | "lost" | "stuck"} Status
 * @typedef {{plan: string[], reasons: string[], outlook: "good" | "poor"}} Hint
 * @typedef {{verdict: "winnable" | "unwinnable" | "unknown", moves: string[], positions: number}} Solution
 * @typedef {{positions?: number, seconds?: number, memoryBytes?: number}} Limits
 * @typedef {object} Review As in the library.
 * @property {"won" | "still winnable" | "lost by a move" | "never winnable" | "undecided"} outcome
 * @property {number | null} losingMove
 * @property {[number, number] | null} range
 * @property {number | null} lastWinnable
 * @property {string | null} betterMove
 * @property {string[]} win From the last winnable position, if the game is not won.
 * @property {"mistake" | "bad luck" | null} blame
 * @property {{guesses: number, byMove: number, byHint: number}} [kept] With a blame: how many guesses at the
 *   face-down cards could be won, and how many still could after the move, and after the hint's plan.
 * @property {boolean} [wasHinted] With a blame.
 * @typedef {import("../rules/causes.js").Account} Account
 * @typedef {{shortest: number | null, isShortest: boolean, closestCall: {count: number, all: number, losing: number} | null}} Hindsight
 * @typedef {ReturnType<typeof createEngine>} Engine
 */

/** @type {Status[]} */
const STATUSES = ["playing", "won", "lost", "stuck"];
const WHILE_THE_PLAYER_WAITS = { seconds: 6 };
const IN_THE_BACKGROUND = { positions: 300_000, memoryBytes: 60e6 };

/** @param {Course} course */
function requireAllCards({ start }) {
  if (hasUnknownCards(start))
    throw new Refusal(
      "The solver needs the face-down cards, and this board does not name them all. A hint does not.",
    );
}

/**
 * No position is called winnable on the engine's word alone.
 * @param {Course} course
 * @param {string[]} win
 */
function requireWin({ rules, start, moves }, win) {
  if (!isWon(playOut(rules, afterAll(start, moves), win).position))
    throw new Error("The solver’s line does not win.");
}

/**
 * @param {() => Ask} openLane
 * @param {(game: string) => Promise<ArrayBuffer>} loadWeights
 */
export function createEngine(openLane, loadWeights) {
  // A status follows every move, and must not wait behind a search.
  const [quick, coach, background] = [openLane(), openLane(), openLane()];
  const parents = new Map(config.games.map(({ id, fits }) => [id, parentMasks(fits)]));
  /** @type {Map<string, ArrayBuffer>} */
  const weights = new Map();

  /** @param {Course} course */
  const questionOf = ({ rules, start, moves }) => ({
    parents: /** @type {BigInt64Array} */ (parents.get(rules.id)),
    start,
    moves,
  });

  /** @param {Course} course */
  async function taughtQuestionOf(course) {
    const { id } = course.rules;
    const loading = async () => weights.get(id) ?? loadWeights(id);
    const file = await loading().catch(() => {
      throw new Refusal(NOT_LOADED);
    });
    weights.set(id, file);
    return { ...questionOf(course), weights: new Int8Array(file) };
  }

  /**
   * @param {Course} course Its last move lost the game.
   * @param {AbortSignal} [signal]
   * @returns {Promise<Pick<Review, "blame"> & Partial<Review>>}
   */
  async function judge(course, signal) {
    const answer = await coach({ kind: "blame", ...(await taughtQuestionOf(course)) }, signal);
    const { result, line, kept } = answer;
    if (answer.lackedMemory) throw new Refusal(NO_MEMORY);
    if (line.length > 0) requireWin({ ...course, moves: course.moves.slice(0, -1) }, line);
    const better = line.length > 0 && { betterMove: line[0], win: line };
    return {
      blame: result === MISTAKE ? "mistake" : "bad luck",
      wasHinted: result === HINTED,
      kept,
      ...better,
    };
  }

  /** @type {{board: string, found: Promise<number | null>} | null} */
  let lastPar = null;

  /** @param {Course} unplayed */
  async function findPar(unplayed) {
    if (hasUnknownCards(unplayed.start)) return null;
    const { line, lackedMemory } = await background({ kind: "look_back", ...questionOf(unplayed) });
    if (lackedMemory) throw new Refusal(NO_MEMORY);
    if (line.length > 0) requireWin(unplayed, line);
    return line.length || null;
  }

  /**
   * @param {Ask} ask
   * @param {Course} course
   * @param {Limits} limits
   * @param {AbortSignal} [signal]
   * @returns {Promise<Solution>}
   */
  async function solveIn(ask, course, limits, signal) {
    requireAllCards(course);
    const answer = await ask({ kind: "solve", ...questionOf(course), ...limits }, signal);
    const verdict = verdictOf(answer.result);
    if (verdict === "winnable") requireWin(course, answer.line);
    if (verdict === "unknown" && answer.lackedMemory) throw new Refusal(NO_MEMORY);
    return { verdict, moves: answer.line, positions: answer.positions };
  }

  return {
    /** @param {Course} course */
    status: async (course) => STATUSES[(await quick({ kind: "status", ...questionOf(course) })).result],

    /** @type {(course: Course, signal?: AbortSignal, limits?: Limits) => Promise<Solution>} */
    solve: (course, signal, limits = WHILE_THE_PLAYER_WAITS) => solveIn(coach, course, limits, signal),

    /** @type {(course: Course, signal?: AbortSignal) => Promise<Solution>} */
    solveUnasked: (course, signal) => solveIn(background, course, IN_THE_BACKGROUND, signal),

    /** @type {(course: Course, signal?: AbortSignal) => Promise<Hint>} */
    async hint(course, signal) {
      const question = await taughtQuestionOf(course);
      const { result, line, lackedMemory } = await coach({ kind: "hint", ...question }, signal);
      if (!result && lackedMemory) throw new Refusal(NO_MEMORY);
      const reasons = reasonsFor(afterAll(course.start, course.moves), line);
      return { plan: line, reasons, outlook: result ? "good" : "poor" };
    },

    /** @type {(course: Course, signal?: AbortSignal) => Promise<Review>} */
    async review(course, signal) {
      const last = course.moves.length;
      const nothing = {
        losingMove: null,
        range: null,
        lastWinnable: null,
        betterMove: null,
        blame: null,
        win: [],
      };
      if (isWon(afterAll(course.start, course.moves)))
        return { ...nothing, outcome: "won", lastWinnable: last };
      requireAllCards(course);
      const answer = await coach({ kind: "review", ...questionOf(course) }, signal);
      const { result: won, firstUnwinnable: lost, line } = answer;
      if (lost > won + 1 && answer.lackedMemory) throw new Refusal(NO_MEMORY);
      if (won < 0) return { ...nothing, outcome: lost === 0 ? "never winnable" : "undecided" };
      requireWin({ ...course, moves: course.moves.slice(0, won) }, line);
      const known = { ...nothing, lastWinnable: won, betterMove: line[0] ?? null, win: line };
      if (lost > last) return { ...known, outcome: won === last ? "still winnable" : "undecided" };
      if (lost > won + 1) return { ...known, outcome: "lost by a move", range: [won + 1, lost] };
      const judged = await judge({ ...course, moves: course.moves.slice(0, lost) }, signal);
      return { ...known, outcome: "lost by a move", losingMove: lost, ...judged };
    },

    /**
     * Why the last move of a game lost it.
     * @param {Course} course
     * @param {string[]} win From before that move.
     * @param {AbortSignal} [signal]
     */
    async explain(course, win, signal) {
      const { rules, start, moves } = course;
      const { knot, crowded } = await coach({ kind: "explain", ...questionOf(course) }, signal);
      return accountOf(rules, afterAll(start, moves.slice(0, -1)), moves[moves.length - 1], {
        knot,
        crowded,
        win,
      });
    },

    /** The length of the shortest win found from the start, or null. It is the same on every device. @param {Course} course */
    par(course) {
      const board = writeBoard({ rules: course.rules, position: course.start });
      const found = lastPar?.board === board ? lastPar.found : findPar({ ...course, moves: [] });
      lastPar = { board, found };
      found.catch(() => {
        lastPar = null;
      });
      return found;
    },

    /** For a won game. @type {(course: Course, signal?: AbortSignal) => Promise<Hindsight>} */
    async lookBack(course, signal) {
      const { result, line, choices, isShortest } = await coach(
        { kind: "look_back", ...questionOf(course) },
        signal,
      );
      if (line.length > 0) requireWin({ ...course, moves: [] }, line);
      return {
        shortest: line.length || null,
        isShortest,
        closestCall: result < 0 ? null : { count: result, ...choices },
      };
    },
  };
}
