"""Everything that a survey's counts depend on, but for the deals."""

from dataclasses import dataclass
from enum import StrEnum

from yukon import __version__


class Player(StrEnum):
    SOLVER = "solver"
    FAIR = "fair"


@dataclass(frozen=True)
class Settings:
    """`budgets` holds the solver's positions a deal: the first pass's, then each retry's."""

    game: str
    player: Player
    budgets: tuple[int, ...] = ()
    foundation_return: bool = True
    release: str = __version__
