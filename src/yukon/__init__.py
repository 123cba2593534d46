"""Yukon solitaire and its sisters: the rules, a solver and a coach.

The names listed here are the public library. Everything in the subpackages may change.
"""

from yukon.coach.catalogue import daily_deal, graded_deals
from yukon.coach.hints import Hint, hint
from yukon.coach.review import Review, review
from yukon.core.deals import deal
from yukon.core.errors import (
    BoardError,
    CancelledError,
    HiddenCardsNeededError,
    IllegalMoveError,
    InvalidMoveError,
    MoveError,
    UnknownCardError,
    YukonError,
)
from yukon.core.games import GAMES
from yukon.core.moves import Move
from yukon.core.position import Position
from yukon.core.status import Status
from yukon.solver import Solution, Verdict, solve

__version__ = "1.1.0"

__all__ = [
    "GAMES",
    "BoardError",
    "CancelledError",
    "HiddenCardsNeededError",
    "Hint",
    "IllegalMoveError",
    "InvalidMoveError",
    "Move",
    "MoveError",
    "Position",
    "Review",
    "Solution",
    "Status",
    "UnknownCardError",
    "Verdict",
    "YukonError",
    "daily_deal",
    "deal",
    "graded_deals",
    "hint",
    "review",
    "solve",
]
