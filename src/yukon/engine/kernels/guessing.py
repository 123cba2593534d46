"""Guesses at the face-down cards. The visible cards alone decide every guess."""

from yukon.engine.kernels.bits import count, lowest
from yukon.engine.kernels.compiled import copy_record, kernel, routine
from yukon.engine.kernels.frontier import draw, hash_of
from yukon.engine.kernels.piles import is_face_down
from yukon.engine.kernels.setup import set_up_blind
from yukon.engine.records import NONE, RESERVE_PILE, Piles, Search, State, Work


@routine
def hash_of_visible(piles: Piles, seed: int) -> int:
    """A seed of 0 will do for chance, but not for a key: it is blind to the A♣ at the head of column 1."""
    for pile in range(RESERVE_PILE + 1):
        for depth in range(piles.heights[pile]):
            card = NONE if is_face_down(piles, pile, depth) else int(piles.cards[pile, depth])
            seed = hash_of((seed, pile, card))
    return seed


@kernel
def draw_card(search: Search, cards: int) -> int:
    for _ in range(draw(search, count(cards))):
        cards &= cards - 1
    return lowest(cards)


@routine
def guess(work: Work) -> State:
    """Deals the face-down cards of `work.piles` afresh, whatever their order was, and fits the basis."""
    piles, unseen = work.piles, work.piles.face_down
    for column in range(RESERVE_PILE):
        depth = 0
        while is_face_down(piles, column, depth):
            card = piles.cards[column, depth] = draw_card(work.search, unseen)
            unseen, depth = unseen & ~(1 << card), depth + 1
    copy_record(work.rules, work.basis)
    return set_up_blind(work.basis, piles)
