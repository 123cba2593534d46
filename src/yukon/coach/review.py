"""Finds the move that lost a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from yukon.core.moves import Move
from yukon.core.position import Position
from yukon.core.record import MAX_MOVES, play_out
from yukon.solver import Verdict, require_all_cards, solve
from yukon.solver.budget import Cancelled

_BUDGETS = (10_000, 100_000, 500_000)
"""Positions for one search, in each round."""
_TOTAL_POSITIONS = 1_500_000
_MEMORY_MB = 128


class Outcome(StrEnum):
    WON = "won"
    STILL_WINNABLE = "still winnable"
    LOST_BY_A_MOVE = "lost by a move"
    NEVER_WINNABLE = "never winnable"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Review:
    outcome: Outcome
    losing_move: int | None = None
    """Counted from 1: the game was winnable before it, and is proven unwinnable after it."""
    range: tuple[int, int] | None = None
    """The first and last move that may have lost the game, where undecided positions lie between."""
    last_winnable: int | None = None
    """How many moves lead to the last position proven winnable."""
    better_move: Move | None = None
    """A move in that position that keeps the win."""


def review(start: Position, moves: Iterable[Move | str], *, cancelled: Cancelled | None = None) -> Review:
    """Reviews the game that `moves` play from `start`, seeing the face-down cards."""
    require_all_cards(start)
    positions = list(play_out(start, [str(move) for move in islice(moves, MAX_MOVES + 1)]))
    last = len(positions) - 1
    if positions[last].piles.is_won():
        return Review(Outcome.WON, last_winnable=last)
    boundary = _Boundary(positions, cancelled)
    for budget in _BUDGETS:
        boundary.narrow(budget)
    won, lost = boundary.last_winnable, boundary.first_unwinnable
    if won < 0:
        return Review(Outcome.NEVER_WINNABLE if lost == 0 else Outcome.UNDECIDED)
    if lost > last:
        outcome = Outcome.STILL_WINNABLE if won == last else Outcome.UNDECIDED
        return Review(outcome, None, None, won, boundary.next_move)
    if lost == won + 1:
        return Review(Outcome.LOST_BY_A_MOVE, lost, None, won, boundary.next_move)
    return Review(Outcome.LOST_BY_A_MOVE, None, (won + 1, lost), won, boundary.next_move)


class _Boundary:
    """All positions before a winnable one are winnable, and all after an unwinnable one are not."""

    def __init__(self, positions: list[Position], cancelled: Cancelled | None) -> None:
        self._positions, self._cancelled = positions, cancelled
        self._positions_left = _TOTAL_POSITIONS
        self.last_winnable, self.first_unwinnable = -1, len(positions)
        self.next_move: Move | None = None

    def narrow(self, budget: int) -> None:
        """Bisects. An undecided position splits the work: the gaps on both its sides are bisected."""
        undecided: list[int] = []
        while self._positions_left > 0:
            won, lost = self.last_winnable, self.first_unwinnable
            undecided = [index for index in undecided if won < index < lost]
            gaps = [(won, min(undecided, default=lost)), (max(undecided, default=won), lost)]
            low, high = max(gaps, key=lambda gap: gap[1] - gap[0])
            if high - low < 2:
                return
            index = (low + high) // 2
            if not self._decide(index, min(budget, self._positions_left)):
                undecided.append(index)

    def _decide(self, index: int, budget: int) -> bool:
        position = self._positions[index]
        found = solve(position, positions=budget, memory_mb=_MEMORY_MB, cancelled=self._cancelled)
        self._positions_left -= found.positions
        if found.verdict is Verdict.WINNABLE:
            self.last_winnable, self.next_move = index, next(iter(found.moves), None)
        elif found.verdict is Verdict.UNWINNABLE:
            self.first_unwinnable = index
        return found.verdict is not Verdict.UNKNOWN
