"""Winnable, unwinnable or unknown."""

import math
from dataclasses import dataclass
from enum import StrEnum

from yukon import engine
from yukon.engine import Cancelled, Decision, Ending
from yukon.position import Position
from yukon.rules.cards import UNKNOWN
from yukon.rules.errors import HiddenCardsNeededError, YukonError, quoted
from yukon.rules.moves import Move

DEFAULT_SECONDS = 1.0
DEFAULT_MEMORY_MB = 512
MOST_EFFORT = 1000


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
    """The search alone, without replay; for `solve`, without shortening too."""
    is_shortest: bool = False
    """Whether it is proven that no win has fewer moves. Only `shortest_win` tries."""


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
    second of searching. With `positions` alone the result repeats exactly. `cancelled` is asked every few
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
        memory_bytes=float(memory_mb) * 2**20,
        returns=bool(foundation_return),
        cancelled=cancelled,
    )
    return _solution(position, found)


def shortest_win(position: Position, *, effort: int = 1, cancelled: Cancelled | None = None) -> Solution:
    """The shortest win found, with foundation returns. The least effort gives the page's par.

    Time grows in step with `effort`, and the result repeats exactly.
    """
    if effort not in range(1, MOST_EFFORT + 1):
        raise YukonError(f"effort must be a whole number from 1 to {MOST_EFFORT:,}, not {quoted(effort)}")
    require_all_cards(position)
    return _solution(position, *engine.short_win(position.game, position.piles, int(effort), cancelled))


def _solution(position: Position, found: Decision, is_shortest: bool = False) -> Solution:
    if found.ending is Ending.FOUND:
        require_win(position, found.win)
    verdict = _VERDICTS.get(found.ending, Verdict.UNKNOWN)
    return Solution(verdict, found.win, found.positions, 1000 * found.seconds, is_shortest)


def require_win(position: Position, moves: tuple[Move, ...]) -> None:
    """No position is called winnable on the engine's word alone."""
    if not position.play_all(moves).piles.is_won():
        raise AssertionError(f"the solver's line does not win:\n{position}")


def check_limits(seconds: float | None, positions: int | None, memory_mb: float) -> None:
    if seconds is not None and not seconds > 0:
        raise YukonError(f"seconds must be more than 0, not {quoted(seconds)}")
    if positions is not None and not positions >= 1:
        raise YukonError(f"positions must be at least 1, not {quoted(positions)}")
    if not memory_mb >= 1:
        raise YukonError(f"memory must be at least 1 MB, not {quoted(memory_mb)}")


def require_all_cards(position: Position) -> None:
    if UNKNOWN in position.piles.unseen():
        raise HiddenCardsNeededError(
            "solving needs the face-down cards, and this board has <??>: ask for a hint instead"
        )
