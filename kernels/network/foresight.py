"""The chance of winning without peeking once a card is turned: the network's, looking one turn further."""

from kernels.model.bits import count, has, lowest
from kernels.model.odds import chance_of
from kernels.model.piles import Piles, here, play_found
from kernels.model.setup import fit
from kernels.network.lookahead import choose_turn
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import PILES, Line

_planned = scratch(Piles)
_swapped = scratch(Piles)


@kernel
def chance_after_plan(plan: Line, patience: int) -> int:
    """For a plan from `here`."""
    copy_record(here, _planned)
    play_found(_planned, plan)
    return chance_after(_planned, here.face_down, patience)


@routine
def chance_after(turning: Piles, unseen: int, patience: int) -> int:
    """The mean, over each of the `unseen` cards as the one just turned, of the best turn after it."""
    piles, total, cards, turned = _swapped, 0, unseen, unseen & ~turning.face_down
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        copy_record(turning, piles)
        if not has(turned, card):
            _swap(piles, card, lowest(turned))
            piles.face_down ^= 1 << card | turned & -turned
        total += chance_of(choose_turn(fit(piles), patience))
    return total // count(unseen)


@kernel
def _swap(piles: Piles, card: int, other: int) -> None:
    for column in range(PILES):
        for depth in range(piles.heights[column]):
            if piles.cards[column, depth] in (card, other):
                piles.cards[column, depth] = card + other - piles.cards[column, depth]
