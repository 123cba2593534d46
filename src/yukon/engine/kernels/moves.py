"""The moves worth trying in a position."""

from yukon.engine.kernels.bits import KINGS, foundation_tops, lowest, next_up
from yukon.engine.kernels.compiled import kernel
from yukon.engine.kernels.position import column_under, holds_of, home_cards, may_float, pinned_cards
from yukon.engine.records import FLOOR, HOME, Basis, Search, State


@kernel
def list_moves(
    basis: Basis, search: Search, state: State, uncovered: int, liftable: int, empty_columns: int
) -> int:
    """Fills `search.moves`, and returns how many there are. The last three come from `look_over`."""
    home, pinned = home_cards(state), pinned_cards(state)
    # Floating frees the card beneath, takes no place and keeps the card in play: it only helps.
    floating = _first_to_float(basis, search, pinned, basis.loose & pinned & liftable)
    if floating:
        return _add(search, 0, floating, FLOOR)
    going_up = uncovered & next_up(home)
    # Nothing still in play can ever rest on a safe card, so no win needs it: see `core.safe`.
    safe = _safe(basis, going_up, home) if basis.force_safe_moves else 0
    if safe:
        return _add(search, 0, safe & -safe, HOME)
    found = _add(search, 0, going_up, HOME)
    if basis.returns:
        returning = foundation_tops(home)
        # A card comes down only to hold one in play, or to let a lower one do so. If it is safe,
        # so are those below it, and it can do neither.
        if basis.skip_idle_returns:
            returning &= ~_safe(basis, returning, home)
        found = _add(search, found, returning & basis.loose, FLOOR)
        liftable |= returning
    liftable &= ~basis.loose
    tops = uncovered & ~(basis.reserve & pinned)
    while tops:
        top = lowest(tops)
        tops &= tops - 1
        cards = basis.children[top] & liftable
        if cards:
            found = _add(search, found, cards & ~column_under(search.under, top), top)
    # Empty columns are all alike. A King that has a column already comes out as the same state.
    return _add(search, found, KINGS & liftable if empty_columns else 0, FLOOR)


@kernel
def _first_to_float(basis: Basis, search: Search, pinned: int, cards: int) -> int:
    covered, floored = holds_of(search.under, pinned if cards else 0)
    while cards and not may_float(basis, lowest(cards), basis.reserve & pinned, covered, floored):
        cards &= cards - 1
    return cards & -cards


@kernel
def _safe(basis: Basis, cards: int, home: int) -> int:
    safe = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        safe |= int(basis.dependants[card] & ~home == 0) << card
    return safe


@kernel
def _add(search: Search, found: int, cards: int, onto: int) -> int:
    while cards:
        search.moves[found, 0], search.moves[found, 1] = lowest(cards), onto
        cards &= cards - 1
        found += 1
    return found
