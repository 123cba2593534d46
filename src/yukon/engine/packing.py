"""Between `core`'s positions and moves, and the work record's."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from yukon.core.cards import PACK, UNKNOWN, Card, pretty
from yukon.core.errors import YukonError
from yukon.core.games import Game
from yukon.core.moves import COLUMN_NAMES, FOUNDATION, MOVES, Move
from yukon.core.piles import KINGS, Piles
from yukon.engine.records import HOME

_MOST_PLACES = 3
"""A packed position has two bits for where each card lies."""
_INDEX = {card: index for index, card in enumerate(PACK)}
_DESTINATIONS = {FOUNDATION: HOME} | {name: column for column, name in enumerate(COLUMN_NAMES)}
_MOVES = {(_INDEX[move.card], _DESTINATIONS[move.to]): move for move in MOVES.values()}


@cache
def parent_masks(game: Game) -> list[int]:
    for card, parents in game.parents.items():
        if len(parents) + (card in KINGS) > _MOST_PLACES:
            raise YukonError(
                f"the engine cannot play {game.name}: {pretty(card)} has over {_MOST_PLACES} places to go"
            )
    return [_mask(game.parents[card]) for card in PACK]


def write_piles(record: Any, piles: Piles) -> None:
    """Unknown cards are filled in, in pack order."""
    has_unknown = any(UNKNOWN in column.hidden for column in piles.columns)
    unplaced = iter(piles.unplaced() if has_unknown else ())
    face_down = 0
    for pile, (hidden, cards) in enumerate((*piles.columns, ((), piles.reserve))):
        named = [next(unplaced) if card == UNKNOWN else card for card in hidden]
        face_down |= _mask(named)
        first, height = pile * len(PACK), len(named) + len(cards)
        record.cards[first : first + height] = [_INDEX[card] for card in (*named, *cards)]
        record.heights[pile] = height
    record.face_down = face_down


def write_line(record: Any, moves: Sequence[Move]) -> None:
    record.length = len(moves)
    record.moves[: 2 * len(moves)] = [
        part for move in moves for part in (_INDEX[move.card], _DESTINATIONS[move.to])
    ]


def read_line(record: Any) -> tuple[Move, ...]:
    numbers = record.moves[: 2 * record.length]
    return tuple(_MOVES[move] for move in zip(numbers[::2], numbers[1::2], strict=True))


def _mask(cards: Iterable[Card]) -> int:
    return sum([1 << _INDEX[card] for card in cards])
