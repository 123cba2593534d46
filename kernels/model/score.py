"""How promising a position is: the sum of a cost for each card, lower being better.

The score only orders the search, so no weight can make a verdict wrong.
"""

from kernels.model.basis import basis, rules
from kernels.model.bits import ALL, ASIDE, CLUBS, FLOOR, KINGS, SUITS, count, has, lowest
from kernels.model.state import State, pinned_cards, spot_of
from kernels.toolchain.compiled import kernel
from yukon.engine.interface import DEAL, HOME

IN_PLAY = 2
_UPSIDE_DOWN = 3
"""On a parent of lower rank, which must go up first."""
_PINNED = 2
_ABOVE_LOWER_CARD = 2
_ON_FACE_DOWN = 8
_IN_RESERVE = 24
_IN_WASTE = 8
_IN_CELL = 10
_IN_KINGS_PLACE = 8

# These three are charged for a move, and stay with every position that follows from it.
_NO_GAIN = 1
_DEAL = 3
"""Only where a card has one parent. With twins, thousands of shuffles would be tried before each deal."""
AHEAD_OF_GUIDE = 12


@kernel
def cost_on(card: int, place: int) -> int:
    """In a spot other than 0, by `rules`."""
    if not has(rules.places[card], place):
        return IN_PLAY + (_IN_WASTE if rules.has_waste else _PINNED)
    if place >= FLOOR:
        return IN_PLAY + (_IN_CELL if place == ASIDE else 0 if has(KINGS, card) else _IN_KINGS_PLACE)
    if rules.wants_suits and place != card + SUITS:
        return IN_PLAY + _PINNED
    return IN_PLAY + (_UPSIDE_DOWN if place < card else 0)


@kernel
def pinned_cost(card: int, depth: int, seen_beneath: int) -> int:
    if has(basis.waste | basis.stock, card):
        return IN_PLAY + (_IN_WASTE if basis.has_waste else _PINNED)
    cost = IN_PLAY + _PINNED
    if seen_beneath & (CLUBS << (card & 3)) & ((1 << card) - 1):
        cost += _ABOVE_LOWER_CARD
    if has(basis.reserve, card):
        cost += _IN_RESERVE
    if has(basis.turners, card):
        cost += _ON_FACE_DOWN + depth
    return cost


@kernel
def score_of(state: State) -> int:
    score, cards = 0, ALL & ~state.home
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        score += int(basis.cost[spot_of(state, card), card])
    return score


@kernel
def score_change(state: State, card: int, onto: int) -> int:
    if card == DEAL:
        # Whatever the cards turn out to be, so that a search for a turn does not peek.
        return _DEAL if count(basis.parents[SUITS]) == 1 else 0
    before = 0 if has(state.home, card) else int(basis.cost[spot_of(state, card), card])
    after = 0 if onto == HOME else basis.cost[basis.spot_on[card, onto], card]
    change = after - before + (_NO_GAIN if after >= before else 0)
    pinned = pinned_cards(state)
    return change + (basis.guide_cost if has(pinned, card) and basis.guide[card] & pinned else 0)
