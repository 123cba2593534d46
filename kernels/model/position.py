"""Reading a state by the basis: what lies where, and what is free to move."""

from ctypes import c_int8

from kernels.model.basis import basis
from kernels.model.bits import (
    ACES,
    ALL,
    ASIDE,
    FLOOR,
    KINGS,
    SUITS,
    count,
    foundation_tops,
    has,
    is_floor,
    lowest,
    next_up,
)
from kernels.model.state import (
    ALL_UP,
    KeptState,
    State,
    differing_cards,
    in_first_spot,
    keep_state,
    load_state,
    pinned_cards,
    spot_of,
    unmoved_cards,
)
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch, scratch_array
from yukon.engine.interface import DEAL, HOME, NONE
from yukon.engine.records import Array, Mask


class Look:
    """A position, and what was found in looking it over."""

    state: KeptState
    covered: Mask
    floored: Mask
    """The deepest card of each column."""
    sealed: Mask
    """The cards directly under one in spot 0."""


last_look = scratch(Look)
under = scratch_array(c_int8, 64)
"""What each card lies on, in the position that was last looked over."""


@kernel
def lies_on(state: State, card: int) -> int:
    return int(basis.place_in[spot_of(state, card), card])


@kernel
def in_stock(state: State) -> int:
    return basis.stock & unmoved_cards(state)


@kernel
def awaited_cards(state: State) -> int:
    """Those that are yet to be dealt onto the columns."""
    return in_stock(state) & ~basis.waste


@kernel
def in_cells(state: State) -> int:
    return in_first_spot(state) & ~state.strays if basis.cells else 0


@kernel
def outside_columns(state: State) -> int:
    """The cards in the reserve, the waste and the cells."""
    return basis.reserve & pinned_cards(state) | in_cells(state)


@kernel
def turning_cards(state: State) -> int:
    """The cards whose move shows an unseen one, and `DEAL` while there is a stock."""
    return basis.turners & (unmoved_cards(state) | int(in_stock(state) != 0) << DEAL)


@kernel
def unlocking_cards(state: State) -> int:
    """Those whose move is progress, wherever they go."""
    return turning_cards(state) | basis.reserve & pinned_cards(state)


@kernel
def is_unneeded(card: int, home: int) -> bool:
    """Nothing still in play can ever come to rest on it by a move: see `yukon.rules.safe`."""
    return not basis.dependants[card] & ~home


@kernel
def safe_cards(state: State, cards: int) -> int:
    """Those that no win needs in a column. But any card can carry away one that is dealt onto it."""
    safe = 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        safe |= int(is_unneeded(card, state.home)) << card
    return 0 if awaited_cards(state) else safe


@kernel
def forget_last_look() -> None:
    """For when the basis changes."""
    keep_state(last_look.state, ALL_UP)
    last_look.covered = last_look.floored = last_look.sealed = 0
    for card in range(52):
        under[card] = HOME


@routine
def look_over(state: State) -> tuple[int, int, int]:
    """Fills `under`. Returns the uncovered cards, those that can be lifted, and the empty columns."""
    return look_over_inline(state)


@kernel
def look_over_inline(state: State) -> tuple[int, int, int]:
    """The same, for the search's own loop.

    A search mostly goes on to a position near the last, so only the cards that differ are looked at.
    """
    last = load_state(last_look.state)
    unmoved, was_unmoved, cards = unmoved_cards(state), unmoved_cards(last), differing_cards(state, last)
    covered, floored, sealed = last_look.covered, last_look.floored, last_look.sealed
    keep_state(last_look.state, state)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        before, beneath = under[card], HOME if has(state.home, card) else lies_on(state, card)
        under[card] = beneath
        # No card has two lying on it, so each one's bit can be flipped.
        covered ^= 1 << before ^ 1 << beneath
        sealed ^= ((was_unmoved >> card) & 1) << before ^ ((unmoved >> card) & 1) << beneath
        floored = floored & ~(1 << card) | int(is_floor(beneath)) << card
    last_look.covered, last_look.floored, last_look.sealed = covered, floored, sealed
    in_play = ALL & ~state.home & ~in_stock(state)
    liftable = in_play & ~(sealed & basis.face_down) & ~(covered & basis.reserve & pinned_cards(state))
    return in_play & ~covered, liftable, basis.columns - count(floored)


@kernel
def free_floors(state: State, empty_columns: int) -> int:
    """Of the position last looked over. See `FLOOR` for which columns share one."""
    own = min(count(awaited_cards(state)), basis.columns)
    free = ((1 << own) - 1) << FLOOR & ~last_look.covered
    return free | int(empty_columns > count(free)) << (FLOOR + own)


@kernel
def rising_cards(state: State, uncovered: int, liftable: int) -> int:
    """Those that can go up, in the position last looked over. A King stands for its whole suit."""
    if not basis.wants_suits:
        return uncovered & next_up(state.home)
    kings, aces = 0, uncovered & ACES
    while aces:
        card = lowest(aces)
        aces &= aces - 1
        while under[card] == card + SUITS and has(liftable, card + SUITS):
            card += SUITS
        kings |= 1 << card & KINGS
    return kings


@kernel
def cell_takers(state: State, uncovered: int) -> int:
    """The cards that can go to a cell."""
    held = in_cells(state)
    return uncovered & ~held if count(held) < basis.cells else 0


@kernel
def holds_of(lying_on: Array, pinned: int) -> tuple[int, int]:
    """The cards that lie directly under a pinned card, and the pinned cards that lie on a floor."""
    covered = floored = 0
    while pinned:
        card = lowest(pinned)
        pinned &= pinned - 1
        covered |= 1 << lying_on[card]
        floored |= int(is_floor(lying_on[card])) << card
    return covered, floored


@kernel
def may_float(card: int, reserve: int, covered: int, floored: int) -> bool:
    """False while a loose card's real move is surely impossible. Once true, it stays true."""
    if has(basis.heads, card) and count(floored) < basis.columns:
        return True
    return bool(basis.parents[card] & ~(covered | reserve))


@kernel
def column_under(top: int) -> int:
    """The set of a card and all beneath it."""
    column = 0
    while top < FLOOR:
        column |= 1 << top
        top = under[top]
    return column


@routine
def destination(state: State, card: int, onto: int) -> int:
    """`onto` if the card can move there; else any other place in a column that takes it; else NONE."""
    if card == DEAL:
        return onto if in_stock(state) else NONE
    uncovered, liftable, empty_columns = look_over(state)
    if onto == HOME:
        return HOME if has(rising_cards(state, uncovered, liftable), card) else NONE
    if onto == ASIDE and has(cell_takers(state, uncovered), card):
        return onto
    if basis.returns:
        liftable |= foundation_tops(state.home)
    if not has(liftable, card):
        return NONE
    places = basis.places[card] & (uncovered & ~outside_columns(state) | free_floors(state, empty_columns))
    found = NONE
    while places and found != onto:
        place = lowest(places)
        places &= places - 1
        if not has(column_under(place), card):
            found = place
    return found
