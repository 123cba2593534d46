"""The moves worth trying in a position."""

from ctypes import c_int8

from kernels.model.basis import State, basis
from kernels.model.bits import FLOOR, KINGS, foundation_tops, lowest, next_up
from kernels.model.position import (
    column_under,
    holds_of,
    home_cards,
    is_safe,
    look_over,
    may_float,
    pinned_cards,
    under,
)
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch_array
from yukon.engine.interface import HOME

MOST_MOVES = 164
"""Each card has at most three places in the columns, and four cards go up or come down."""

listed = scratch_array(c_int8, MOST_MOVES, 2)
"""The moves that were last listed, as the card and what it goes onto."""


@routine
def moves_from(state: State) -> int:
    """Fills `listed`, and returns how many moves there are."""
    uncovered, liftable, empty_columns = look_over(state)
    return list_moves(state, uncovered, liftable, empty_columns)


@kernel
def list_moves(state: State, uncovered: int, liftable: int, empty_columns: int) -> int:
    """The same, for a caller that wants what `look_over` gives."""
    home, pinned = home_cards(state), pinned_cards(state)
    # Floating frees the card beneath, takes no place and keeps the card in play: it only helps.
    floating = _first_to_float(pinned, basis.loose & pinned & liftable)
    if floating:
        return _add(0, floating, FLOOR)
    going_up = uncovered & next_up(home)
    safe = _safe(going_up, home) if basis.force_safe_moves else 0
    if safe:
        return _add(0, safe & -safe, HOME)
    found = _add(0, going_up, HOME)
    if basis.returns:
        returning = foundation_tops(home)
        # A card comes down only to hold one in play, or to let a lower one do so. If it is safe,
        # so are those below it, and it can do neither.
        if basis.skip_idle_returns:
            returning &= ~_safe(returning, home)
        found = _add(found, returning & basis.loose, FLOOR)
        liftable |= returning
    liftable &= ~basis.loose
    tops = uncovered & ~(basis.reserve & pinned)
    while tops:
        top = lowest(tops)
        tops &= tops - 1
        cards = basis.children[top] & liftable
        if cards:
            found = _add(found, cards & ~column_under(top), top)
    # Empty columns are all alike. A King that has a column already comes out as the same state.
    return _add(found, KINGS & liftable if empty_columns else 0, FLOOR)


@kernel
def _first_to_float(pinned: int, cards: int) -> int:
    covered, floored = holds_of(under, pinned if cards else 0)
    while cards and not may_float(lowest(cards), basis.reserve & pinned, covered, floored):
        cards &= cards - 1
    return cards & -cards


@kernel
def _safe(cards: int, home: int) -> int:
    safe = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        safe |= int(is_safe(card, home)) << card
    return safe


@kernel
def _add(found: int, cards: int, onto: int) -> int:
    while cards:
        listed[found, 0], listed[found, 1] = lowest(cards), onto
        cards &= cards - 1
        found += 1
    return found
