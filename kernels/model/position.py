"""The packed position: reading it and moving in it."""

from ctypes import c_int8

from kernels.model.basis import State, basis
from kernels.model.bits import ALL, FLOOR, KINGS, count, foundation_tops, has, lowest, next_up
from kernels.toolchain.compiled import kernel
from kernels.toolchain.places import scratch, scratch_array
from yukon.engine.interface import HOME, NONE
from yukon.engine.records import Array, Mask


class Look:
    """A position, and what was found in looking it over."""

    low: Mask
    high: Mask
    home: Mask
    covered: Mask
    floored: Mask
    sealed: Mask
    """The cards directly under a pinned card."""


_last = scratch(Look)
under = scratch_array(c_int8, 54)
"""What each card lies on, in the position that was last looked over."""


@kernel
def home_cards(state: State) -> int:
    _, _, home = state
    return home


@kernel
def pinned_cards(state: State) -> int:
    low, high, home = state
    return ALL & ~(low | high | home)


@kernel
def is_safe(card: int, home: int) -> bool:
    """Nothing still in play can ever rest on a safe card, so no win needs it: see `yukon.rules.safe`."""
    return not basis.dependants[card] & ~home


@kernel
def spot_of(state: State, card: int) -> int:
    low, high, _ = state
    return (low >> card) & 1 | ((high >> card) & 1) << 1


@kernel
def lies_on(state: State, card: int) -> int:
    return int(basis.under[card, spot_of(state, card)])


@kernel
def moved(state: State, card: int, onto: int) -> State:
    """The position after a legal move. The cards on top come along, since their spots are relative."""
    low, high, home = state
    others, spot = ~(1 << card), basis.spot_on[card, onto]
    return (
        low & others | (spot & 1) << card,
        high & others | (spot >> 1) << card,
        home & others | int(onto == HOME) << card,
    )


@kernel
def forget_last_look() -> None:
    """For when the basis changes."""
    _last.low, _last.high, _last.home = 0, 0, ALL
    _last.covered = _last.floored = _last.sealed = 0
    for card in range(52):
        under[card] = HOME


@kernel
def look_over(state: State) -> tuple[int, int, int]:
    """Fills `under`. Returns the uncovered cards, those that can be lifted, and the empty columns.

    A search mostly goes on to a position near the last, so only the cards that differ are looked at.
    """
    low, high, home = state
    pinned, was_pinned = pinned_cards(state), pinned_cards((_last.low, _last.high, _last.home))
    covered, floored, sealed = _last.covered, _last.floored, _last.sealed
    cards = low ^ _last.low | high ^ _last.high | home ^ _last.home
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        before, beneath = under[card], HOME if has(home, card) else lies_on(state, card)
        under[card] = beneath
        # No card has two lying on it, so each one's bit can be flipped.
        covered ^= 1 << before ^ 1 << beneath
        sealed ^= ((was_pinned >> card) & 1) << before ^ ((pinned >> card) & 1) << beneath
        floored = floored & ~(1 << card) | int(beneath == FLOOR) << card
    _last.low, _last.high, _last.home = state
    _last.covered, _last.floored, _last.sealed = covered, floored, sealed
    liftable = ALL & ~home & ~(sealed & (basis.face_down | basis.reserve))
    in_no_column = basis.reserve & pinned | basis.loose & ~pinned
    return ALL & ~home & ~covered, liftable, 7 - count(floored & ~in_no_column)


@kernel
def holds_of(lying_on: Array, pinned: int) -> tuple[int, int]:
    """The cards that lie directly under a pinned card, and the pinned cards that lie on the floor."""
    covered = floored = 0
    while pinned:
        card = lowest(pinned)
        pinned &= pinned - 1
        covered |= 1 << lying_on[card]
        floored |= int(lying_on[card] == FLOOR) << card
    return covered, floored


@kernel
def may_float(card: int, reserve: int, covered: int, floored: int) -> bool:
    """False while a loose card's real move is surely impossible. Once true, it stays true."""
    if has(KINGS, card) and count(floored & ~reserve) < 7:
        return True
    return bool(basis.parents[card] & ~(covered | reserve))


@kernel
def column_under(top: int) -> int:
    """The set of a card and all beneath it."""
    column = 0
    while top != FLOOR:
        column |= 1 << top
        top = under[top]
    return column


@kernel
def destination(state: State, card: int, onto: int) -> int:
    """`onto` if the card can move there; else any other place in a column that takes it; else NONE."""
    uncovered, liftable, empty_columns = look_over(state)
    if onto == HOME:
        return HOME if has(uncovered & next_up(home_cards(state)), card) else NONE
    if basis.returns:
        liftable |= foundation_tops(home_cards(state))
    if not has(liftable, card):
        return NONE
    places = basis.parents[card] & uncovered & ~(basis.reserve & pinned_cards(state))
    if has(KINGS, card) and empty_columns:
        places |= 1 << FLOOR
    found = NONE
    while places and found != onto:
        place = lowest(places)
        places &= places - 1
        if not has(column_under(place), card):
            found = place
    return found
