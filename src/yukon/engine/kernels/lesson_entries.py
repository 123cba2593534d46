"""The entry points for what a review teaches, and for short wins."""

from yukon.engine.kernels.asking import prepare
from yukon.engine.kernels.compiled import routine
from yukon.engine.kernels.hindsight import find_closest_call
from yukon.engine.kernels.knots import crowded_cards, smallest_knot
from yukon.engine.kernels.piles import play_record
from yukon.engine.kernels.shortest import give_short_win
from yukon.engine.records import COACH_BYTES, Work


@routine
def explain(work: Work) -> int:
    """Answers with the cards that are to blame for a lost position."""
    prepare(work, COACH_BYTES)
    work.answer.knot, work.answer.crowded = smallest_knot(work), crowded_cards(work)
    return 0


@routine
def look_back(work: Work) -> int:
    """Answers with a short win from the start of a won game, and returns that game's closest call."""
    prepare(work, COACH_BYTES)
    closest = find_closest_call(work)
    play_record(work, 0)
    give_short_win(work, 1)
    return closest


@routine
def find_short_win(work: Work) -> int:
    """How the search for a win ended. Answers with the shortest found."""
    prepare(work, COACH_BYTES)
    return give_short_win(work, work.question.effort)


ENTRIES = (explain, look_back, find_short_win)
