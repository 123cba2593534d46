"""How promising a position is: the sum of a cost for each card, lower being better.

The score only orders the search, so no weight can make a verdict wrong.
"""

from kernels.model.basis import State, basis
from kernels.model.bits import ALL, CLUBS, has, lowest
from kernels.model.position import home_cards, pinned_cards, spot_of
from kernels.toolchain.compiled import kernel
from yukon.engine.interface import HOME

IN_PLAY = 2
UPSIDE_DOWN = 3
"""On a parent of lower rank, which must go up first."""
_PINNED = 2
_ABOVE_LOWER_CARD = 2
_ON_FACE_DOWN = 8
_IN_RESERVE = 24

# These two are charged for a move, and stay with every position that follows from it.
_NO_GAIN = 1
AHEAD_OF_GUIDE = 12


@kernel
def pinned_cost(card: int, depth: int, seen_beneath: int) -> int:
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
    score, cards = 0, ALL & ~home_cards(state)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        score += int(basis.cost[card, spot_of(state, card)])
    return score


@kernel
def score_change(state: State, card: int, onto: int) -> int:
    before = 0 if has(home_cards(state), card) else int(basis.cost[card, spot_of(state, card)])
    after = 0 if onto == HOME else basis.cost[card, basis.spot_on[card, onto]]
    change = after - before + (_NO_GAIN if after >= before else 0)
    pinned = pinned_cards(state)
    return change + (basis.guide_cost if has(pinned, card) and basis.guide[card] & pinned else 0)
