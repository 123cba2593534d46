"""Everything that a survey's counts depend on, but for the deals."""

from dataclasses import dataclass
from enum import StrEnum

from yukon import __version__


class Player(StrEnum):
    SOLVER = "solver"
    FAIR = "fair"


_EARLIER_EQUALS = {Player.SOLVER: {"1.0.0"}, Player.FAIR: set[str]()}
"""Releases whose player is today's, position for position. A change to the pinned counts empties this."""


@dataclass(frozen=True)
class Settings:
    """`budgets` holds the solver's positions a deal: the first pass's, then each retry's."""

    game: str
    player: Player
    budgets: tuple[int, ...] = ()
    foundation_return: bool = True
    release: str = __version__

    @property
    def is_repeatable(self) -> bool:
        """Whether this release gives the same counts as that one."""
        return self.release == __version__ or self.release in _EARLIER_EQUALS[self.player]
