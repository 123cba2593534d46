// Written by `python -m tools.engine`, from yukon/engine/interface.py.
export const ADDRESSES = /** @type {const} */ ({
  "question.is_called_off": 131072,
  "question.game.parents": 131080,
  "question.game.columns": 131496,
  "question.game.cells": 131497,
  "question.game.has_open_spaces": 131498,
  "question.game.has_waste": 131499,
  "question.game.wants_suits": 131500,
  "question.returns": 131504,
  "question.start.counts": 131505,
  "question.start.foundations": 131533,
  "question.start.cards": 131537,
  "question.played.length": 131592,
  "question.played.moves": 131600,
  "question.positions": 164368,
  "question.memory_bytes": 164376,
  "question.effort": 164384,
  "question.pruning.switched_off": 164392,
  "question.pruning.first_probe": 164400,
  "question.is_trained": 164408,
  "question.weights": 164409,
  "answer.result": 206464,
  "answer.positions": 206472,
  "answer.memory_bytes": 206480,
  "answer.lacked_memory": 206488,
  "answer.line.length": 206496,
  "answer.line.moves": 206504,
  "answer.fact_count": 239272,
  "answer.facts": 239280,
  "answer.review.last_winnable": 1287856,
  "answer.review.first_unwinnable": 1287864,
  "answer.review.first_suspect": 1287872,
  "answer.review.last_suspect": 1287880,
  "answer.review.blame": 1287888,
  "answer.review.guesses": 1287896,
  "answer.review.kept_by_move": 1287904,
  "answer.review.kept_by_hint": 1287912,
  "answer.knot": 1287920,
  "answer.crowded": 1287928,
  "answer.choices": 1287936,
  "answer.losing_choices": 1287944,
  "answer.is_shortest": 1287952
});
export const FACT = /** @type {const} */ ({
  "claim": 0,
  "step": 2,
  "number": 4,
  "cards": 8,
  "places": 16,
  "others": 24,
  "bytes": 32
});
export const HOME = /** @type {const} */ (63);
export const DEAL = /** @type {const} */ (52);
export const NONE = /** @type {const} */ (-1);
export const RESERVE_PILE = /** @type {const} */ (10);
export const CELLS_PILE = /** @type {const} */ (12);
export const STOCK_PILE = /** @type {const} */ (13);
export const PATTERNS = /** @type {const} */ ([
  "rival"
]);
export const UNDECIDED = /** @type {const} */ (0);
export const FOUND = /** @type {const} */ (1);
export const EXHAUSTED = /** @type {const} */ (2);
export const HINTED = /** @type {const} */ (2);
export const STATUSES = /** @type {const} */ ([
  "playing",
  "won",
  "lost",
  "stuck"
]);
export const OUTCOMES = /** @type {const} */ ([
  "won",
  "still winnable",
  "lost by a move",
  "never winnable",
  "undecided"
]);
export const BLAMES = /** @type {const} */ ([
  "mistake",
  "bad luck",
  "bad luck"
]);
export const COACH_BYTES = /** @type {const} */ (120000000);
export const KEPT_BYTES = /** @type {const} */ (32000000);
export const SHARED_BYTES = /** @type {const} */ (1287960);
export const PAGE_BYTES = /** @type {const} */ (65536);
export const QUESTION_ADDRESS = /** @type {const} */ (131072);
