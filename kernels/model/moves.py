"""The moves worth trying in a position."""

from ctypes import c_int8

from kernels.model.basis import basis
from kernels.model.bits import ASIDE, SUITS, foundation_tops, lowest
from kernels.model.position import (
    cell_takers,
    column_under,
    free_floors,
    holds_of,
    in_stock,
    look_over,
    may_float,
    outside_columns,
    rising_cards,
    safe_cards,
    under,
)
from kernels.model.state import State, pinned_cards
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch_array
from yukon.engine.interface import DEAL, HOME

MOST_MOVES = 1024
"""No game's `most_moves` is more."""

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
    pinned = pinned_cards(state)
    # Floating frees the card beneath, takes no place and keeps the card in play: it only helps.
    floating = _first_to_float(pinned, basis.loose & pinned & liftable)
    if floating:
        return _add(0, floating, ASIDE)
    going_up = rising_cards(state, uncovered, liftable)
    safe = safe_cards(state, going_up) if basis.force_safe_moves else 0
    if safe:
        return _add(0, safe & -safe, HOME)
    tops = uncovered & ~outside_columns(state)
    # A card of the reserve or the waste has one parent, which can hold no other card, and must wait for this
    # one in any case. The card brings nothing along, and can do on its parent all that it could do before.
    lone = uncovered & ~tops & ~basis.loose & tops >> SUITS if basis.force_lone_moves else 0
    if lone:
        return _add(0, lone & -lone, lowest(lone) + SUITS)
    found = _add(0, int(in_stock(state) != 0) << DEAL, ASIDE)
    found = _add(found, cell_takers(state, uncovered), ASIDE)
    found = _add(found, going_up, HOME)
    if basis.returns:
        returning = foundation_tops(state.home)
        # A card comes down only to hold one in play, or to let a lower one do so. If it is safe,
        # so are those below it, and it can do neither.
        if basis.skip_idle_returns:
            returning &= ~safe_cards(state, returning)
        found = _add(found, returning & basis.loose, ASIDE)
        liftable |= returning
    liftable &= ~basis.loose
    while tops:
        top = lowest(tops)
        tops &= tops - 1
        cards = basis.children[top] & liftable
        if cards:
            found = _add(found, cards & ~column_under(top), top)
    # A card that goes from a shared floor to that floor comes out as the same state.
    floors = free_floors(state, empty_columns) if empty_columns else 0
    while floors:
        found = _add(found, basis.heads & liftable, lowest(floors))
        floors &= floors - 1
    return found


@kernel
def _first_to_float(pinned: int, cards: int) -> int:
    covered, floored = holds_of(under, pinned if cards else 0)
    while cards and not may_float(lowest(cards), basis.reserve & pinned, covered, floored):
        cards &= cards - 1
    return cards & -cards


@kernel
def _add(found: int, cards: int, onto: int) -> int:
    while cards:
        listed[found, 0], listed[found, 1] = lowest(cards), onto
        cards &= cards - 1
        found += 1
    return found
