"""A move and its text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from yukon.core.cards import PACK, Card, plain, read_card
from yukon.core.errors import InvalidMoveError, quoted

FOUNDATION = "F"
COLUMN_NAMES = "1234567"


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """The lifted card, and where it goes: a column "1" to "7", or "F" for its foundation."""

    card: Card
    to: str

    @staticmethod
    def parse(text: str) -> "Move":
        """Reads "5C7" or "ADF"; also "10h 3" or "A♦F"."""
        if text in MOVES:
            return MOVES[text]
        typed = "".join(plain(text).split()).upper()
        if move := MOVES.get(f"{read_card(typed[:-1])}{typed[-1:]}"):
            return move
        raise InvalidMoveError(f"{quoted(text)} is not a move: write a card, then 1-7 or F, as in 5C7 or ADF")

    def __str__(self) -> str:
        return f"{self.card}{self.to}"

    def __repr__(self) -> str:
        return f"Move({self.card!r}, {self.to!r})"


MOVES = {card + to: Move(card, to) for card in PACK for to in COLUMN_NAMES + FOUNDATION}


def each_move(moves: Iterable[Move | str]) -> Iterable[Move | str]:
    """Moves may come as one text."""
    return re.findall(r"[^\s.,;]+", moves) if isinstance(moves, str) else moves
