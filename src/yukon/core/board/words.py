"""The words of a line of board text, and the cards that they name."""

import re
from itertools import islice
from typing import NamedTuple

from yukon.core.cards import UNKNOWN, Card, read_card

_MOST_WORDS = 200
"""Far more than any line of a board has."""
_BACK = "\U0001f0a0"
_PICTURE = "\U0001f0a0-\U0001f0df"
_WORD = re.compile(rf"<[^<>]*>|[{_PICTURE}]|[^\s,;|\"'“”‘’`<{_PICTURE}]+|<")
_SIGN_OF_A_CARD = re.compile(rf"[^\W_]|[<{_PICTURE}]")


class Word(NamedTuple):
    text: str
    line: int
    start: int


def words_of(text: str, line: int) -> list[Word]:
    return [Word(found[0], line, found.start()) for found in islice(_WORD.finditer(text), _MOST_WORDS)]


def card_named(name: str) -> Card | None:
    """In a board, 1 may stand for an Ace."""
    return read_card(name) or read_card(name.replace("1", "A"))


def card_in(word: Word) -> tuple[Card, bool] | None:
    """The card that a word names, and whether it is face down."""
    is_face_down = word.text.startswith("<") and word.text.endswith(">")
    name = word.text[1:-1].strip() if is_face_down else word.text
    if name in (UNKNOWN, _BACK) or (is_face_down and name == "?"):
        return UNKNOWN, True
    card = card_named(name)
    return (card, is_face_down) if card else None


def are_cards(words: list[Word]) -> bool:
    """Whether most of them are. A title may name a card or two."""
    return 2 * sum(card_in(word) is not None for word in words) > len(words)


def is_decoration(text: str) -> bool:
    """Blank, or only punctuation, as a rule under a title is."""
    return not _SIGN_OF_A_CARD.search(text)
