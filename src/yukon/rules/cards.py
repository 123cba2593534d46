"""A card is its two-letter name: a rank from `A23456789TJQK`, then a suit from `CDHS`."""

import re
import unicodedata
from collections.abc import Iterable
from typing import TypeAlias

Card: TypeAlias = str

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
PACK: tuple[Card, ...] = tuple(rank + suit for rank in RANKS for suit in SUITS)
UNKNOWN: Card = "??"

RANK = {card: RANKS.index(card[0]) + 1 for card in PACK}
SUIT = {card: SUITS.index(card[1]) for card in PACK}

_SYMBOLS = dict(zip(SUITS, "♣♦♥♠", strict=True))
_RANK_WORDS = ("Ace", *map(str, range(2, 11)), "Jack", "Queen", "King")
# Emoji selectors, zero-width marks and a stray BOM come along when text is pasted.
_INVISIBLE = "\ufe0e\ufe0f\u200b\u200c\u200d\u200e\u200f\u2060\ufeff\u00ad\x1a"
_PLAIN = str.maketrans("♣♦♥♠♧♢♡♤❤", SUITS * 2 + "H", _INVISIBLE)
_NOT_ASCII = re.compile(r"[^\0-\x7f]")
# Unicode's playing cards have a row of 16 for each suit, and a Knight between Jack and Queen.
_PICTURES = {
    chr(0x1F0A0 + 16 * "SHDC".index(card[1]) + RANK[card] + (card[0] in "QK")): card for card in PACK
}


def card_of(rank: int, suit: int) -> Card:
    """The card of a rank from 1 to 13 and a suit from 0 to 3."""
    return PACK[4 * (rank - 1) + suit]


def is_red(card: Card) -> bool:
    return card[1] in "DH"


def rank_word(rank: int) -> str:
    return _RANK_WORDS[rank - 1]


def pretty(card: Card) -> str:
    """A card as people see it: 10♥."""
    return card[0].replace("T", "10") + _SYMBOLS[card[1]]


def listed(words: Iterable[str], conjunction: str) -> str:
    *most, last = words
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def plain(text: str) -> str:
    """Typed text with suit symbols as letters, and without invisible or full-width characters."""
    # One character at a time, as putting a long run of accents in order would take quadratic time.
    return _NOT_ASCII.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text).translate(_PLAIN)


def read_card(word: str) -> Card | None:
    """The card that a word of `plain` text names: in any case, with 10 for T, or as its picture."""
    name = _PICTURES.get(word) or word.upper().replace("10", "T")
    return name if name in RANK else None
