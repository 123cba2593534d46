"""The entry points that advise and review. They are compiled apart, so that solving starts sooner."""

from yukon.engine.kernels.asking import prepare
from yukon.engine.kernels.blame import judge_last_move
from yukon.engine.kernels.compiled import routine
from yukon.engine.kernels.hinting import give_hint
from yukon.engine.kernels.review import find_boundary
from yukon.engine.records import COACH_BYTES, Work


@routine
def hint(work: Work) -> int:
    """Answers with a plan, and returns whether it leads to a win of some guess at the face-down cards."""
    prepare(work, COACH_BYTES)
    return int(give_hint(work, work.question.played.length))


@routine
def review(work: Work) -> int:
    prepare(work, COACH_BYTES)
    find_boundary(work)
    return work.answer.last_winnable


@routine
def blame(work: Work) -> int:
    """For the question's last move, which lost the game."""
    prepare(work, COACH_BYTES)
    return judge_last_move(work)


ENTRIES = (hint, review, blame)
