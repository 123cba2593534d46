"""A look back at a won game: where it came closest to being lost, and how short it could have been."""

from yukon.engine.kernels.bits import ALL
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.deciding import decide
from yukon.engine.kernels.easier import fit_table
from yukon.engine.kernels.frontier import draw
from yukon.engine.kernels.lines import copy_line, play_line, shorten
from yukon.engine.kernels.piles import give_line, play_on, play_record
from yukon.engine.kernels.position import moved
from yukon.engine.kernels.progress import fit_plain_table, legal_moves
from yukon.engine.kernels.searching import search
from yukon.engine.records import EXHAUSTED, FOUND, NONE, Work

_CHOICE_POSITIONS = 5000
_TOTAL_POSITIONS = 400_000
_FIRST_WIN_POSITIONS = 300_000
_TRIES = 150
_TRY_POSITIONS = 1000
_WHIM = 6


@kernel
def find_closest_call(work: Work) -> int:
    """The count of moves after which the largest share of the choices lost; NONE if no such is proven."""
    answer, closest = work.answer, NONE
    answer.choices, answer.losing_choices = 1, 0
    for length in range(work.question.played.length):
        if answer.positions > _TOTAL_POSITIONS or work.is_stopped:
            break
        choices, losing = _count_choices(work, length)
        if losing * answer.choices > answer.losing_choices * choices:
            closest, answer.choices, answer.losing_choices = length, choices, losing
    return closest


@routine
def _count_choices(work: Work, length: int) -> tuple[int, int]:
    """How many positions one move can reach, and how many are lost; none, unless each is decided."""
    choices = losing = index = 0
    while True:
        play_record(work, length)
        state, line = fit_plain_table(work), work.found
        if index == legal_moves(work, state)[0]:
            return choices, losing
        card, onto, index = int(work.search.moves[index, 0]), int(work.search.moves[index, 1]), index + 1
        if moved(work.table, state, card, onto) != state:
            line.moves[0, 0], line.moves[0, 1], line.length = card, onto, 1
            give_line(work, line)
            play_on(work.piles, work.answer.line)
            outcome = decide(work, _CHOICE_POSITIONS)
            if outcome not in (FOUND, EXHAUSTED):
                return 1, 0
            choices, losing = choices + 1, losing + (outcome == EXHAUSTED)


@kernel
def give_short_win(work: Work) -> None:
    """Answers with the shortest win found for `work.piles`, by searching on from parts of the best so far."""
    work.answer.line.length = 0
    if decide(work, _FIRST_WIN_POSITIONS) != FOUND:
        return
    best, trial, table = work.planner.win, work.advice, work.table
    work.limit, work.easier.won_count = work.answer.positions + _TRIES * _TRY_POSITIONS, 0
    shorten(work, table, fit_table(work, ALL), work.found, False)
    copy_line(work.found, best, 0)
    for _ in range(_TRIES):
        start = fit_table(work, ALL)
        for card in range(52):
            table.cost[card, 0] += draw(work.search, _WHIM) - _WHIM // 2
        copy_line(best, trial, 0)
        trial.length = draw(work.search, draw(work.search, best.length) + 1)
        if search(work, table, play_line(table, start, trial), _TRY_POSITIONS, False) == FOUND:
            copy_line(work.found, trial, trial.length)
            shorten(work, table, start, trial, False)
            if trial.length <= best.length:
                copy_line(trial, best, 0)
    give_line(work, best)
