// Written by `python -m tools.engine`, from yukon/engine/interface.py.
export const ADDRESSES = /** @type {const} */ ({
  "question.is_called_off": 131072,
  "question.parents": 131080,
  "question.returns": 131496,
  "question.start.counts": 131497,
  "question.start.foundations": 131513,
  "question.start.cards": 131517,
  "question.played.length": 131576,
  "question.played.moves": 131584,
  "question.positions": 164352,
  "question.memory_bytes": 164360,
  "question.effort": 164368,
  "question.pruning.switched_off": 164376,
  "question.pruning.first_probe": 164384,
  "question.weights": 164392,
  "answer.result": 206440,
  "answer.positions": 206448,
  "answer.memory_bytes": 206456,
  "answer.lacked_memory": 206464,
  "answer.line.length": 206472,
  "answer.line.moves": 206480,
  "answer.reasons": 239248,
  "answer.review.last_winnable": 321168,
  "answer.review.first_unwinnable": 321176,
  "answer.review.first_suspect": 321184,
  "answer.review.last_suspect": 321192,
  "answer.review.blame": 321200,
  "answer.review.guesses": 321208,
  "answer.review.kept_by_move": 321216,
  "answer.review.kept_by_hint": 321224,
  "answer.knot": 321232,
  "answer.crowded": 321240,
  "answer.choices": 321248,
  "answer.losing_choices": 321256,
  "answer.is_shortest": 321264
});
export const REASON = /** @type {const} */ ({
  "kind": 0,
  "column": 1,
  "subject": 2,
  "served": 3,
  "is_served_in_reserve": 4,
  "bytes": 5
});
export const HOME = /** @type {const} */ (53);
export const NONE = /** @type {const} */ (-1);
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
export const REASONS = /** @type {const} */ ([
  "wins",
  "turns",
  "frees_reserve",
  "empties_reserve",
  "up_to_follow",
  "down_to_hold",
  "down_to_release",
  "empties_to_fill",
  "clears_to_land",
  "uncovers_to_rise",
  "extracts_to_land",
  "up",
  "down",
  "uncovers",
  "empties"
]);
export const COACH_BYTES = /** @type {const} */ (120000000);
export const KEPT_BYTES = /** @type {const} */ (32000000);
export const SHARED_BYTES = /** @type {const} */ (321272);
export const PAGE_BYTES = /** @type {const} */ (65536);
export const QUESTION_ADDRESS = /** @type {const} */ (131072);
