"""Between the rules' positions and moves, and the engine's."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any

from yukon.engine.host import MODULE_FILE, Instance
from yukon.engine.interface import HOME, NONE
from yukon.engine.pruning import FULL_PRUNING, Pruning
from yukon.engine.weights import weights_of
from yukon.rules.cards import PACK, UNKNOWN, pretty
from yukon.rules.errors import YukonError
from yukon.rules.games import Game
from yukon.rules.moves import COLUMN_NAMES, FOUNDATION, MOVES, Move
from yukon.rules.piles import Piles

_MOST_PLACES = 3
"""A packed position has two bits for where each card lies."""
_INDEX = {card: index for index, card in enumerate(PACK)} | {UNKNOWN: NONE % 256}
_DESTINATIONS = {FOUNDATION: HOME} | {name: column for column, name in enumerate(COLUMN_NAMES)}
_MOVES = {
    (_INDEX[move.card], _DESTINATIONS[move.to]): move for move in MOVES.values() if move.to in _DESTINATIONS
}


def asking(
    game: Game,
    start: Piles,
    moves: Sequence[Move] = (),
    *,
    returns: bool = True,
    pruning: Pruning = FULL_PRUNING,
    module: Path = MODULE_FILE,
) -> Instance:
    """An instance with this question written into it."""
    instance = Instance.idle(module)
    question = instance.question
    if instance.taught is not game:
        question.parents[:], instance.taught = _parent_masks(game), game
        write_bytes(question.weights, weights_of(game))
    parts = (*chain(*start.columns), (), start.reserve)
    cards = map(_INDEX.__getitem__, chain(*parts))
    write_bytes(question.start, bytes((*map(len, parts), *start.foundations, *cards)))
    question.returns, question.played.length = returns, len(moves)
    if moves:
        numbers = (number for move in moves for number in (_INDEX[move.card], _DESTINATIONS[move.to]))
        write_bytes(question.played.moves, bytes(numbers))
    question.pruning = pruning.packed
    return instance


def write_bytes(field: Any, content: bytes) -> None:
    memoryview(field).cast("B")[: len(content)] = content


def read_line(record: Any) -> tuple[Move, ...]:
    numbers = record.moves[: 2 * record.length]
    return tuple(map(_MOVES.__getitem__, zip(numbers[::2], numbers[1::2], strict=True)))


def _parent_masks(game: Game) -> list[int]:
    for card, parents in game.parents.items():
        if len(parents) + (card in game.column_heads) > _MOST_PLACES:
            raise YukonError(
                f"the engine cannot play {game.name}: {pretty(card)} has over {_MOST_PLACES} places to go"
            )
    return [sum(1 << _INDEX[parent] for parent in game.parents[card]) for card in PACK]
