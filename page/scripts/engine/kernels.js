/** The host of engine.wasm: it gives the kernels their memory, writes a question and reads the answer. */

import { cardOf, PACK, SUITS } from "../rules/cards.js";
import {
  ADDRESSES,
  COACH_BYTES,
  EXHAUSTED,
  FOUND,
  HOME,
  PAGE_BYTES,
  QUESTION_ADDRESS,
  REASON,
  REASONS,
  SHARED_BYTES,
} from "./layout.js";

/**
 * @typedef {object} Question
 * @property {"status" | "solve" | "hint" | "review" | "explain" | "look_back"} kind
 * @property {BigInt64Array} parents As `parentMasks` gives them.
 * @property {import("../rules/position.js").Position} start
 * @property {string[]} moves Legal ones.
 * @property {Int8Array} [weights] For a hint, and for a review.
 * @property {number} [positions]
 * @property {number} [seconds] Whoever runs the kernels must end them then.
 * @property {number} [memoryBytes]
 *
 * @typedef {object} Reason As in yukon/engine/interface.py, but with the column counted from 1.
 * @property {string} kind
 * @property {number} column
 * @property {string} [subject]
 * @property {string} [served]
 * @property {boolean} isServedInReserve
 *
 * @typedef {object} Answer
 * @property {number} result What the entry point returned.
 * @property {string[]} line
 * @property {Reason[]} reasons For a hint.
 * @property {number} positions
 * @property {{lastWinnable: number, suspects: [number, number], blame: number}} review
 * @property {{guesses: number, byMove: number, byHint: number}} kept
 * @property {string[]} knot
 * @property {string[]} crowded
 * @property {{all: number, losing: number}} choices
 * @property {boolean} isShortest Whether no win is shorter than the line.
 * @property {boolean} lackedMemory Whether the browser refused memory that was within the limit.
 * @property {number} bytes How much memory the kernels now hold.
 */

const NO_LIMIT = Number.MAX_SAFE_INTEGER;
// Some browsers set aside all that a memory may grow to. This leaves room for the kernels' scratch.
const MOST_BYTES = COACH_BYTES + 32e6;

/** @param {number} bytes */
const pagesFor = (bytes) => Math.ceil(bytes / PAGE_BYTES);

/** An unknown card's is -1. @param {string} card */
const indexOf = (card) => PACK.indexOf(card);

/** @param {Record<string, string[]>} fits */
export const parentMasks = (fits) =>
  BigInt64Array.from(PACK, (card) =>
    fits[card].reduce((mask, each) => mask | (1n << BigInt(indexOf(each))), 0n),
  );

/** @param {number} ending */
export const verdictOf = (ending) =>
  ending === FOUND ? "winnable" : ending === EXHAUSTED ? "unwinnable" : "unknown";

/**
 * A function that answers questions, and does not return until it has. It throws a RangeError if memory is
 * refused that it cannot do without.
 * @param {WebAssembly.Module} module
 * @returns {(question: Question) => Answer}
 */
export function startKernels(module) {
  const memory = new WebAssembly.Memory({ initial: pagesFor(SHARED_BYTES), maximum: pagesFor(MOST_BYTES) });
  const stackPointer = new WebAssembly.Global({ value: "i32", mutable: true }, QUESTION_ADDRESS);
  const env = { __linear_memory: memory, __stack_pointer: stackPointer };
  const entries = /** @type {Record<string, () => void>} */ (
    new WebAssembly.Instance(module, { env }).exports
  );

  /** @typedef {keyof typeof ADDRESSES} Field */
  const numbers = (/** @type {Field} */ field) => new BigInt64Array(memory.buffer, ADDRESSES[field]);
  const bytes = (/** @type {Field} */ field) => new Int8Array(memory.buffer, ADDRESSES[field]);
  const read = (/** @type {Field} */ field) => Number(numbers(field)[0]);
  const isSet = (/** @type {Field} */ field) => bytes(field)[0] !== 0;
  const cards = (/** @type {Field} */ field, mask = numbers(field)[0]) =>
    PACK.filter((_, index) => (mask >> BigInt(index)) & 1n);
  const write = (/** @type {Field} */ field, /** @type {number} */ value) =>
    numbers(field).set([BigInt(value)]);

  /** @param {Question} question */
  function pose({ parents, start, moves, weights, positions = NO_LIMIT, memoryBytes = COACH_BYTES }) {
    if (weights) bytes("question.weights").set(weights);
    const parts = [...start.columns.flatMap(({ hidden, cards }) => [hidden, cards]), [], start.reserve];
    bytes("question.start.counts").set(parts.map((part) => part.length));
    bytes("question.start.foundations").set([...SUITS].map((suit) => start.foundations[suit]));
    bytes("question.start.cards").set(parts.flat().map(indexOf));
    numbers("question.parents").set(parents);
    bytes("question.played.moves").set(
      moves.flatMap((move) => [indexOf(cardOf(move)), move[2] === "F" ? HOME : Number(move[2]) - 1]),
    );
    write("question.played.length", moves.length);
    bytes("question.returns")[0] = 1;
    write("question.positions", positions);
    write("question.memory_bytes", memoryBytes);
  }

  /** @param {string} entry */
  function call(entry) {
    try {
      entries[entry]();
    } catch (trap) {
      throw isSet("answer.lacked_memory") ? new RangeError("Out of memory.") : trap;
    }
    return read("answer.result");
  }

  function readLine() {
    const parts = bytes("answer.line.moves");
    return Array.from({ length: read("answer.line.length") }, (_, step) => {
      const destination = parts[2 * step + 1];
      return PACK[parts[2 * step]] + (destination === HOME ? "F" : destination + 1);
    });
  }

  /** @type {(step: number) => Reason} */
  function readReason(step) {
    const record = bytes("answer.reasons").subarray(step * REASON.bytes);
    return {
      kind: REASONS[record[REASON.kind]],
      column: record[REASON.column] + 1,
      subject: PACK[record[REASON.subject]],
      served: PACK[record[REASON.served]],
      isServedInReserve: record[REASON.is_served_in_reserve] !== 0,
    };
  }

  return (question) => {
    pose(question);
    const result = call(question.kind);
    if (question.kind === "solve" && result === FOUND) call("shorten_win");
    const line = readLine();
    return {
      result,
      line,
      reasons: question.kind === "hint" ? line.map((_, step) => readReason(step)) : [],
      positions: read("answer.positions"),
      review: {
        lastWinnable: read("answer.review.last_winnable"),
        suspects: [read("answer.review.first_suspect"), read("answer.review.last_suspect")],
        blame: read("answer.review.blame"),
      },
      kept: {
        guesses: read("answer.review.guesses"),
        byMove: read("answer.review.kept_by_move"),
        byHint: read("answer.review.kept_by_hint"),
      },
      knot: cards("answer.knot"),
      crowded: cards("answer.crowded"),
      choices: { all: read("answer.choices"), losing: read("answer.losing_choices") },
      isShortest: isSet("answer.is_shortest"),
      lackedMemory: isSet("answer.lacked_memory"),
      bytes: memory.buffer.byteLength,
    };
  };
}
