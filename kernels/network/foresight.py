"""A plan's chance of winning without peeking: the network's, looking one turned card ahead."""

import math

import numpy as np

from kernels.model.bits import count, has, lowest
from kernels.model.piles import Piles, here, play_found
from kernels.model.setup import fit
from kernels.network.judgement import CERTAIN, ODDS_ONE
from kernels.network.lookahead import choose_turn
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import PILES, Line

_SURE = 1 << 14
_ODDS_A_STEP = 8
_CHANCES = np.array(
    [
        math.ceil(_SURE / (1 + math.exp(-odds / ODDS_ONE)))
        for odds in range(-CERTAIN // 2, CERTAIN // 2, _ODDS_A_STEP)
    ],
    np.int16,
)


_after = scratch(Piles)


@routine
def chance_after(plan: Line, patience: int) -> int:
    """The mean, over each card that the plan may turn, of the best turn after it."""
    piles, total, unseen = _after, 0, here.face_down
    while unseen:
        card = lowest(unseen)
        unseen &= unseen - 1
        copy_record(here, piles)
        play_found(piles, plan)
        turned = here.face_down & ~piles.face_down
        if not has(turned, card):
            _swap(piles, card, lowest(turned))
            piles.face_down ^= 1 << card | turned & -turned
        odds = choose_turn(fit(piles), patience)
        total += _CHANCES[max(0, min((odds + CERTAIN // 2) // _ODDS_A_STEP, len(_CHANCES) - 1))]
    return total // count(here.face_down)


@kernel
def _swap(piles: Piles, card: int, other: int) -> None:
    for column in range(PILES):
        for depth in range(piles.heights[column]):
            if piles.cards[column, depth] in (card, other):
                piles.cards[column, depth] = card + other - piles.cards[column, depth]
