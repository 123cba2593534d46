"""Hints that use only what the player can see."""

from dataclasses import dataclass
from typing import Literal

from yukon import engine
from yukon.coach.reasons import reasons_for
from yukon.core.moves import Move
from yukon.core.position import Position
from yukon.engine import Cancelled
from yukon.solver import Verdict, solve

_LOST_CHECK_POSITIONS = 2000


@dataclass(frozen=True)
class Hint:
    plan: tuple[Move, ...]
    """The moves up to the next card turned, or the win; failing both, up to any progress at all."""
    reasons: tuple[str, ...]
    """A short phrase for each move of the plan."""
    outlook: Literal["good", "poor"]
    """Poor if no guess at the face-down cards led to a win."""

    @property
    def move(self) -> Move | None:
        """None if the game is won, or no way to make progress was found."""
        return self.plan[0] if self.plan else None


def hint(position: Position, *, cancelled: Cancelled | None = None) -> Hint:
    """Advice that never peeks, so `<??>` will do. The same visible position gives the same hint.

    Play a plan to its end before asking again: a fresh hint after each move may go round in circles.
    """
    plan, is_promising = engine.plan(position.game, position.piles, cancelled)
    return Hint(plan, reasons_for(position, plan), "good" if is_promising else "poor")


def follow_hints(position: Position) -> bool:
    """Whether a player wins by following hints alone, with no undo."""
    while not position.piles.is_won():
        # This only spares the time of playing on in a game that nothing could win any more.
        if solve(position, positions=_LOST_CHECK_POSITIONS).verdict is Verdict.UNWINNABLE:
            return False
        if not (plan := hint(position).plan):
            return False
        for move in plan:
            position = position.play(move)
    return True
