"""Yukon solitaire and its sisters: the rules, a solver and a coach.

The names in `__all__` are the public library. Everything in the subpackages may change. They load on
first use, so that the command is ready for Ctrl-C before any of them is imported.
"""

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
    "Survey",
    "UnknownCardError",
    "Verdict",
    "YukonError",
    "daily_deal",
    "deal",
    "graded_deals",
    "hint",
    "review",
    "run_survey",
    "shortest_win",
    "solve",
    "solve_many",
]

TYPE_CHECKING = False
if TYPE_CHECKING:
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
    from yukon.many import Survey, run_survey, solve_many
    from yukon.solver import Solution, Verdict, shortest_win, solve
else:
    _HOMES = ("core.errors", "core.deals", "core.games", "core.moves", "core.position", "solver")
    _HOMES += ("coach.catalogue", "coach.hints", "coach.review", "many")

    def __getattr__(name: str) -> object:
        if name in __all__:
            from importlib import import_module

            modules = (import_module(f"yukon.{home}") for home in _HOMES)
            return globals().setdefault(
                name, next(getattr(each, name) for each in modules if hasattr(each, name))
            )
        raise AttributeError(f"module 'yukon' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
