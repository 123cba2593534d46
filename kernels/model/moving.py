"""The state after a move. The cards on top of a moved one come along, since their spots are relative."""

from ctypes import c_int8

from kernels.model.basis import basis
from kernels.model.bits import ASIDE, CLUBS, FLOOR, SUITS, count, has, lowest
from kernels.model.position import in_stock, last_look, look_over, outside_columns, under
from kernels.model.state import State, pinned_cards, unmoved_cards, with_spot
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch_array
from yukon.engine.interface import DEAL, HOME, RESERVE_PILE

_last_cards = scratch_array(c_int8, RESERVE_PILE)


@kernel
def moved(state: State, card: int, onto: int) -> State:
    """The move must be legal."""
    if card == DEAL:
        return _after_deal(state)
    cards = CLUBS << (card % SUITS) if basis.wants_suits and onto == HOME else 1 << card
    return with_spot(state, cards, basis.spot_on[card, onto], cards if onto == HOME else 0, 0)


@routine
def _after_deal(state: State) -> State:
    if basis.hides_deals:
        return with_spot(state, 0, 0, 0, 1 << DEAL)
    tops, _, _ = look_over(state)
    left = count(in_stock(state))
    if basis.has_waste:
        top = tops & basis.waste & pinned_cards(state)
        return _laid(state, basis.stock_order[left - 1], lowest(top) if top else ASIDE, True)
    dealt = min(left, basis.columns)
    _find_last_cards(tops & ~outside_columns(state), dealt)
    for column in range(dealt):
        card, place = basis.stock_order[left - 1 - column], _last_cards[column]
        state = _laid(state, card, place, not has(basis.places[card], place))
    return _with_shared_floor(state, FLOOR + left - dealt)


@kernel
def _laid(state: State, card: int, place: int, is_stray: bool) -> State:
    return with_spot(state, 1 << card, basis.spot_on[card, place], 0, int(is_stray) << card)


@kernel
def _find_last_cards(tops: int, columns: int) -> None:
    for column in range(columns):
        _last_cards[column] = FLOOR + column
    while tops:
        top = place = lowest(tops)
        tops &= tops - 1
        while place < FLOOR:
            place = under[place]
        _last_cards[place - FLOOR] = top


@kernel
def _with_shared_floor(state: State, shared: int) -> State:
    """The columns that no card is left for are alike from now on."""
    look_over(state)
    cards = last_look.floored & ~unmoved_cards(state)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if under[card] > shared:
            state = _laid(state, card, shared, has(state.strays, card))
    return state
