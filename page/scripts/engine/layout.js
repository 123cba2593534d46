// Written by `python -m tools.engine`, from yukon/engine/interface.py.
export const ADDRESSES = /** @type {const} */ ({
  "question.is_called_off": 131072,
  "question.game.parents": 131080,
  "question.game.columns": 131496,
  "question.game.cells": 131497,
  "question.game.has_open_spaces": 131498,
  "question.game.has_waste": 131499,
  "question.game.wants_suits": 131500,
  "question.game.calibration": 131502,
  "question.returns": 131520,
  "question.start.counts": 131521,
  "question.start.foundations": 131549,
  "question.start.cards": 131553,
  "question.played.length": 131608,
  "question.played.moves": 131616,
  "question.positions": 164384,
  "question.memory_bytes": 164392,
  "question.effort": 164400,
  "question.may_peek": 164408,
  "question.secret": 164416,
  "question.pruning.switched_off": 164424,
  "question.pruning.first_probe": 164432,
  "question.is_trained": 164440,
  "question.weights": 164441,
  "answer.result": 206496,
  "answer.positions": 206504,
  "answer.memory_bytes": 206512,
  "answer.lacked_memory": 206520,
  "answer.line.length": 206528,
  "answer.line.moves": 206536,
  "answer.fact_count": 239304,
  "answer.facts": 239312,
  "answer.review.last_winnable": 1287888,
  "answer.review.first_unwinnable": 1287896,
  "answer.review.first_suspect": 1287904,
  "answer.review.last_suspect": 1287912,
  "answer.review.blame": 1287920,
  "answer.ranking.count": 1287928,
  "answer.ranking.choices": 1287936,
  "answer.appraisal.first_chance": 1294080,
  "answer.appraisal.accuracy": 1294088,
  "answer.appraisal.costliest": 1294096,
  "answer.appraisal.steps": 1294120,
  "answer.choices": 1425192,
  "answer.losing_choices": 1425200,
  "answer.is_shortest": 1425208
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
export const CHOICE = /** @type {const} */ ({
  "chance": 0,
  "card": 2,
  "to": 3,
  "pattern": 4,
  "bytes": 6
});
export const STEP = /** @type {const} */ ({
  "chance": 0,
  "cost": 2,
  "pattern": 4,
  "better_card": 5,
  "better_to": 6,
  "bytes": 8
});
export const HOME = /** @type {const} */ (63);
export const DEAL = /** @type {const} */ (52);
export const NONE = /** @type {const} */ (-1);
export const RESERVE_PILE = /** @type {const} */ (10);
export const CELLS_PILE = /** @type {const} */ (12);
export const STOCK_PILE = /** @type {const} */ (13);
export const PATTERNS = /** @type {const} */ ([
  "stranded-rival",
  "queue-jump",
  "idle-move",
  "wasted-space",
  "last-cell",
  "upside-down",
  "early-rise",
  "hasty-deal"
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
export const SURE = /** @type {const} */ (10000);
export const COSTLIEST = /** @type {const} */ (3);
export const COACH_BYTES = /** @type {const} */ (120000000);
export const KEPT_BYTES = /** @type {const} */ (32000000);
export const SHARED_BYTES = /** @type {const} */ (1425216);
export const PAGE_BYTES = /** @type {const} */ (65536);
export const QUESTION_ADDRESS = /** @type {const} */ (131072);
