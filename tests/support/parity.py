"""One question for the library and for engine.wasm."""

from collections.abc import Sequence
from functools import reduce
from typing import Any

import yukon
from yukon import engine


def case_of(start: yukon.Position, moves: Sequence[yukon.Move], positions: int) -> dict[str, Any]:
    return {"board": str(start), "moves": [str(move) for move in moves], "positions": positions}


def library_answer(case: dict[str, Any]) -> dict[str, Any]:
    start, moves = yukon.Position.parse(case["board"]), [yukon.Move.parse(move) for move in case["moves"]]
    position = reduce(yukon.Position.play, moves, start)
    solution, hint = yukon.solve(position, positions=case["positions"]), yukon.hint(position)
    return {
        "status": engine.status(start.game, start.piles, moves),
        "solution": {
            "verdict": solution.verdict,
            "moves": [str(move) for move in solution.moves],
            "positions": solution.positions,
        },
        "hint": {
            "plan": [str(move) for move in hint.plan],
            "reasons": list(hint.reasons),
            "outlook": hint.outlook,
        },
    }
