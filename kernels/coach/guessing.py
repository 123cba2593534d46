"""Guesses at the face-down cards, the stock among them. The visible cards alone decide every guess."""

from kernels.model.basis import rules
from kernels.model.chance import draw_card, hash_of
from kernels.model.piles import here, is_face_down
from kernels.model.setup import fit_blind
from kernels.model.state import State
from kernels.toolchain.compiled import routine
from yukon.engine.interface import NONE, PILES, RESERVE_PILE


@routine
def hash_of_visible(seed: int) -> int:
    """Of `here`. A seed of 0 will do for chance, but not for a key: it misses an A♣ that heads column 1."""
    for pile in range(PILES):
        number = pile if pile < RESERVE_PILE else pile - RESERVE_PILE + rules.columns
        for depth in range(here.heights[pile]):
            seed = hash_of(
                (seed, number, NONE if is_face_down(here, pile, depth) else here.cards[pile, depth])
            )
    return seed


@routine
def guess() -> State:
    """Deals the face-down cards of `here` afresh, whatever their order was, and fits the basis."""
    unseen = here.face_down
    for column in range(PILES):
        depth = 0
        while is_face_down(here, column, depth):
            card = here.cards[column, depth] = draw_card(unseen)
            unseen, depth = unseen & ~(1 << card), depth + 1
    return fit_blind(here)
