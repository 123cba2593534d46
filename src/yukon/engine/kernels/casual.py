"""A cheap player that never peeks, for grading deals.

It takes reserve cards and turns face-down ones as soon as it sees a way to, with no thought for what
comes after. Its *whims* change how it values each card, so it plays a deal in many ways.
"""

from yukon.engine.kernels.bits import ALL
from yukon.engine.kernels.compiled import kernel
from yukon.engine.kernels.easier import fit_basis
from yukon.engine.kernels.lines import play_line
from yukon.engine.kernels.position import pinned_cards
from yukon.engine.kernels.searching import search
from yukon.engine.records import FOUND, Work

_TURN_POSITIONS = 200
_ENDGAME_POSITIONS = 1000


@kernel
def wins_casually(work: Work) -> bool:
    basis, state = work.basis, fit_basis(work, ALL)
    for card in range(52):
        basis.cost[card, 0] += work.question.whims[card]
    while basis.turners & pinned_cards(state):
        if search(work, basis, state, _TURN_POSITIONS, True) != FOUND:
            return False
        state = play_line(basis, state, work.found)
    return search(work, basis, state, _ENDGAME_POSITIONS, False) == FOUND
