"""An immutable position, and the checked way to play a move in it."""

from dataclasses import dataclass

from yukon.core.board import read_board, write_board
from yukon.core.cards import UNKNOWN, pretty
from yukon.core.errors import IllegalMoveError, UnknownCardError
from yukon.core.games import Game
from yukon.core.moves import FOUNDATION, Move
from yukon.core.piles import Piles
from yukon.core.refusals import refusal
from yukon.core.status import Status


@dataclass(frozen=True, slots=True, repr=False)
class Position:
    """Get one from `yukon.deal` or `Position.parse`. `str` gives its board text."""

    game: Game
    piles: Piles

    @staticmethod
    def parse(text: str | bytes, game: Game | str | None = None) -> "Position":
        """Reads board text, or the bytes of a board file. `game` must agree with any `Game:` line."""
        return Position(*read_board(text, game))

    @property
    def status(self) -> Status:
        """Worked out on each use."""
        from yukon import engine  # Proving `stuck` is a search. Nothing else in `core` needs the engine.

        return engine.status(self.game, self.piles)

    def legal_moves(self) -> list[Move]:
        return self.piles.moves(self.game)

    def play(self, move: Move | str) -> "Position":
        """The position after a move. Raises a `MoveError` that says why, if it cannot be played."""
        move = self._checked(move)
        piles = self.piles.after(move)
        for number, column in enumerate(piles.columns, 1):
            if column.cards and column.cards[0] == UNKNOWN:
                error = UnknownCardError(
                    f"{pretty(move.card)} uncovers an unknown card in column {number}: "
                    "write that card into the board in place of its <??>"
                )
                error.column, error.candidates = number, self.piles.unplaced()
                raise error
        return Position(self.game, piles)

    def describe(self, move: Move | str) -> str:
        """A legal move in words: "5♣ onto 6♥"."""
        return in_words(self.piles, self._checked(move))

    def _checked(self, move: Move | str) -> Move:
        move = Move.parse(str(move))
        if reason := refusal(self.game, self.piles, move):
            raise IllegalMoveError(reason)
        return move

    def __str__(self) -> str:
        return write_board(self.game, self.piles)

    def __repr__(self) -> str:
        return f"Position.parse({str(self)!r})"


def in_words(piles: Piles, move: Move) -> str:
    card = pretty(move.card)
    if move.to == FOUNDATION:
        return f"{card} to its foundation"
    if piles.is_home(move.card):
        card += " back down"
    landing = piles.columns[int(move.to) - 1].cards
    return f"{card} onto {pretty(landing[-1])}" if landing else f"{card} to empty column {move.to}"
