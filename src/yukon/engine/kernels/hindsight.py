"""A look back at a won game: where it came closest to being lost."""

from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.deciding import decide
from yukon.engine.kernels.piles import give_line, play_on, play_record
from yukon.engine.kernels.position import moved
from yukon.engine.kernels.progress import fit_plain_basis, legal_moves
from yukon.engine.records import EXHAUSTED, FOUND, NONE, Work

_CHOICE_POSITIONS = 5000
_TOTAL_POSITIONS = 400_000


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
        state, line = fit_plain_basis(work), work.found
        if index == legal_moves(work, state)[0]:
            return choices, losing
        card, onto, index = int(work.search.moves[index, 0]), int(work.search.moves[index, 1]), index + 1
        if moved(work.basis, state, card, onto) != state:
            line.moves[0, 0], line.moves[0, 1], line.length = card, onto, 1
            give_line(work, line)
            play_on(work.piles, work.answer.line)
            ending = decide(work, _CHOICE_POSITIONS)
            if ending not in (FOUND, EXHAUSTED):
                return 1, 0
            choices, losing = choices + 1, losing + (ending == EXHAUSTED)
