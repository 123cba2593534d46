"""The words of a line of board text, and the cards that they name."""

import re
from itertools import islice
from typing import NamedTuple

from yukon.rules.cards import UNKNOWN, Card, read_card

_MOST_WORDS = 200
"""Far more than any line of a board has."""
_BLANK = re.compile(r"[-–—−._]+")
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
    """In a board, 1 may stand for an Ace, and the suit may come first."""
    names = (name, name[1:] + name[:1])
    return next(filter(None, (read_card(each) or read_card(each.replace("1", "A")) for each in names)), None)


def card_in(word: Word) -> tuple[Card, bool] | None:
    """The card that a word names, and whether it is face down."""
    is_face_down = word.text.startswith("<") and word.text.endswith(">")
    name = word.text[1:-1].strip() if is_face_down else word.text
    if name in (UNKNOWN, _BACK) or is_mark(name) or (is_face_down and name == "?"):
        return UNKNOWN, True
    card = card_named(name)
    return (card, is_face_down) if card else None


def is_mark(text: str) -> bool:
    """With comments gone, hashes stand for any sign: a face-down card, or if alone, an empty column."""
    return text in ("#", "##", "###")


def is_blank(word: Word) -> bool:
    """Whether it only keeps an empty place."""
    return bool(_BLANK.fullmatch(word.text))


def are_cards(words: list[Word]) -> bool:
    """Whether most of them are. A title may name a card or two."""
    return 2 * sum(card_in(word) is not None for word in words) > len(words)


def is_decoration(text: str) -> bool:
    """Blank, or only punctuation, as a rule under a title is."""
    return not _SIGN_OF_A_CARD.search(text)
