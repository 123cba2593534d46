"""The named mistakes: what a player can see to be wrong with a move before making it."""

from kernels.model.basis import rules
from kernels.model.bits import FLOOR, has, lowest
from kernels.model.piles import here, last_card
from kernels.toolchain.compiled import routine
from yukon.engine.interface import DEAL, NONE, PATTERNS, RESERVE_PILE, WASTE_PILE

_RIVAL = PATTERNS.index("rival")


@routine
def pattern_of(card: int, to: int) -> int:
    """For `here` and a legal move as a host names it: an index of `PATTERNS`, or NONE."""
    if card == DEAL or to >= RESERVE_PILE or last_card(here, to) == FLOOR:
        return NONE
    parent = last_card(here, to)
    rivals = rules.children[parent] & ~(1 << card)
    while rivals:
        rival = lowest(rivals)
        rivals &= rivals - 1
        for pile in range(WASTE_PILE + 1):
            beneath = 0
            for depth in range(here.heights[pile]):
                lying = here.cards[pile, depth]
                if has(here.face_down, lying):
                    continue
                if lying == rival and (pile >= RESERVE_PILE or beneath & rules.parents[rival]):
                    return _RIVAL
                beneath |= 1 << lying
    return NONE
