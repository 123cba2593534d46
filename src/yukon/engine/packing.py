"""Between the rules' positions and moves, and the engine's."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from yukon.engine import interface
from yukon.engine.calibration import calibration_of
from yukon.engine.facts import Claim
from yukon.engine.host import MODULE_FILE, Instance
from yukon.engine.pruning import FULL_PRUNING, Pruning
from yukon.engine.weights import weights_of
from yukon.rules.cards import PACK, UNKNOWN, Card
from yukon.rules.games import Game
from yukon.rules.moves import CELL, COLUMN_NAMES, DEAL, FOUNDATION, MOVES, Move
from yukon.rules.piles import Piles

_INDEX = {card: index for index, card in enumerate(PACK)} | {
    UNKNOWN: interface.NONE % 256,
    DEAL.card: interface.DEAL,
}
_DESTINATIONS = {name: column for column, name in enumerate(COLUMN_NAMES)}
_DESTINATIONS |= {FOUNDATION: interface.HOME, CELL: interface.CELLS_PILE, DEAL.to: interface.STOCK_PILE}
_MOVES = {(_INDEX[move.card], _DESTINATIONS[move.to]): move for move in MOVES.values()}


class Fact(NamedTuple):
    """As in the interface."""

    claim: Claim
    step: int
    number: int
    cards: tuple[Card, ...]
    places: tuple[Card, ...]
    others: tuple[Card, ...]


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
        _teach(question, game)
        instance.taught = game
    no_columns = ((),) * 2 * (interface.RESERVE_PILE - len(start.columns))
    others = ((), start.reserve, (), start.waste, (), tuple(filter(None, start.cells)), start.stock, ())
    parts = (*chain(*start.columns), *no_columns, *others)
    cards = map(_INDEX.__getitem__, chain(*parts))
    write_bytes(question.start, bytes((*map(len, parts), *start.foundations, *cards)))
    question.returns, question.played.length = returns and game.has_returns, len(moves)
    if moves:
        numbers = (number for move in moves for number in (_INDEX[move.card], _DESTINATIONS[move.to]))
        write_bytes(question.played.moves, bytes(numbers))
    question.pruning = pruning.packed
    return instance


def write_bytes(field: Any, content: bytes) -> None:
    memoryview(field).cast("B")[: len(content)] = content


def move_of(card: int, to: int) -> Move:
    return _MOVES[card, to]


def read_line(record: Any) -> tuple[Move, ...]:
    numbers = record.moves[: 2 * record.length]
    return tuple(map(_MOVES.__getitem__, zip(numbers[::2], numbers[1::2], strict=True)))


def read_facts(answer: Any) -> tuple[Fact, ...]:
    return tuple(
        Fact(
            Claim(fact.claim), fact.step, fact.number, *map(_cards_of, (fact.cards, fact.places, fact.others))
        )
        for fact in answer.facts[: answer.fact_count]
    )


def _cards_of(mask: int) -> tuple[Card, ...]:
    return tuple(card for index, card in enumerate(PACK) if mask >> index & 1) if mask else ()


def _teach(question: Any, game: Game) -> None:
    taught, weights = question.game, weights_of(game)
    taught.parents[:] = [sum(1 << _INDEX[parent] for parent in game.parents[card]) for card in PACK]
    taught.columns, taught.cells, taught.has_waste = len(game.shape), game.cells, game.has_waste
    taught.has_open_spaces, taught.wants_suits = game.empty == "any", game.goal == "suits"
    taught.calibration[:] = calibration_of(game).signs
    question.is_trained = bool(weights)
    write_bytes(question.weights, weights)
