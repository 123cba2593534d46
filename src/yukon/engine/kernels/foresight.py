"""A plan's chance of winning without peeking: the network's, looking one turned card ahead."""

import math

import numpy as np

from yukon.engine.kernels.bits import count, lowest
from yukon.engine.kernels.compiled import copy_record, kernel, routine
from yukon.engine.kernels.lookahead import choose_turn
from yukon.engine.kernels.piles import give_line, play_on
from yukon.engine.kernels.setup import set_up
from yukon.engine.records import CERTAIN, ODDS_ONE, RESERVE_PILE, Line, Piles, Work

_SURE = 1 << 14
_ODDS_A_STEP = 8
_CHANCES = np.array(
    [
        math.ceil(_SURE / (1 + math.exp(-odds / ODDS_ONE)))
        for odds in range(-CERTAIN // 2, CERTAIN // 2, _ODDS_A_STEP)
    ],
    np.int16,
)


@routine
def chance_after(work: Work, plan: Line, patience: int) -> int:
    """The mean, over each card that the plan may turn, of the best turn after it."""
    piles, total, unseen = work.spare_piles, 0, work.piles.face_down
    if count(unseen) == 1:  # Then the solver knows all.
        return _SURE
    give_line(work, plan)
    while unseen:
        card = lowest(unseen)
        unseen &= unseen - 1
        copy_record(work.piles, piles)
        play_on(piles, work.answer.line)
        _swap(piles, card, lowest(work.piles.face_down & ~piles.face_down))
        piles.face_down = work.piles.face_down & ~(1 << card)
        copy_record(work.rules, work.basis)
        odds = choose_turn(work, work.basis, set_up(work.basis, piles), patience)
        total += _CHANCES[max(0, min((odds + CERTAIN // 2) // _ODDS_A_STEP, len(_CHANCES) - 1))]
    return total // count(work.piles.face_down)


@kernel
def _swap(piles: Piles, card: int, other: int) -> None:
    for column in range(RESERVE_PILE):
        for depth in range(piles.heights[column]):
            if piles.cards[column, depth] in (card, other):
                piles.cards[column, depth] = card + other - piles.cards[column, depth]
