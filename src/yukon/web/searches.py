"""What runs in the search process. Only there is Numba ever loaded."""

from collections.abc import Callable

from yukon import solver
from yukon.core.record import Record
from yukon.web import schemas

SOLVE_SECONDS = 4.0
SOLVE_MEMORY_MB = 256


def hint(record: Record, cancelled: Callable[[], bool]) -> schemas.Hint:
    from yukon.coach.hints import hint

    found = hint(record.replay().position, cancelled=cancelled)
    return schemas.Hint.model_validate(
        {
            "move": found.move and str(found.move),
            "plan": [str(move) for move in found.plan],
            "reasons": found.reasons,
            "outlook": found.outlook,
        }
    )


def solve(record: Record, cancelled: Callable[[], bool]) -> schemas.Solution:
    position = record.replay().position
    found = solver.solve(position, seconds=SOLVE_SECONDS, memory_mb=SOLVE_MEMORY_MB, cancelled=cancelled)
    return schemas.Solution(verdict=found.verdict.value, moves=[str(move) for move in found.moves])


def review(record: Record, cancelled: Callable[[], bool]) -> schemas.Review:
    from yukon.coach.review import review

    found = review(record, cancelled=cancelled)
    positions = list(record.positions())
    better_move = better_words = None
    if found.better_move and found.last_winnable is not None:
        better_move = str(found.better_move)
        better_words = positions[found.last_winnable].describe(found.better_move)
    return schemas.Review(
        outcome=found.outcome.value,
        losing_move=found.losing_move,
        range=found.range,
        last_winnable=found.last_winnable,
        better_move=better_move,
        better_words=better_words,
        words=[position.describe(move) for position, move in zip(positions, record.moves, strict=False)],
    )
