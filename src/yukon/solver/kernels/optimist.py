"""The optimist: a quick proof that a position is lost.

It plays a relaxed game, in which every real win is still a win. A card, once uncovered in a column,
stays a parent for ever, even after going up. Cards on legal parents shift between them freely, so
they never cover anything, and only their number matters. The relaxed game is won when no card is
pinned. Nearly every move in it only helps, so those are made without looking back. The one real
choice is which of several rivals gets a last free place, and there each is tried.
"""

from typing import NamedTuple

from yukon.solver.compiling import kernel
from yukon.solver.kernels.bits import ALL, KINGS, count, has, lowest, next_up
from yukon.solver.kernels.records import Array, Outlook, Search, State, Table
from yukon.solver.kernels.table import holds_of, may_float, pinned_cards


class Start(NamedTuple):
    """Sets of cards in the real position."""

    home: int
    placed: int
    reserve: int
    floored: int
    """The pinned cards that each hold a column."""
    sealed: int
    """The cards that cannot be lifted until they are uncovered."""


@kernel
def may_win(table: Table, search: Search, outlooks: Array, state: State, sealed: int, tries: int) -> bool:
    """False only if the position is lost. `search.under` must describe it.

    `outlooks` is a stack with one entry for each choice made. After `tries` retreats it gives up.
    """
    start = _begin(table, search, outlooks[0], state, sealed)
    depth, retreating = 0, False
    while depth >= 0:
        outlook, next_outlook = outlooks[depth], outlooks[depth + 1]
        if retreating:
            # Before more choices are tried, see whether even granting them all would be enough.
            _copy(outlook, next_outlook)
        grant_all = retreating or not table.count_places
        contested = _advance(table, search, next_outlook if retreating else outlook, start, grant_all)
        if retreating:
            retreating = next_outlook.pinned != 0
            depth, tries = depth - retreating, tries - 1
        elif not outlook.pinned or tries <= 0:
            return True
        elif contested:
            # Either this card is the next of its rivals to be placed, and then sooner is no worse,
            # or it must wait for one of them.
            card = lowest(contested & start.reserve or contested & table.turners or contested)
            _copy(outlook, next_outlook)
            outlook.yielding |= 1 << card
            next_outlook.placed |= 1 << card
            _release(table, search, next_outlook, card)
            depth += 1
        else:
            depth, retreating = depth - 1, True
    return False


@kernel
def _begin(table: Table, search: Search, outlook: Outlook, state: State, sealed: int) -> Start:
    needing_places = ALL & ~state[2] & ~table.loose
    reserve = table.reserve & pinned_cards(state)
    # Where a card's two parents differ in rank they are not interchangeable, so all cards stay put.
    pinned = cards = pinned_cards(state) | (needing_places if table.builds_both_ways else 0)
    while cards:
        search.over[search.under[lowest(cards)]] = lowest(cards)
        cards &= cards - 1
    outlook.covered, floored = holds_of(search.under, pinned)
    outlook.pinned, outlook.home = pinned, state[2]
    outlook.landing, outlook.wanted = 0, KINGS | table.loose
    outlook.placed, outlook.yielding = needing_places & ~pinned, 0
    return Start(outlook.home, outlook.placed, reserve, floored & ~reserve, sealed)


@kernel
def _copy(source: Outlook, target: Outlook) -> None:
    target.pinned, target.home, target.covered = source.pinned, source.home, source.covered
    target.landing, target.wanted = source.landing, source.wanted
    target.placed, target.yielding = source.placed, source.yielding


@kernel
def _release(table: Table, search: Search, outlook: Outlook, card: int) -> None:
    outlook.pinned &= ~(1 << card)
    outlook.covered &= ~(1 << int(search.under[card]))
    outlook.yielding &= ~table.rivals[card]


@kernel
def _advance(table: Table, search: Search, outlook: Outlook, start: Start, grant_all: bool) -> int:
    """Makes every move that harms no rival. Returns the cards that could move at a rival's expense."""
    while True:
        before = (outlook.pinned, outlook.home, outlook.landing)
        _find_landings(table, outlook, start)
        _send_up(table, search, outlook, start)
        contested = _place_cards(table, search, outlook, start, grant_all)
        if not outlook.pinned or before == (outlook.pinned, outlook.home, outlook.landing):
            return contested & ~outlook.yielding


@kernel
def _find_landings(table: Table, outlook: Outlook, start: Start) -> None:
    fresh = ALL & ~(outlook.covered | start.home | start.reserve | outlook.landing)
    # A card from the reserve or a foundation is a parent only once there is a place for it in the
    # columns, and one on a foundation only after the card above it has come down.
    cards = start.reserve & ~outlook.pinned
    if table.returns:
        cards |= start.home & ~((start.home & ~outlook.landing) >> 4)
    cards &= outlook.wanted & ~outlook.landing
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        taken = count(table.rivals[card] & outlook.placed & ~outlook.home & ~(1 << card))
        if has(table.loose, card) or _places(table, outlook, start, card, 0) > taken:
            fresh |= 1 << card
    outlook.landing |= fresh
    wanted = outlook.wanted
    while fresh:
        wanted |= table.children[lowest(fresh)]
        fresh &= fresh - 1
    outlook.wanted = wanted


@kernel
def _send_up(table: Table, search: Search, outlook: Outlook, start: Start) -> None:
    cards = next_up(outlook.home) & ~outlook.covered
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # The cards that lay on this one or its twins from the start must all fit on the twins.
        lodgers = table.children[card] & start.placed & ~outlook.home
        if lodgers:
            twins = table.shared_parents[lowest(lodgers)] & outlook.landing & ~(1 << card)
            if count(lodgers) > count(twins):
                continue
        outlook.home |= 1 << card
        outlook.yielding &= ~table.rivals[card]
        if has(outlook.pinned, card):
            _release(table, search, outlook, card)
        cards |= (16 << card) & ALL & ~outlook.covered


@kernel
def _place_cards(table: Table, search: Search, outlook: Outlook, start: Start, grant_all: bool) -> int:
    contested = 0
    cards = outlook.pinned & outlook.wanted & ~(outlook.covered & start.sealed)
    while cards:
        card = top = lowest(cards)
        cards &= cards - 1
        if has(table.loose, card):
            pinned = outlook.pinned
            if may_float(table, card, start.reserve & pinned, outlook.covered, start.floored & pinned):
                _release(table, search, outlook, card)
            continue
        # The last of the pinned cards on top of this one travels with it, and so cannot receive it.
        while has(outlook.covered, top):
            top = int(search.over[top])
        places = _places(table, outlook, start, card, 1 << top)
        rivals = table.rivals[card] & ~outlook.home & ~table.loose
        if places > count(rivals & outlook.placed):
            if places >= count(rivals) or (grant_all and not has(outlook.yielding, card)):
                _release(table, search, outlook, card)
            else:
                contested |= 1 << card
    return contested


@kernel
def _places(table: Table, outlook: Outlook, start: Start, card: int, carried: int) -> int:
    """How many places there are for this card and its rivals; none if it can reach none of them."""
    places: int = 7 - count(start.floored & outlook.pinned) if has(KINGS, card) else 0
    if table.parents[card] & outlook.landing & ~carried:
        places += count(table.shared_parents[card] & outlook.landing)
    return places
