"""A look back at a won game: where it came closest to being lost."""

from kernels.model.host import answer, is_called_off, question
from kernels.model.lines import add_move
from kernels.model.moves import listed, moves_from
from kernels.model.moving import moved
from kernels.model.piles import here, play_record
from kernels.model.setup import fit_unpruned
from kernels.search.deciding import decide_after
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.interface import EXHAUSTED, FOUND, NONE, Line

_CHOICE_POSITIONS = 5000
_TOTAL_POSITIONS = 400_000


_choice = scratch(Line)


@kernel
def find_closest_call() -> int:
    """The count of moves after which the largest share of the choices lost; NONE if no such is proven."""
    closest = NONE
    answer.choices, answer.losing_choices = 1, 0
    for length in range(question.played.length):
        if answer.positions > _TOTAL_POSITIONS or is_called_off():
            break
        choices, losing = _count_choices(length)
        if losing * answer.choices > answer.losing_choices * choices:
            closest, answer.choices, answer.losing_choices = length, choices, losing
    return closest


@routine
def _count_choices(length: int) -> tuple[int, int]:
    """How many positions one move can reach, and how many are lost; none, unless each is decided."""
    choices = losing = index = 0
    while True:
        play_record(length)
        state = fit_unpruned()
        if index == moves_from(state):
            return choices, losing
        card, onto, index = listed[index, 0], listed[index, 1], index + 1
        if moved(state, card, onto) != state:
            _choice.length = 0
            add_move(_choice, card, onto)
            ending = decide_after(here, _choice, _CHOICE_POSITIONS)
            if ending not in (FOUND, EXHAUSTED):
                return 1, 0
            choices, losing = choices + 1, losing + (ending == EXHAUSTED)
