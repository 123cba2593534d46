"""Winnable, unwinnable or unknown."""

import math
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce

from yukon import engine
from yukon.core.cards import UNKNOWN
from yukon.core.errors import HiddenCardsNeededError, YukonError, quoted
from yukon.core.moves import Move
from yukon.core.position import Position
from yukon.engine import Cancelled, Ending

DEFAULT_SECONDS = 1.0
DEFAULT_MEMORY_MB = 512


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


_VERDICTS = {Ending.FOUND: Verdict.WINNABLE, Ending.EXHAUSTED: Verdict.UNWINNABLE}


@dataclass(frozen=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]
    """The whole line to the 52nd card, if the verdict is winnable."""
    positions: int
    ms: float
    """The search alone, without shortening and replay."""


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
    found = engine.decide(
        position.game,
        position.piles,
        positions=positions or math.inf,
        seconds=seconds,
        memory_bytes=memory_mb * 2**20,
        returns=foundation_return,
        cancelled=cancelled,
    )
    if found.ending is Ending.FOUND:
        require_win(position, found.win)
    verdict = _VERDICTS.get(found.ending, Verdict.UNKNOWN)
    return Solution(verdict, found.win, found.positions, 1000 * found.seconds)


def require_win(position: Position, moves: tuple[Move, ...]) -> None:
    """No position is called winnable on the engine's word alone."""
    if not reduce(Position.play, moves, position).piles.is_won():
        raise AssertionError(f"the solver's line does not win:\n{position}")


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
