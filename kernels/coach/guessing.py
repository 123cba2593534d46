"""Guesses at the face-down cards. The visible cards alone decide every guess."""

from kernels.model.basis import State
from kernels.model.chance import draw_card, hash_of
from kernels.model.piles import here, is_face_down
from kernels.model.setup import fit_blind
from kernels.toolchain.compiled import kernel, routine
from yukon.engine.interface import RESERVE_PILE


@kernel
def seed_of_visible() -> int:
    """Of `here`. It is the same whichever columns the Kings are in."""
    return hash_of(fit_blind(here))


@routine
def guess() -> State:
    """Deals the face-down cards of `here` afresh, whatever their order was, and fits the basis."""
    unseen = here.face_down
    for column in range(RESERVE_PILE):
        depth = 0
        while is_face_down(here, column, depth):
            card = here.cards[column, depth] = draw_card(unseen)
            unseen, depth = unseen & ~(1 << card), depth + 1
    return fit_blind(here)
