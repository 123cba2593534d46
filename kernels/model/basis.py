"""What stays fixed during a search: the rules, and where the pinned cards lie."""

from ctypes import c_int8, c_int16
from typing import Annotated, TypeAlias

from kernels.toolchain.places import scratch
from yukon.engine.records import Array, CardByCard, Flag, Int, Mask, MaskByCard

State: TypeAlias = tuple[int, int, int]
"""A position, exactly: `(low, high, home)`.

`home` is the cards on the foundations. Each other card has a two-bit *spot*, split over `low` and
`high`. Spots 1 to 3 are the places where the card may legally lie: its parents, or the floor for a
King. Spot 0 is *pinned*: still lying where the search began, on something that it does not fit.
A card is face down just while the card dealt onto it is pinned, so nothing more is needed.
"""


class Basis:
    parents: MaskByCard
    """The cards that a card goes onto. Two parents of one card are *twins*."""
    children: MaskByCard
    dependants: MaskByCard
    """As in `yukon.rules.safe`."""
    rivals: MaskByCard
    """The cards, itself included, that compete with a card for the same parents."""
    shared_parents: MaskByCard
    """The parents of all those rivals."""
    builds_both_ways: Flag
    returns: Flag
    loose: Mask
    """The cards that need no place of their own, in an easier game: see `kernels.search.easier`."""

    force_safe_moves: Flag
    skip_idle_returns: Flag
    use_optimist: Flag
    count_places: Flag
    learn_dead_ends: Flag
    refute_easier_games: Flag
    """These six are the interface's `SWITCHES`, less those that the game does not allow."""

    under: Annotated[Array, c_int8, 52, 4]
    """What a card lies on in each spot."""
    spot_on: Annotated[Array, c_int8, 52, 64]
    """The inverse of `under`, for spots 1 to 3; otherwise 0."""
    cost: Annotated[Array, c_int16, 52, 4]
    """What a card in each spot adds to the score."""
    dealt_on: CardByCard
    """What a card lies on while it is pinned."""
    dealt_under: CardByCard
    """The inverse of that."""
    floored: Mask
    """The deepest card of each column."""
    face_down: Mask
    reserve: Mask
    turners: Mask
    """The cards that lie directly on a face-down card."""
    guide: MaskByCard
    """For each card, those that a win of an easier game moved before it."""
    guide_cost: Int
    """What moving a card before its turn adds to the score."""


rules = scratch(Basis)
"""Of the question's game, and fitted to no position."""
basis = scratch(Basis)
"""The one that every `State` is read by."""
