"""What stays fixed during a search: the rules, and where the cards began."""

from ctypes import c_int8, c_int16
from typing import Annotated

from kernels.toolchain.places import scratch
from yukon.engine.records import Array, CardByCard, Flag, Int, Mask, MaskByCard


class Basis:
    parents: MaskByCard
    """The cards that a card goes onto. Two parents of one card are *twins*."""
    children: MaskByCard
    places: MaskByCard
    """All that a card may legally lie on: its parents, floors, and `ASIDE` for a cell."""
    dependants: MaskByCard
    """As in `yukon.rules.safe`."""
    rivals: MaskByCard
    """The cards, itself included, that compete with a card for the same parents."""
    shared_parents: MaskByCard
    """The parents of all those rivals."""
    heads: Mask
    """The cards that go into an empty column."""
    columns: Int
    cells: Int
    has_waste: Flag
    wants_suits: Flag
    builds_both_ways: Flag
    returns: Flag
    is_wide: Flag
    """See `kernels.model.state`."""
    most_moves: Int
    """In any one position."""
    loose: Mask
    """The cards that need no place of their own, in an easier game: see `kernels.search.easier`."""

    force_safe_moves: Flag
    force_lone_moves: Flag
    skip_idle_returns: Flag
    use_optimist: Flag
    count_places: Flag
    learn_dead_ends: Flag
    refute_easier_games: Flag
    check_suits: Flag
    """These are the interface's `SWITCHES`, less those that the game does not allow."""
    has_outlines: Flag
    """Whether the game is what `kernels.proofs.outlines` assumes, once its stock is empty."""
    hides_deals: Flag
    """If so, a deal from the stock only marks a state, so that nothing depends on the cards."""

    place_in: Annotated[Array, c_int8, 64, 64]
    """By spot and card: what the card then lies on."""
    spot_on: Annotated[Array, c_int8, 52, 64]
    """The inverse of that, for the spots from 1."""
    cost: Annotated[Array, c_int16, 64, 64]
    """By spot and card: what it adds to the score."""
    dealt_on: CardByCard
    """What a card lies on in spot 0."""
    dealt_under: CardByCard
    """The inverse of that."""
    floored: Mask
    """The deepest card of each column."""
    face_down: Mask
    """In the columns."""
    stock: Mask
    stock_order: CardByCard
    """From the deepest."""
    waste: Mask
    """The cards that lie in the waste, or will."""
    reserve: Mask
    """Those and the reserve's. While pinned they are no parents, and only a pile's top one moves."""
    turners: Mask
    """The cards that lie directly on a face-down card, and `DEAL`."""
    guide: MaskByCard
    """For each card, those that a win of an easier game moved before it."""
    guide_cost: Int
    """What moving a card before its turn adds to the score."""


rules = scratch(Basis)
"""Of the question's game, and fitted to no position."""
basis = scratch(Basis)
"""The one that every `State` is read by."""
