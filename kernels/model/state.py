"""A position, exactly, in a few words.

Each card that is not up has a *spot*: a number for what it lies on, with one bit in each of six words. Spot 0
is where the search began, if the card does not fit there. Next come the places where it may legally lie, and
then all others, which only a deal from the stock can put it on.

A card that lies where it does not fit is *pinned*. A card is face down just while the card that began on it
is still in spot 0, and in the stock while it is in spot 0 itself, so nothing more is needed.

A game is *narrow* if it has no stock, and no card has over three places. Only three words are then used.
"""

from typing import NamedTuple

from kernels.model.bits import ALL
from kernels.model.chance import hash_of
from kernels.toolchain.compiled import kernel
from yukon.engine.records import Mask


class State(NamedTuple):
    home: int
    """The cards on the foundations."""
    bit0: int
    bit1: int
    bit2: int
    bit3: int
    bit4: int
    bit5: int
    strays: int
    """The pinned cards that have come from the stock."""


class KeptState:
    """A state in memory."""

    home: Mask
    bit0: Mask
    bit1: Mask
    bit2: Mask
    bit3: Mask
    bit4: Mask
    bit5: Mask
    strays: Mask


NARROW_SPOTS = 4
ALL_UP = State(ALL, 0, 0, 0, 0, 0, 0, 0)


@kernel
def narrow_state(home: int, bit0: int, bit1: int) -> State:
    return State(home, bit0, bit1, 0, 0, 0, 0, 0)


@kernel
def load_state(kept: KeptState) -> State:
    return State(kept.home, kept.bit0, kept.bit1, kept.bit2, kept.bit3, kept.bit4, kept.bit5, kept.strays)


@kernel
def keep_state(kept: KeptState, state: State) -> None:
    kept.home, kept.bit0, kept.bit1, kept.bit2, kept.bit3, kept.bit4, kept.bit5, kept.strays = state


@kernel
def unmoved_cards(state: State) -> int:
    """Those in spot 0."""
    return ALL & ~(state.home | state.bit0 | state.bit1 | state.bit2 | state.bit3 | state.bit4 | state.bit5)


@kernel
def pinned_cards(state: State) -> int:
    return unmoved_cards(state) | state.strays


@kernel
def in_first_spot(state: State) -> int:
    return state.bit0 & ~(state.bit1 | state.bit2 | state.bit3 | state.bit4 | state.bit5)


@kernel
def spot_of(state: State, card: int) -> int:
    _, bit0, bit1, bit2, bit3, bit4, bit5, _ = state
    low = (bit0 >> card) & 1 | ((bit1 >> card) & 1) << 1 | ((bit2 >> card) & 1) << 2
    return low | ((bit3 >> card) & 1) << 3 | ((bit4 >> card) & 1) << 4 | ((bit5 >> card) & 1) << 5


@kernel
def with_spot(state: State, cards: int, spot: int, home: int, strays: int) -> State:
    """`home` and `strays` are those of the cards that are then so."""
    others = ~cards
    return State(
        state.home & others | home,
        state.bit0 & others | cards & -(spot & 1),
        state.bit1 & others | cards & -(spot >> 1 & 1),
        state.bit2 & others | cards & -(spot >> 2 & 1),
        state.bit3 & others | cards & -(spot >> 3 & 1),
        state.bit4 & others | cards & -(spot >> 4 & 1),
        state.bit5 & others | cards & -(spot >> 5),
        state.strays & others | strays,
    )


@kernel
def differing_cards(one: State, other: State) -> int:
    low = one.home ^ other.home | one.bit0 ^ other.bit0 | one.bit1 ^ other.bit1 | one.bit2 ^ other.bit2
    high = one.bit3 ^ other.bit3 | one.bit4 ^ other.bit4 | one.bit5 ^ other.bit5 | one.strays ^ other.strays
    return (low | high) & ALL


@kernel
def hash_of_state(state: State) -> int:
    wide = hash_of((hash_of((state.bit2, state.bit3, state.bit4)), state.bit5, state.strays))
    return hash_of((state.bit0 ^ wide, state.bit1, state.home))
