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
  "question.weights": 34128,
  "question.samples": 76176,
  "question.force_safe_moves": 76184,
  "question.skip_idle_returns": 76192,
  "question.use_optimist": 76200,
  "question.count_places": 76208,
  "question.refute_easier_games": 76216,
  "question.first_probe": 76224,
  "answer.positions": 76232,
  "answer.line.length": 76240,
  "answer.line.moves": 76248,
  "answer.last_winnable": 109016,
  "answer.first_unwinnable": 109024,
  "answer.guesses": 109032,
  "answer.kept_by_move": 109040,
  "answer.kept_by_hint": 109048,
  "answer.knot": 109056,
  "answer.crowded": 109064,
  "answer.choices": 109072,
  "answer.losing_choices": 109080,
};

export const PRUNING = {
  "question.force_safe_moves": 1,
  "question.skip_idle_returns": 1,
  "question.use_optimist": 1,
  "question.count_places": 1,
  "question.refute_easier_games": 1,
  "question.first_probe": 300,
};

export const WORK_BYTES = 2390920;
export const HOME = 53;
export const FOUND = 1;
export const EXHAUSTED = 2;
export const MAKE_ROOM = 1;
export const MISTAKE = 0;
export const HINTED = 2;
export const COACH_BYTES = 120000000;
