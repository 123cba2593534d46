"""The engine's chances: of each legal move, and along a game."""

from collections.abc import Sequence
from typing import NamedTuple

from yukon.engine import interface
from yukon.engine.host import Cancelled
from yukon.engine.packing import asking, move_of
from yukon.rules.games import Game
from yukon.rules.moves import Move
from yukon.rules.piles import Piles


class Appraisal(NamedTuple):
    chances: tuple[float, ...]
    accuracy: float


def rank(
    game: Game, start: Piles, moves: Sequence[Move], cancelled: Cancelled | None
) -> list[tuple[Move, float, str | None]]:
    """Each legal move, with its chance and its named mistake."""
    with asking(game, start, moves) as engine:
        engine.watch_in_full("evaluate", cancelled)
        ranking = engine.answer.ranking
        return [
            (move_of(each.card, each.to), each.chance / interface.SURE, _pattern_of(each.pattern))
            for each in ranking.choices[: ranking.count]
        ]


def appraise(game: Game, start: Piles, moves: Sequence[Move], cancelled: Cancelled | None) -> Appraisal:
    with asking(game, start, moves) as engine:
        engine.watch_in_full("appraise", cancelled)
        found = engine.answer.appraisal
        chances = (found.first_chance, *(step.chance for step in found.steps[: len(moves)]))
        return Appraisal(
            tuple(chance / interface.SURE for chance in chances), 100 * found.accuracy / interface.SURE
        )


def _pattern_of(index: int) -> str | None:
    return None if index == interface.NONE else interface.PATTERNS[index]
