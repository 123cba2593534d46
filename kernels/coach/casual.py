"""A cheap player that never peeks, for grading deals.

It takes reserve cards and turns face-down ones as soon as it sees a way to, with no thought for what
comes after. Its *whims* change how it values each card, so it plays a deal in many ways.
"""

from kernels.model.basis import basis
from kernels.model.bits import ALL
from kernels.model.lines import found, play_line
from kernels.model.position import turning_cards
from kernels.search.best_first import search
from kernels.search.easier import fit_basis
from kernels.toolchain.compiled import kernel
from yukon.engine.interface import FOUND
from yukon.engine.records import Array

_TURN_POSITIONS = 200
_ENDGAME_POSITIONS = 1000


@kernel
def wins_casually(whims: Array) -> bool:
    state = fit_basis(ALL)
    for card in range(52):
        basis.cost[0, card] += whims[card]
    while turning_cards(state):
        if search(state, _TURN_POSITIONS, True) != FOUND:
            return False
        state = play_line(state, found)
    return search(state, _ENDGAME_POSITIONS, False) == FOUND
