"""A chance for every move, from what the player can see."""

from collections.abc import Iterable
from dataclasses import dataclass

from yukon.engine import Cancelled, rank
from yukon.position import Position
from yukon.record import read_game
from yukon.rules.moves import Move


@dataclass(frozen=True)
class Choice:
    move: Move
    chance: float
    """Of winning after it by following the hints, over all the ways in which the unseen cards may lie."""
    pattern: str | None
    """The named mistake by which it gives chance away: a key of `PATTERNS`."""


def evaluate(
    position: Position, moves: Iterable[Move | str] = (), *, cancelled: Cancelled | None = None
) -> tuple[Choice, ...]:
    """Every legal move where `moves` lead: the hint's first, and then by falling chance. It never peeks."""
    played, _ = read_game(position, moves)
    return tuple(Choice(*each) for each in rank(position.game, position.piles, played, cancelled))
