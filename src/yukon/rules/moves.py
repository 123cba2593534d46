"""A move and its text."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from yukon.rules.cards import PACK, Card, plain, read_card
from yukon.rules.errors import InvalidMoveError, quoted
from yukon.rules.options import MOST_COLUMNS

FOUNDATION = "F"
CELL = "C"
COLUMN_NAMES = tuple(str(number) for number in range(1, MOST_COLUMNS + 1))

_WORD = re.compile(r"[^\s.,;:)]+")
_NUMBER = re.compile(r"(?<![^\s,;])([0-9]{1,5})[\s.,;:)]+(?=[^\s.,;:)])")
_FIRST_ITEM = re.compile(r"(?<![^\r\n])[ \t]*1[.)]")
# Above a list, "deal" is a move only with nothing else on its line: "Deal 21" is a title.
_LONE_DEALS = re.compile(r"[\s0-9.,;:)]*+(?:deal[\s.,;]*+)++", re.IGNORECASE)
# A move, and then the same again for people: "5C5  5C onto 6H".
_IN_WORDS = re.compile(
    r"\b(\w{3,4})[ \t]+(?:deal from the stock|\w{2,3} (?:back down |and its suit )?"
    r"(?:onto \w+|to (?:its|their) foundation|to a cell|to empty column [0-9]+))"
)


@dataclass(frozen=True, slots=True, repr=False)
class Move:
    """The lifted card, and where it goes: a column "1" to "10", "F" for its foundation or "C" for a cell.

    A deal from the stock has no card, and its `to` is "deal".
    """

    card: Card
    to: str

    @staticmethod
    def parse(text: str) -> "Move":
        """Reads "5C7", "ADF", "5CC" or "deal"; also "10h 3" or "A♦F"."""
        if move := MOVES.get(text) or _move_in(text):
            return move
        raise InvalidMoveError(
            f"{quoted(text)} is not a move: write a card, then its column, F or C, as in 5C7 or ADF; or deal"
        )

    def __str__(self) -> str:
        return f"{self.card}{self.to}"

    def __repr__(self) -> str:
        return f"Move({self.card!r}, {self.to!r})"


DEAL = Move("", "deal")
MOVES = {card + to: Move(card, to) for card in PACK for to in (*COLUMN_NAMES, FOUNDATION, CELL)}
MOVES[str(DEAL)] = DEAL


def each_move(moves: Iterable[Move | str]) -> Iterable[Move | str]:
    """Moves may come as one text. It may number them, and be a whole list as `yukon solve` prints it."""
    if not isinstance(moves, str):
        return moves
    text = _IN_WORDS.sub(r"\1", plain(moves))
    first = _FIRST_ITEM.search(text)
    if first and not any(map(_has_a_move, text[: first.start()].splitlines())):
        text = text[first.start() :]
    numbers = [int(number) for number in _NUMBER.findall(text)]
    words = _WORD.findall(_NUMBER.sub(" ", text))
    slips = [f"{later} follows {number}" for number, later in pairwise(numbers) if later != number + 1]
    # A word that is no move is the better clue: "5C 7" is not a numbering.
    if slips and all(map(_move_in, words)):
        raise InvalidMoveError(f"the moves are numbered out of order: {slips[0]}")
    return words


def _has_a_move(line: str) -> bool:
    moves = {_move_in(word) for word in _WORD.findall(line)}
    return bool(moves - {None, DEAL} or _LONE_DEALS.fullmatch(line))


def _move_in(text: str) -> Move | None:
    typed = "".join(plain(text).split()).upper()
    split = -2 if typed.endswith("10") else -1
    return DEAL if typed == "DEAL" else MOVES.get(f"{read_card(typed[:split])}{typed[split:]}")
