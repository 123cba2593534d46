/** The host of engine.wasm: it hands the kernels their memory, writes a question and reads the answer. */

import { cardOf, PACK, UNKNOWN } from "../rules/cards.js";
import { hasUnknownCards, unplacedCards } from "../rules/position.js";
import { COACH_BYTES, EXHAUSTED, FOUND, HOME, MAKE_ROOM, OFFSETS, PRUNING, WORK_BYTES } from "./layout.js";

/**
 * @typedef {object} Question
 * @property {"status" | "solve" | "hint" | "review" | "blame" | "explain" | "look_back"} kind
 * @property {BigInt64Array} parents As `parentMasks` gives them.
 * @property {import("../rules/position.js").Position} start
 * @property {string[]} moves Legal ones.
 * @property {Int8Array} [weights] For a hint, and for blame.
 * @property {number} [positions]
 * @property {number} [seconds]
 * @property {number} [memoryBytes]
 *
 * @typedef {object} Answer
 * @property {number} result What the entry point returned.
 * @property {string[]} line
 * @property {number} positions
 * @property {number} firstUnwinnable
 * @property {{guesses: number, byMove: number, byHint: number}} kept
 * @property {string[]} knot
 * @property {string[]} crowded
 * @property {{all: number, losing: number}} choices
 * @property {boolean} isShortest Whether no win is shorter than the line.
 * @property {boolean} lackedMemory Whether the browser refused memory that was within the limit.
 * @property {number} bytes How much memory the kernels now hold.
 */

const PAGE_BYTES = 65536;
// The module's own constants lie at address 0. Its stack grows down from the work record.
const WORK = 2 * PAGE_BYTES;
const ARENA = WORK + WORK_BYTES;
const SLICE = 8192;
const NO_LIMIT = Number.MAX_SAFE_INTEGER;

/** @param {number} bytes */
const pagesFor = (bytes) => Math.ceil(bytes / PAGE_BYTES);

/** @param {string[]} cards */
const maskOf = (cards) => cards.reduce((mask, card) => mask | (1n << BigInt(PACK.indexOf(card))), 0n);

/** @param {Record<string, string[]>} fits */
export const parentMasks = (fits) => BigInt64Array.from(PACK, (card) => maskOf(fits[card]));

/** @param {number} ending */
export const verdictOf = (ending) =>
  ending === FOUND ? "winnable" : ending === EXHAUSTED ? "unwinnable" : "unknown";

/**
 * A function that answers questions, and does not return until it has.
 * @param {WebAssembly.Module} module
 * @returns {(question: Question) => Answer}
 */
export function startKernels(module) {
  const memory = new WebAssembly.Memory({ initial: pagesFor(ARENA), maximum: pagesFor(ARENA + COACH_BYTES) });
  let deadline = Infinity;
  let lackedMemory = false;

  /** @typedef {keyof typeof OFFSETS} Field */
  const numbers = (/** @type {Field} */ field) => new BigInt64Array(memory.buffer, WORK + OFFSETS[field]);
  const bytes = (/** @type {Field} */ field) => new Int8Array(memory.buffer, WORK + OFFSETS[field]);
  const read = (/** @type {Field} */ field) => Number(numbers(field)[0]);
  const cards = (/** @type {Field} */ field, mask = numbers(field)[0]) =>
    PACK.filter((_, index) => (mask >> BigInt(index)) & 1n);
  const write = (/** @type {Field} */ field, /** @type {number} */ value) =>
    numbers(field).set([BigInt(value)]);

  function host() {
    if (read("request") !== MAKE_ROOM) return BigInt(performance.now() < deadline ? SLICE : 0);
    try {
      const missing = pagesFor(ARENA + read("wanted_bytes") - memory.buffer.byteLength);
      if (missing > 0) memory.grow(missing);
      return BigInt(ARENA);
    } catch {
      lackedMemory = true;
      return 0n;
    }
  }

  const stackPointer = new WebAssembly.Global({ value: "i32", mutable: true }, WORK);
  const env = { __linear_memory: memory, __stack_pointer: stackPointer, host };
  const entries = /** @type {Record<string, (work: number) => bigint>} */ (
    new WebAssembly.Instance(module, { env }).exports
  );

  /** @param {Question} question */
  function pose({ parents, start, moves, weights, positions = NO_LIMIT, memoryBytes = COACH_BYTES }) {
    if (weights) bytes("question.weights").set(weights);
    const unplaced = hasUnknownCards(start) ? unplacedCards(start) : [];
    const hidden = start.columns.map((column) =>
      column.hidden.flatMap((card) => (card === UNKNOWN ? unplaced.splice(0, 1) : card)),
    );
    const piles = [...start.columns.map(({ cards }, at) => [...hidden[at], ...cards]), start.reserve];
    for (const [at, pile] of piles.entries()) {
      bytes("question.start.cards").set(
        pile.map((card) => PACK.indexOf(card)),
        at * PACK.length,
      );
      bytes("question.start.heights")[at] = pile.length;
    }
    numbers("question.start.face_down")[0] = maskOf(hidden.flat());
    numbers("question.parents").set(parents);
    bytes("question.played.moves").set(
      moves.flatMap((move) => [PACK.indexOf(cardOf(move)), move[2] === "F" ? HOME : Number(move[2]) - 1]),
    );
    write("question.played.length", moves.length);
    write("question.returns", 1);
    write("question.positions", positions);
    write("question.memory_bytes", memoryBytes);
    for (const [field, value] of Object.entries(PRUNING)) write(/** @type {Field} */ (field), value);
  }

  function readLine() {
    const parts = bytes("answer.line.moves");
    return Array.from({ length: read("answer.line.length") }, (_, step) => {
      const destination = parts[2 * step + 1];
      return PACK[parts[2 * step]] + (destination === HOME ? "F" : destination + 1);
    });
  }

  return (question) => {
    pose(question);
    [deadline, lackedMemory] = [performance.now() + 1000 * (question.seconds ?? Infinity), false];
    const result = Number(entries[question.kind](WORK));
    if (question.kind === "solve" && result === FOUND) entries.shorten(WORK);
    return {
      result,
      line: readLine(),
      positions: read("answer.positions"),
      firstUnwinnable: read("answer.first_unwinnable"),
      kept: {
        guesses: read("answer.guesses"),
        byMove: read("answer.kept_by_move"),
        byHint: read("answer.kept_by_hint"),
      },
      knot: cards("answer.knot"),
      crowded: cards("answer.crowded"),
      choices: { all: read("answer.choices"), losing: read("answer.losing_choices") },
      isShortest: read("answer.is_shortest") !== 0,
      lackedMemory,
      bytes: memory.buffer.byteLength,
    };
  };
}
