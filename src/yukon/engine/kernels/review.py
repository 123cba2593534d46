"""Finds where a game went from winnable to unwinnable.

All positions before a winnable one are winnable, and all after an unwinnable one are not.
"""

from yukon.engine.kernels.compiled import kernel
from yukon.engine.kernels.deciding import decide, give_win
from yukon.engine.kernels.piles import play_record
from yukon.engine.records import EXHAUSTED, FOUND, NONE, Work

_BUDGETS = (10_000, 100_000, 500_000)
"""Positions for one search, in each round."""
_TOTAL_POSITIONS = 1_500_000


@kernel
def find_boundary(work: Work) -> None:
    """Answers with the two counts of moves, and a win from the last winnable position."""
    work.answer.last_winnable, work.answer.first_unwinnable = NONE, work.question.played.length + 1
    for budget in _BUDGETS:
        _narrow(work, budget)


@kernel
def _narrow(work: Work, budget: int) -> None:
    """Bisects. Undecided positions split the work: the gaps on both their sides are bisected."""
    answer = work.answer
    first_open, last_open = answer.first_unwinnable, answer.last_winnable
    while answer.positions < _TOTAL_POSITIONS and not work.is_stopped:
        won, lost = answer.last_winnable, answer.first_unwinnable
        if first_open >= lost or last_open <= won:
            first_open, last_open = lost, won
        low, high = (won, first_open) if first_open - won >= lost - last_open else (last_open, lost)
        if high - low < 2:
            return
        moves = (low + high) // 2
        play_record(work, moves)
        ending = decide(work, min(budget, _TOTAL_POSITIONS - answer.positions))
        if ending == FOUND:
            answer.last_winnable = moves
            give_win(work)
        elif ending == EXHAUSTED:
            answer.first_unwinnable = moves
        else:
            first_open, last_open = min(first_open, moves), max(last_open, moves)
