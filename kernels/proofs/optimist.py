"""The optimist: a quick proof that a position is lost.

It plays a relaxed game, in which every real win is still a win. A card, once uncovered in a column,
stays a parent for ever, even after going up. Cards on legal parents shift between them freely, so
they never cover anything, and only their number matters. The relaxed game is won when no card is
pinned. Nearly every move in it only helps, so those are made without looking back. The one real
choice is which of several rivals gets a last free place, and there each is tried.

Cards that are yet to be dealt onto the columns are loose, and at hand from the start. A card is turned onto
the waste only when nothing else can be done, which is never worse. Where any card goes into an empty column,
the optimist counts the first empty column as a win.
"""

from ctypes import c_int8
from typing import NamedTuple

from kernels.model.basis import basis
from kernels.model.bits import ACES, ALL, CLUBS, KINGS, SUITS, count, has, highest, lowest, next_up
from kernels.model.position import awaited_cards, holds_of, in_stock, last_look, may_float, under
from kernels.model.state import State, pinned_cards
from kernels.proofs.outlines import covered_by
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch_array
from yukon.engine.records import Int, Mask


class Start(NamedTuple):
    """Sets of cards in the real position."""

    home: int
    placed: int
    loose: int
    reserve: int
    floored: int
    """The pinned cards that each hold a column."""
    sealed: int
    """The cards that cannot be lifted until they are uncovered."""


class Hope:
    """How far the optimist has got."""

    pinned: Mask
    home: Mask
    covered: Mask
    """Cards under a pinned card."""
    landing: Mask
    """Cards that have been uncovered in a column, and so count as parents for ever."""
    wanted: Mask
    """The children of `landing`, and the Kings."""
    placed: Mask
    """Cards that take up a parent or a column."""
    yielding: Mask
    """Cards that wait until a rival has been placed or gone up."""
    stock: Int
    """How many cards are yet to be turned onto the waste."""


_MOST_CHOICES = 54
"""Each choice unpins a card."""
_hopes = scratch_array(Hope, _MOST_CHOICES)
_over = scratch_array(c_int8, 64)


@kernel
def may_win(state: State, sealed: int, tries: int) -> bool:
    """False only if the position is lost. `under` must describe it.

    `_hopes` is a stack with one entry for each choice made. After `tries` retreats it gives up.
    """
    start = _begin(_hopes[0], state, sealed)
    depth, retreating = 0, False
    while depth >= 0:
        hope, next_hope = _hopes[depth], _hopes[depth + 1]
        if retreating:
            # Before more choices are tried, see whether even granting them all would be enough.
            _copy(hope, next_hope)
        grant_all = retreating or not basis.count_places
        contested = _advance(next_hope if retreating else hope, start, grant_all)
        if retreating:
            retreating = next_hope.pinned != 0
            depth, tries = depth - retreating, tries - 1
        elif not hope.pinned or tries <= 0:
            return True
        elif contested:
            # Either this card is the next of its rivals to be placed, and then sooner is no worse,
            # or it must wait for one of them.
            card = lowest(contested & start.reserve or contested & basis.turners or contested)
            _copy(hope, next_hope)
            hope.yielding |= 1 << card
            next_hope.placed |= 1 << card
            _release(next_hope, card)
            depth += 1
        else:
            depth, retreating = depth - 1, True
    return False


@kernel
def _begin(hope: Hope, state: State, sealed: int) -> Start:
    loose = basis.loose | awaited_cards(state)
    needing_places = ALL & ~state.home & ~loose
    reserve = basis.reserve & pinned_cards(state)
    # Where a card's two parents differ in rank they are not interchangeable, so all cards stay put.
    staying = needing_places if basis.builds_both_ways else last_look.floored if basis.heads != KINGS else 0
    pinned = cards = pinned_cards(state) & ~awaited_cards(state) | staying
    while cards:
        _over[under[lowest(cards)]] = lowest(cards)
        cards &= cards - 1
    hope.covered, floored = holds_of(under, pinned)
    hope.pinned, hope.home = pinned, state.home
    hope.landing, hope.wanted = 0, KINGS | basis.loose
    hope.placed, hope.yielding = needing_places & ~pinned, 0
    hope.stock = count(in_stock(state) & basis.waste)
    return Start(hope.home, hope.placed, loose, reserve, floored, sealed | reserve)


@kernel
def _copy(source: Hope, target: Hope) -> None:
    """Field by field, as `copy_record` is a call out of the module."""
    target.pinned, target.home, target.covered = source.pinned, source.home, source.covered
    target.landing, target.wanted = source.landing, source.wanted
    target.placed, target.yielding, target.stock = source.placed, source.yielding, source.stock


@kernel
def _release(hope: Hope, card: int) -> None:
    hope.pinned &= ~(1 << card)
    hope.covered &= ~(1 << under[card])
    hope.yielding &= ~basis.rivals[card]


@routine
def _advance(hope: Hope, start: Start, grant_all: bool) -> int:
    """Makes every move that harms no rival. Returns the cards that could move at a rival's expense."""
    while True:
        before = (hope.pinned, hope.home, hope.landing)
        if basis.stock & basis.waste:
            _cover_waste(hope, basis.waste & start.reserve)
        _find_landings(hope, start)
        if basis.wants_suits:
            _send_suits_up(hope)
        else:
            _send_up(hope, start)
        contested = _place_cards(hope, start, grant_all) & ~hope.yielding
        if basis.heads != KINGS and count(start.floored & hope.pinned) < basis.columns:
            hope.pinned = 0
        if not hope.pinned or before == (hope.pinned, hope.home, hope.landing):
            if not hope.pinned or contested or not hope.stock:
                return contested
            hope.stock -= 1


@kernel
def _cover_waste(hope: Hope, cards: int) -> None:
    """Of the cards of the waste and the stock, all are covered but the last to be turned of those left."""
    waste, depth = cards & hope.pinned, hope.stock
    while depth < count(basis.stock) and not has(waste, basis.stock_order[depth]):
        depth += 1
    if depth < count(basis.stock):
        top = 1 << basis.stock_order[depth]
    else:
        top = waste & ~basis.stock & ~covered_by(waste & ~basis.stock)
    hope.covered = hope.covered & ~cards | waste & ~top


@kernel
def _send_suits_up(hope: Hope) -> None:
    aces = ACES & ~hope.home & ~hope.covered
    while aces:
        suit = CLUBS << lowest(aces)
        aces &= aces - 1
        if not suit & hope.pinned & ~KINGS:
            hope.home |= suit
            hope.yielding &= ~KINGS
            if suit & hope.pinned:
                _release(hope, highest(suit))


@kernel
def _find_landings(hope: Hope, start: Start) -> None:
    fresh = ALL & ~(hope.covered | start.home | start.reserve | hope.landing)
    # A card from the reserve or a foundation is a parent only once there is a place for it in the
    # columns, and one on a foundation only after the card above it has come down.
    cards = start.reserve & ~hope.pinned
    if basis.returns:
        cards |= start.home & ~((start.home & ~hope.landing) >> SUITS)
    cards &= hope.wanted & ~hope.landing
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        taken = count(basis.rivals[card] & hope.placed & ~hope.home & ~(1 << card))
        if has(basis.loose, card) or _places(hope, start, card, 0) > taken:
            fresh |= 1 << card
    hope.landing |= fresh
    wanted = hope.wanted
    while fresh:
        wanted |= basis.children[lowest(fresh)]
        fresh &= fresh - 1
    hope.wanted = wanted


@kernel
def _send_up(hope: Hope, start: Start) -> None:
    cards = next_up(hope.home) & ~hope.covered
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # The cards that lay on this one or its twins from the start must all fit on the twins.
        lodgers = basis.children[card] & start.placed & ~hope.home
        if lodgers:
            twins = basis.shared_parents[lowest(lodgers)] & hope.landing & ~(1 << card)
            if count(lodgers) > count(twins):
                continue
        hope.home |= 1 << card
        hope.yielding &= ~basis.rivals[card]
        if has(hope.pinned, card):
            _release(hope, card)
        cards |= (1 << (card + SUITS)) & ALL & ~hope.covered


@kernel
def _place_cards(hope: Hope, start: Start, grant_all: bool) -> int:
    contested = 0
    cards = hope.pinned & hope.wanted & ~(hope.covered & start.sealed)
    while cards:
        card = top = lowest(cards)
        cards &= cards - 1
        if has(basis.loose, card):
            pinned = hope.pinned
            if may_float(card, start.reserve & pinned, hope.covered, start.floored & pinned):
                _release(hope, card)
            continue
        # The last of the pinned cards on top of this one travels with it, and so cannot receive it.
        while has(hope.covered, top):
            top = _over[top]
        places = _places(hope, start, card, 1 << top)
        rivals = basis.rivals[card] & ~hope.home & ~start.loose
        if places > count(rivals & hope.placed):
            if places >= count(rivals) or (grant_all and not has(hope.yielding, card)):
                _release(hope, card)
            else:
                contested |= 1 << card
    return contested


@kernel
def _places(hope: Hope, start: Start, card: int, carried: int) -> int:
    """How many places there are for this card and its rivals; none if it can reach none of them."""
    places: int = basis.columns - count(start.floored & hope.pinned) if has(KINGS, card) else 0
    if basis.parents[card] & hope.landing & ~carried:
        places += count(basis.shared_parents[card] & hope.landing)
    return places
