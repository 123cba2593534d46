"""A game is its record: a game, a deal or a board, and the moves played."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from yukon.position import Position, after_each, deal
from yukon.rules.cards import Card
from yukon.rules.errors import YukonError
from yukon.rules.moves import Move, each_move

MAX_MOVES = 5000


@dataclass(frozen=True)
class Replay:
    """Where a record ends, with the little that the position alone does not tell.

    `brought_down` is the cards that came back from the foundations since `Piles.locked` last fell.
    """

    start: Position
    moves: tuple[Move, ...]
    position: Position
    brought_down: frozenset[Card]


@dataclass(frozen=True)
class Record:
    game: str
    deal: str | None = None
    board: str | None = None
    moves: Sequence[str] = ()

    def start(self) -> Position:
        if self.board is None and self.deal is not None:
            return deal(self.game, self.deal)
        if self.deal is None and self.board is not None:
            return Position.parse(self.board, self.game)
        raise YukonError("a record needs either a deal or a board, and not both")

    def positions(self) -> Iterator[Position]:
        return play_out(self.start(), self.moves)

    def replay(self) -> Replay:
        positions = self.positions()
        start = position = next(positions)
        moves: list[Move] = []
        brought_down: set[Card] = set()
        for following, text in zip(positions, self.moves, strict=True):
            moves.append(Move.parse(text))
            if position.piles.brings_down(moves[-1]):
                brought_down.add(moves[-1].card)
            elif brought_down and following.piles.locked() < position.piles.locked():
                brought_down.clear()
            position = following
        return Replay(start, tuple(moves), position, frozenset(brought_down))


def play_out(position: Position, moves: Sequence[str]) -> Iterator[Position]:
    """The start, then the position after each move. An error names the move by its number."""
    if len(moves) > MAX_MOVES:
        raise YukonError(f"moves: a record holds at most {MAX_MOVES:,}")
    yield position
    yield from after_each(position, moves)


def read_game(start: Position, moves: Iterable[Move | str]) -> tuple[list[Move], list[Position]]:
    """Checks moves as a program gives them. The positions begin with `start`."""
    texts = [str(move) for move in islice(each_move(moves), MAX_MOVES + 1)]
    positions = list(play_out(start, texts))
    return list(map(Move.parse, texts)), positions
