// Written by `python -m yukon.engine.wasm`, from engine/records.py.

/** Where each field lies in the work record, in bytes. */
export const OFFSETS = {
  request: 8,
  wanted_bytes: 16,
  "question.parents": 24,
  "question.returns": 448,
  "question.start.cards": 456,
  "question.start.heights": 872,
  "question.start.face_down": 880,
  "question.played.length": 888,
  "question.played.moves": 896,
  "question.positions": 33664,
  "question.memory_bytes": 33672,
  "question.depth": 33680,
  "question.loose": 33688,
  "question.stop_at_turn": 33696,
  "question.whims": 33704,
  "question.effort": 34128,
  "question.weights": 34136,
  "question.samples": 76184,
  "question.force_safe_moves": 76192,
  "question.skip_idle_returns": 76200,
  "question.use_optimist": 76208,
  "question.count_places": 76216,
  "question.learn_dead_ends": 76224,
  "question.refute_easier_games": 76232,
  "question.first_probe": 76240,
  "answer.positions": 76248,
  "answer.line.length": 76256,
  "answer.line.moves": 76264,
  "answer.last_winnable": 109032,
  "answer.first_unwinnable": 109040,
  "answer.guesses": 109048,
  "answer.kept_by_move": 109056,
  "answer.kept_by_hint": 109064,
  "answer.knot": 109072,
  "answer.crowded": 109080,
  "answer.choices": 109088,
  "answer.losing_choices": 109096,
  "answer.is_shortest": 109104,
};

export const PRUNING = {
  "question.force_safe_moves": 1,
  "question.skip_idle_returns": 1,
  "question.use_optimist": 1,
  "question.count_places": 1,
  "question.learn_dead_ends": 1,
  "question.refute_easier_games": 1,
  "question.first_probe": 300,
};

export const WORK_BYTES = 9150648;
export const HOME = 53;
export const FOUND = 1;
export const EXHAUSTED = 2;
export const MAKE_ROOM = 1;
export const MISTAKE = 0;
export const HINTED = 2;
export const COACH_BYTES = 120000000;
