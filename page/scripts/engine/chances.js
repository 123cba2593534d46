/** Reads the engine's chances: of each legal move, and along a game. */

import { CHOICE, COSTLIEST, NONE, PATTERNS, STEP, SURE } from "./layout.js";

/**
 * @typedef {{move: string, chance: number, pattern: string | null}} Choice As in the library.
 *
 * @typedef {object} Step What a move did to the chance: it fell by `cost`, and rose by `luck`.
 * @property {number} cost What the choice gave away.
 * @property {number} luck What the turned card brought, or what else could not be foreseen.
 * @property {string | null} pattern
 * @property {string | null} better The hint's move, where there is a cost.
 *
 * @typedef {object} Appraisal
 * @property {number[]} chances Before the first move, and after each.
 * @property {Step[]} steps
 * @property {number} accuracy From 0 to 100.
 * @property {number[]} costliest Indices of steps, the worst first.
 *
 * @typedef {(field: keyof typeof import("./layout.js").ADDRESSES) => DataView} Viewer
 * @typedef {(card: number, pile: number) => string} Unpacker
 */

/** @type {(view: DataView, at?: number) => number} */
const countAt = (view, at = 0) => Number(view.getBigInt64(8 * at, true));

/** @type {(view: DataView, at: number) => string | null} */
const patternAt = (view, at) => PATTERNS[view.getInt8(at)] ?? null;

/** @type {(view: Viewer, unpackMove: Unpacker) => Choice[]} */
export function readRanking(view, unpackMove) {
  const records = view("answer.ranking.choices");
  return Array.from({ length: countAt(view("answer.ranking.count")) }, (_, index) => {
    const at = index * CHOICE.bytes;
    return {
      move: unpackMove(records.getInt8(at + CHOICE.card), records.getInt8(at + CHOICE.to)),
      chance: records.getInt16(at + CHOICE.chance, true) / SURE,
      pattern: patternAt(records, at + CHOICE.pattern),
    };
  });
}

/** @type {(view: Viewer, unpackMove: Unpacker, length: number) => Appraisal} */
export function readAppraisal(view, unpackMove, length) {
  const [records, chances] = [
    view("answer.appraisal.steps"),
    [countAt(view("answer.appraisal.first_chance"))],
  ];
  const steps = Array.from({ length }, (_, index) => {
    const at = index * STEP.bytes;
    const cost = records.getInt16(at + STEP.cost, true);
    chances.push(records.getInt16(at + STEP.chance, true));
    return {
      cost: cost / SURE,
      luck: (chances[index + 1] - chances[index] + cost) / SURE,
      pattern: patternAt(records, at + STEP.pattern),
      better: cost
        ? unpackMove(records.getInt8(at + STEP.better_card), records.getInt8(at + STEP.better_to))
        : null,
    };
  });
  const worst = Array.from({ length: COSTLIEST }, (_, at) => countAt(view("answer.appraisal.costliest"), at));
  return {
    chances: chances.map((chance) => chance / SURE),
    steps,
    accuracy: (100 * countAt(view("answer.appraisal.accuracy"))) / SURE,
    costliest: worst.filter((index) => index !== NONE),
  };
}
