"""Finds where a game went from winnable to unwinnable.

All positions before a winnable one are winnable, and all after an unwinnable one are not.
"""

from kernels.coach.blame import judge_move
from kernels.model.bits import ALL
from kernels.model.host import answer, is_called_off, question
from kernels.model.lines import copy_line
from kernels.model.piles import here, play_record
from kernels.model.setup import fit
from kernels.search.deciding import decide, give_win
from kernels.toolchain.compiled import kernel
from kernels.toolchain.places import scratch
from yukon.engine.interface import (
    EXHAUSTED,
    FOUND,
    GAME_WON,
    LOST_BY_A_MOVE,
    NEVER_WINNABLE,
    NONE,
    NOT_DECIDED,
    STILL_WINNABLE,
    Line,
)

_BUDGETS = (10_000, 100_000, 500_000)
"""Positions for one search, in each round."""
_TOTAL_POSITIONS = 1_500_000


_win = scratch(Line)


@kernel
def review_game() -> int:
    """Answers for the question's moves, and returns their outcome."""
    review, length = answer.review, question.played.length
    review.blame, review.first_suspect, review.last_suspect = NONE, 0, 0
    if fit(here).home == ALL:
        review.last_winnable, review.first_unwinnable = length, length + 1
        return GAME_WON
    _find_boundary()
    won, lost = review.last_winnable, review.first_unwinnable
    if won == NONE:
        return NEVER_WINNABLE if lost == 0 else NOT_DECIDED
    if lost > length:
        return STILL_WINNABLE if won == length else NOT_DECIDED
    review.first_suspect, review.last_suspect = won + 1, lost
    if lost == won + 1:
        copy_line(answer.line, _win, 0)
        review.blame = judge_move(won)
        if not answer.line.length:
            copy_line(_win, answer.line, 0)
    return LOST_BY_A_MOVE


@kernel
def _find_boundary() -> None:
    """Answers with the two counts of moves, and a win from the last winnable position."""
    answer.review.last_winnable, answer.review.first_unwinnable = NONE, question.played.length + 1
    for budget in _BUDGETS:
        _narrow(budget)


@kernel
def _narrow(budget: int) -> None:
    """Bisects. Undecided positions split the work: the gaps on both their sides are bisected."""
    first_open, last_open = answer.review.first_unwinnable, answer.review.last_winnable
    while answer.positions < _TOTAL_POSITIONS and not is_called_off():
        won, lost = answer.review.last_winnable, answer.review.first_unwinnable
        if first_open >= lost or last_open <= won:
            first_open, last_open = lost, won
        low, high = (won, first_open) if first_open - won >= lost - last_open else (last_open, lost)
        if high - low < 2:
            return
        moves = (low + high) // 2
        play_record(moves)
        ending = decide(min(budget, _TOTAL_POSITIONS - answer.positions))
        if ending == FOUND:
            answer.review.last_winnable = moves
            give_win()
        elif ending == EXHAUSTED:
            answer.review.first_unwinnable = moves
        else:
            first_open, last_open = min(first_open, moves), max(last_open, moves)
