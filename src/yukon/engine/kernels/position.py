"""The packed position: reading it and moving in it."""

from yukon.engine.kernels.bits import ALL, KINGS, count, foundation_tops, has, lowest, next_up
from yukon.engine.kernels.compiled import kernel
from yukon.engine.records import FLOOR, HOME, NONE, Array, Basis, State


@kernel
def home_cards(state: State) -> int:
    _, _, home = state
    return home


@kernel
def pinned_cards(state: State) -> int:
    low, high, home = state
    return ALL & ~(low | high | home)


@kernel
def spot_of(state: State, card: int) -> int:
    low, high, _ = state
    return (low >> card) & 1 | ((high >> card) & 1) << 1


@kernel
def lies_on(basis: Basis, state: State, card: int) -> int:
    return int(basis.under[card, spot_of(state, card)])


@kernel
def moved(basis: Basis, state: State, card: int, onto: int) -> State:
    """The position after a legal move. The cards on top come along, since their spots are relative."""
    low, high, home = state
    others, spot = ~(1 << card), int(basis.spot_on[card, onto])
    return (
        low & others | (spot & 1) << card,
        high & others | (spot >> 1) << card,
        home & others | int(onto == HOME) << card,
    )


@kernel
def look_over(basis: Basis, state: State, under: Array) -> tuple[int, int, int]:
    """Fills `under`. Returns the uncovered cards, those that can be lifted, and the empty columns."""
    pinned, in_play = pinned_cards(state), ALL & ~home_cards(state)
    covered = sealed = floored = 0
    cards = in_play
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        beneath = lies_on(basis, state, card)
        under[card] = beneath
        covered |= 1 << beneath
        sealed |= ((pinned >> card) & 1) << beneath
        floored |= int(beneath == FLOOR) << card
    liftable = in_play & ~(sealed & (basis.face_down | basis.reserve))
    in_no_column = basis.reserve & pinned | basis.loose & ~pinned
    return in_play & ~covered, liftable, 7 - count(floored & ~in_no_column)


@kernel
def holds_of(under: Array, pinned: int) -> tuple[int, int]:
    """The cards that lie directly under a pinned card, and the pinned cards that lie on the floor."""
    covered = floored = 0
    while pinned:
        card = lowest(pinned)
        pinned &= pinned - 1
        covered |= 1 << int(under[card])
        floored |= int(under[card] == FLOOR) << card
    return covered, floored


@kernel
def may_float(basis: Basis, card: int, reserve: int, covered: int, floored: int) -> bool:
    """False while a loose card's real move is surely impossible. Once true, it stays true."""
    if has(KINGS, card) and count(floored & ~reserve) < 7:
        return True
    return bool(basis.parents[card] & ~(covered | reserve))


@kernel
def column_under(under: Array, top: int) -> int:
    """The set of a card and all beneath it."""
    column = 0
    while top != FLOOR:
        column |= 1 << top
        top = int(under[top])
    return column


@kernel
def destination(basis: Basis, state: State, under: Array, card: int, onto: int) -> int:
    """`onto` if the card can move there; else any other place in a column that takes it; else NONE."""
    uncovered, liftable, empty_columns = look_over(basis, state, under)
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
        if not has(column_under(under, place), card):
            found = place
    return found
