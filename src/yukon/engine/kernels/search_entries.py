"""The entry points that search. Each takes the work record, and returns a number."""

from yukon.engine.kernels.asking import take_question
from yukon.engine.kernels.bits import count
from yukon.engine.kernels.casual import wins_casually
from yukon.engine.kernels.compiled import routine
from yukon.engine.kernels.easier import decide, give_win
from yukon.engine.kernels.piles import give_line
from yukon.engine.kernels.planner import give_any_turn, give_best_plan, seed_guesses
from yukon.engine.kernels.position import home_cards
from yukon.engine.kernels.progress import find_progress, fit_plain_table
from yukon.engine.kernels.review import find_boundary
from yukon.engine.kernels.rules import learn_rules
from yukon.engine.records import COACH_BYTES, FOUND, Work

_ENDGAME_POSITIONS = 200_000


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
def hint(work: Work) -> int:
    """Answers with a plan, and returns whether it leads to a win of some guess at the face-down cards."""
    prepare(work, COACH_BYTES)
    if work.piles.face_down:
        seed_guesses(work)
        if give_best_plan(work):
            return 1
        give_any_turn(work)
    elif decide(work, _ENDGAME_POSITIONS) == FOUND:
        give_win(work)
        return 1
    if not work.answer.line.length:
        state = fit_plain_table(work)
        if find_progress(work, state, count(home_cards(state))) == FOUND:
            give_line(work, work.found)
    return 0


@routine
def review(work: Work) -> int:
    prepare(work, COACH_BYTES)
    find_boundary(work)
    return work.answer.last_winnable


@routine
def play_casually(work: Work) -> int:
    """Whether the casual player wins. Its luck goes on from the last game, unless the host resets it."""
    prepare(work, COACH_BYTES)
    return int(wins_casually(work))


@routine
def prepare(work: Work, memory_bytes: int) -> None:
    take_question(work, memory_bytes)
    learn_rules(work.rules, work.question, True)


ENTRIES = (solve, shorten, hint, review, play_casually)
