"""The entry points that search. Each takes the work record, and returns a number."""

from yukon.engine.kernels.asking import prepare
from yukon.engine.kernels.casual import wins_casually
from yukon.engine.kernels.compiled import routine
from yukon.engine.kernels.deciding import decide, give_win
from yukon.engine.records import COACH_BYTES, Work


@routine
def solve(work: Work) -> int:
    """How the search ended. After FOUND, `shorten` gives the win."""
    prepare(work, work.question.memory_bytes)
    return decide(work, work.question.positions)


@routine
def shorten(work: Work) -> int:
    give_win(work)
    return work.answer.line.length


@routine
def play_casually(work: Work) -> int:
    """Whether the casual player wins. Its luck goes on from the last game, unless the host resets it."""
    prepare(work, COACH_BYTES)
    return int(wins_casually(work))


ENTRIES = (solve, shorten, play_casually)
