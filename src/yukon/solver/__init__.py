"""Winnable, unwinnable or unknown. Importing this does not load Numba; the first search does."""

import math
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce

from yukon.core.cards import UNKNOWN
from yukon.core.errors import HiddenCardsNeededError, YukonError, quoted
from yukon.core.moves import Move
from yukon.core.position import Position
from yukon.solver.budget import Budget, Cancelled
from yukon.solver.pruning import FULL_PRUNING, Pruning

DEFAULT_SECONDS = 1.0
DEFAULT_MEMORY_MB = 512


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]
    """The whole line to the 52nd card, if the verdict is winnable."""
    positions: int
    ms: float
    """The search alone, without shortening and replay."""


def prepare() -> None:
    """Loads the solver now, compiling it if this machine never has, so that no search waits for that."""
    from yukon.solver import engine

    engine.prepare()


def solve(
    position: Position,
    *,
    seconds: float | None = None,
    positions: int | None = None,
    foundation_return: bool = True,
    memory_mb: float = DEFAULT_MEMORY_MB,
    cancelled: Cancelled | None = None,
) -> Solution:
    """Decides a position, seeing its face-down cards.

    The search ends after `seconds` or `positions`, whichever comes first; with neither, after one
    second. With `positions` alone the result repeats exactly. `cancelled` is asked every few
    milliseconds, and `CancelledError` is raised once it says yes.
    """
    check_limits(seconds, positions, memory_mb)
    require_all_cards(position)
    if seconds is None:
        seconds = DEFAULT_SECONDS if positions is None else math.inf
    prepare()
    budget = Budget(seconds, positions or math.inf, cancelled)
    return solve_within(position, budget, foundation_return, memory_mb, FULL_PRUNING)


def solve_within(
    position: Position, budget: Budget, foundation_return: bool, memory_mb: float, pruning: Pruning
) -> Solution:
    from yukon.solver.easier import Decider
    from yukon.solver.engine import Engine, Outcome
    from yukon.solver.packing import unpack_line

    decider = Decider(Engine(budget, memory_mb), position, foundation_return, pruning)
    outcome = decider.decide()
    ms = 1000 * budget.elapsed()
    if outcome is not Outcome.FOUND:
        verdict = Verdict.UNWINNABLE if outcome is Outcome.EXHAUSTED else Verdict.UNKNOWN
        return Solution(verdict, (), budget.spent, ms)
    moves = unpack_line(position.piles, decider.winning_line())
    if not reduce(Position.play, moves, position).piles.is_won():
        raise AssertionError(f"the solver's line does not win:\n{position}")
    return Solution(Verdict.WINNABLE, moves, budget.spent, ms)


def check_limits(seconds: float | None, positions: int | None, memory_mb: float) -> None:
    if seconds is not None and not seconds > 0:
        raise YukonError(f"seconds must be more than 0, not {quoted(seconds)}")
    if positions is not None and not positions >= 1:
        raise YukonError(f"positions must be at least 1, not {quoted(positions)}")
    if not memory_mb >= 1:
        raise YukonError(f"memory must be at least 1 MB, not {quoted(memory_mb)}")


def require_all_cards(position: Position) -> None:
    if any(UNKNOWN in column.hidden for column in position.piles.columns):
        raise HiddenCardsNeededError(
            "solving needs the face-down cards, and this board has <??>: ask for a hint instead"
        )
