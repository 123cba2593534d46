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
  "question.force_safe_moves": 34128,
  "question.skip_idle_returns": 34136,
  "question.use_optimist": 34144,
  "question.count_places": 34152,
  "question.refute_easier_games": 34160,
  "question.first_probe": 34168,
  "answer.positions": 34176,
  "answer.line.length": 34184,
  "answer.line.moves": 34192,
  "answer.last_winnable": 66960,
  "answer.first_unwinnable": 66968,
};

export const PRUNING = {
  "question.force_safe_moves": 1,
  "question.skip_idle_returns": 1,
  "question.use_optimist": 1,
  "question.count_places": 1,
  "question.refute_easier_games": 1,
  "question.first_probe": 300,
};

export const WORK_BYTES = 1132368;
export const HOME = 53;
export const FOUND = 1;
export const EXHAUSTED = 2;
export const MAKE_ROOM = 1;
export const COACH_BYTES = 120000000;
