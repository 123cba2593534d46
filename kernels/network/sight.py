"""What a player can see of a position, as the features that the network has weights for.

Each card has a *situation*: how it lies, what is on it, and how soon it can move. A card's features are
its own situation and those of the cards that matter to it. No feature tells one face-down card's place.
"""

from ctypes import c_int16
from itertools import accumulate
from typing import Annotated

from kernels.model.basis import basis
from kernels.model.bits import ALL, CLUBS, FLOOR, SUITS, count, foundation_tops, has, lowest
from kernels.model.position import look_over, under
from kernels.model.state import State, pinned_cards, unmoved_cards
from kernels.network.notes import FAR, find_prospects, note_piles, notes
from kernels.network.outs import is_possible, needs_of, outs_of, play_in_worlds, world_of, worlds
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.interface import FEATURES, HOME
from yukon.engine.records import Array, Int

_ON_FACE_DOWN, _ON_STRANGER, _ON_FLOOR, _ON_PARENT, _ON_LOWER_PARENT, _LIES = range(6)
_COVERS, _PROSPECTS, _RESERVE_DEPTHS = 5, 3, 8
_IN_RESERVE = _LIES * _COVERS * _PROSPECTS
_HIDDEN = _IN_RESERVE + 2 * _RESERVE_DEPTHS
_FOUNDATION_TOP, _FOUNDATION, _NOTHING, _SITUATIONS = range(_HIDDEN + 1, _HIDDEN + 5)

_WAITS = 12
"""How a card waits for the face-down ones: see `_wait`."""

# Where each kind of feature begins. First, those that are a card's situation, by what that card is to this.
# A parent has three: apart, above and beneath. Those by rank are for games that build both ways.
(_SELF, _PARENT, _, _, _RIVAL, _CHILD, _OVER, _UNDER, _LOWER, _BASE) = range(0, 10 * _SITUATIONS, _SITUATIONS)
(_LOWER_PARENT, _, _, _HIGHER_CHILD, _HIGHER_RIVAL, _COUNTS) = range(
    10 * _SITUATIONS, 16 * _SITUATIONS, _SITUATIONS
)
(_RANK, _WAY_UP, _DEPTH, _PINS, _BURIED_LOWER, _HIDDEN_LOWER, _KIN, _OF_WAITS) = accumulate(
    (13, 13, 14, 36, 12, 7, 16), initial=_COUNTS
)
(_OUTS, _NEEDS, _OVER_WAIT, _RIVAL_WAIT, _AWAITED, _OF_TABLE) = accumulate(
    (9, 42, _WAITS, _WAITS, 16), initial=_OF_WAITS
)
(_FACE_DOWN, _RESERVE, _COLUMNS, _TURNING, _STEPS, _TURNS, _ALL_OUTS, _ALL_NEEDS, _END) = accumulate(
    (22, 14, 32, 8, FAR + 1, 24, 12, 12), initial=_OF_TABLE
)
assert _END <= FEATURES

_MOST_FEATURES = 32
"""Of one card: fifteen, one for each parent and child, and two for each rival."""


class Sight:
    """Lists of features: one for the whole table, then one for each card in play."""

    list_count: Int
    ends: Annotated[Array, c_int16, 56]
    features: Annotated[Array, c_int16, 53 * _MOST_FEATURES]


sight = scratch(Sight)


@routine
def look(state: State) -> None:
    """Fills `sight`. The face-down cards count as unseen, even one that is uncovered."""
    tops, liftable, empty_columns = look_over(state)
    home, hidden = state.home, basis.face_down | basis.stock
    reserve = basis.reserve & pinned_cards(state)
    turning = note_piles(tops, hidden)
    sure = find_prospects(state, tops, liftable & ~hidden, empty_columns)
    play_in_worlds(sure, hidden, reserve)
    now, later, reached = sure.now, sure.moving, sure.uncovered
    for card in range(52):
        if has(home, card):
            situation = _FOUNDATION_TOP if has(foundation_tops(home), card) else _FOUNDATION
        elif has(hidden, card):
            situation = _HIDDEN
        elif has(reserve, card):
            situation = (
                _IN_RESERVE + 2 * min(count(notes.above[card]), _RESERVE_DEPTHS - 1) + has(later, card)
            )
        else:
            cover = 0
            if notes.above[card]:
                cover = 1 + 2 * has(pinned_cards(state), notes.over[card]) + has(reached, card)
            lie = _lie(state, hidden, card, min(under[card], FLOOR))
            situation = (lie * _COVERS + cover) * _PROSPECTS + has(now, card) + has(later, card)
        notes.situations[card] = situation
        notes.waits[card] = 0 if has(home | hidden, card) else 1 if has(later, card) else _wait(card)
    for place in range(FLOOR, HOME):
        notes.situations[place] = _NOTHING

    turners = basis.turners & unmoved_cards(state) & ~hidden
    seen = _see(0, _FACE_DOWN + min(count(hidden), 21))
    seen = _see(seen, _RESERVE + min(count(reserve), 13))
    seen = _see(seen, _COLUMNS + 8 * min(empty_columns, 3) + min(count(turners), 7))
    seen = _see(seen, _TURNING + min(turning, 7))
    seen = _see(seen, _STEPS + notes.steps_to_turn)
    seen = _see(seen, _TURNS + 6 * min(count(turners & now), 3) + min(count(turners & later), 5))
    seen = _see_waits(seen, turners & ~later, pinned_cards(state) & ~hidden)
    sight.ends[0], lists, cards = seen, 1, ALL & ~home
    while cards:
        seen = _see_card(seen, state, lowest(cards), turners & ~later)
        sight.ends[lists], lists, cards = seen, lists + 1, cards & (cards - 1)
    sight.list_count = lists


@kernel
def _wait(card: int) -> int:
    """From 2, for a card that cannot move before one is turned."""
    moved = worlds.moved[card]
    if not is_possible(moved):
        return 2
    return 3 + 3 * min(count(needs_of(moved)), 2) + min((count(outs_of(moved)) + 1) // 2, 2)


@kernel
def _see_waits(seen: int, waiting_turners: int, pinned: int) -> int:
    any_turn, all_move = 0, -1
    while pinned:
        moved = worlds.moved[lowest(pinned)]
        any_turn, all_move = any_turn | moved & -has(waiting_turners, lowest(pinned)), all_move & moved
        pinned &= pinned - 1
    seen = _see(seen, _ALL_OUTS + min(count(outs_of(any_turn)), 11))
    needs = min(count(needs_of(all_move)), 10) if is_possible(all_move) else 11
    return _see(seen, _ALL_NEEDS + needs)


@kernel
def _see(seen: int, feature: int) -> int:
    """`seen` counts the features so far."""
    sight.features[seen] = feature
    return seen + 1


@kernel
def _lie(state: State, hidden: int, card: int, beneath: int) -> int:
    if has(pinned_cards(state), card):
        return _ON_FLOOR if beneath == FLOOR else _ON_FACE_DOWN if has(hidden, beneath) else _ON_STRANGER
    return _ON_LOWER_PARENT if beneath < card or beneath == FLOOR else _ON_PARENT


@kernel
def _see_card(seen: int, state: State, card: int, waiting_turners: int) -> int:
    hidden, situations, pinned = basis.face_down, notes.situations, pinned_cards(state)
    lower = (CLUBS << (card % SUITS)) & ((1 << card) - 1) & ~state.home
    seen = _see(seen, _SELF + situations[card])
    seen = _see(seen, _RANK + card // SUITS)
    seen = _see(seen, _WAY_UP + count(lower))
    seen = _see(seen, _HIDDEN_LOWER + min(count(lower & hidden), 6))
    seen = _see(seen, _LOWER + (situations[card - SUITS] if card >= SUITS else _NOTHING))
    above = below = 0
    if not has(hidden, card):
        pile = notes.pile[card]
        above, below = notes.above[card], pile & ~notes.above[card] & ~hidden & ~(1 << card)
        seen = _see(seen, _OVER + situations[notes.over[card]])
        seen = _see(seen, _UNDER + situations[under[card]])
        seen = _see(seen, _BASE + situations[notes.base[card]])
        seen = _see(seen, _DEPTH + 2 * min(count(pile & hidden), 6) + (below == 0))
        seen = _see(seen, _PINS + 6 * min(count(above & pinned), 5) + min(count(below & pinned), 5))
        seen = _see(seen, _BURIED_LOWER + 3 * min(count(lower & below), 3) + min(count(lower & above), 2))
        kin = 4 * _place_of(basis.rivals[card], above, below) + _place_of(basis.children[card], above, below)
        seen = _see(seen, _KIN + kin)
        moved, depth = worlds.moved[card], 0 if below else min(count(pile & hidden), 6)
        needs = min(count(needs_of(moved)), 4) if is_possible(moved) else 5
        seen = _see(seen, _OUTS + (8 if notes.waits[card] == 1 else min(count(outs_of(moved)), 7)))
        seen = _see(seen, _NEEDS + 7 * needs + depth)
        seen = _see(seen, _OVER_WAIT + notes.waits[notes.over[card]])
    else:
        seen = _see(seen, _AWAITED + _awaited(world_of(hidden, card), waiting_turners))
    return _see_kin(seen, card, above, below)


@kernel
def _awaited(world: int, turners: int) -> int:
    """By how many of the turners a face-down card would free, and how many need it."""
    freed = needing = 0
    while turners:
        moved = worlds.moved[lowest(turners)]
        freed, needing = freed + (outs_of(moved) & world != 0), needing + (needs_of(moved) & world != 0)
        turners &= turners - 1
    return 4 * min(freed, 3) + min(needing, 3)


@kernel
def _see_kin(seen: int, card: int, above: int, below: int) -> int:
    situations, others, rivals = notes.situations, basis.parents[card], basis.rivals[card]
    while others:
        other = lowest(others)
        others, rivals = others & (others - 1), rivals | basis.children[other]
        role = _PARENT if other > card else _LOWER_PARENT
        seen = _see(seen, role + _SITUATIONS * _place_of(1 << other, above, below) + situations[other])
    others = basis.children[card]
    while others:
        other = lowest(others)
        others &= others - 1
        seen = _see(seen, (_CHILD if other < card else _HIGHER_CHILD) + situations[other])
    others = rivals & ~(1 << card)
    while others:
        other = lowest(others)
        others &= others - 1
        seen = _see(seen, (_RIVAL if other < card + SUITS else _HIGHER_RIVAL) + situations[other])
        seen = _see(seen, _RIVAL_WAIT + notes.waits[other])
    return seen


@kernel
def _place_of(cards: int, above: int, below: int) -> int:
    return int(cards & above != 0) + 2 * int(cards & below != 0)
