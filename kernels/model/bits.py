"""Sets of cards as bit masks."""

from kernels.toolchain.compiled import kernel
from kernels.toolchain.machine import ones, zeros_above, zeros_below
from yukon.engine.interface import RESERVE_PILE
from yukon.engine.records import Array

SUITS = 4
"""A card's index plus this is the next card of its suit."""
ALL = (1 << 52) - 1
ACES = 0xF
KINGS = ACES << 48
CLUBS = ALL // 0xF
FLOOR = 52
"""What the deepest card of a column lies on.

Columns are alike, and share one floor, but for those that the stock still has a card for. These have the
floors from this one on, and the others share the next.
"""
ASIDE = FLOOR + RESERVE_PILE
"""What a card in a cell or the stock lies on, and the deepest of the reserve and of the waste."""

count = ones
"""How many cards a set holds."""

lowest = zeros_below
"""The lowest card of a set that is not empty. `mask &= mask - 1` removes it."""


@kernel
def highest(mask: int) -> int:
    return 63 - zeros_above(mask)


@kernel
def has(mask: int, card: int) -> bool:
    return (mask >> card) & 1 != 0


@kernel
def is_floor(place: int) -> bool:
    return (place >= FLOOR) & (place < ASIDE)


@kernel
def union_of(masks: Array, cards: int) -> int:
    union = 0
    while cards:
        union |= masks[lowest(cards)]
        cards &= cards - 1
    return union


@kernel
def next_up(home: int) -> int:
    """The card that each foundation takes next."""
    return ((home << SUITS) | ACES) & ~home & ALL


@kernel
def foundation_tops(home: int) -> int:
    return home & ~(home >> SUITS)


@kernel
def lower_cards(card: int) -> int:
    """Those of its suit."""
    return CLUBS << (card % SUITS) & ((1 << card) - 1)
