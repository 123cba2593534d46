"""Fitting a basis to a position, and to an easier game."""

from kernels.model.basis import State, basis, rules
from kernels.model.bits import ALL, FLOOR, SUITS, has, lowest
from kernels.model.host import question
from kernels.model.piles import Piles, here
from kernels.model.position import forget_last_look
from kernels.model.score import IN_PLAY, pinned_cost
from kernels.toolchain.compiled import routine
from kernels.toolchain.places import copy_record
from yukon.engine.interface import RESERVE_PILE


@routine
def set_up(piles: Piles) -> State:
    """Pins the basis to the piles, and returns their position."""
    forget_last_look()
    face_down = piles.face_down
    basis.face_down, basis.reserve, basis.turners, basis.floored = face_down, 0, 0, 0
    low, high, home = 0, 0, ALL
    for pile in range(RESERVE_PILE + 1):
        beneath, seen_beneath = FLOOR, 0
        for depth in range(piles.heights[pile]):
            card, spot = piles.cards[pile, depth], 0
            if pile == RESERVE_PILE:
                basis.reserve |= 1 << card
            elif has(face_down, beneath):
                basis.turners |= 1 << card
            else:
                spot = basis.spot_on[card, beneath]
            basis.under[card, 0] = basis.dealt_on[card] = beneath
            basis.dealt_under[beneath] = card
            basis.floored |= int(depth == 0 and pile != RESERVE_PILE) << card
            basis.cost[card, 0] = pinned_cost(card, depth, seen_beneath)
            low, high, home = low | (spot & 1) << card, high | (spot >> 1) << card, home & ~(1 << card)
            beneath, seen_beneath = card, seen_beneath | (1 << card) & ~face_down
    return low, high, home


@routine
def fit(piles: Piles) -> State:
    """Makes a new basis for the piles."""
    copy_record(rules, basis)
    return set_up(piles)


@routine
def fit_blind(piles: Piles) -> State:
    """The same position whichever cards are face down: a King among them does not yet count as placed."""
    low, high, home = fit(piles)
    return low & ~piles.face_down, high & ~piles.face_down, home


@routine
def fit_unpruned() -> State:
    """Makes a basis for `here` that lists every legal move, and tells nothing of the face-down cards."""
    state = fit_blind(here)
    basis.force_safe_moves, basis.skip_idle_returns, basis.returns = False, False, question.returns
    return state


@routine
def loosen(loose: int) -> None:
    """Makes a basis that is not yet set up that of an easier game.

    A loose card has one spot, afloat: it lies on the floor, but takes up no column.
    """
    basis.loose = loose
    for card in range(52):
        if has(loose, card):
            parents = basis.parents[card]
            while parents:
                basis.spot_on[card, lowest(parents)] = 1
                parents &= parents - 1
            basis.under[card, 1], basis.spot_on[card, FLOOR], basis.cost[card, 1] = FLOOR, 1, IN_PLAY
        # A loose card needs no parent, so more cards are safe to send up. But the next card down on
        # the same foundation may be needed when this one is not, and must not be shut in.
        dependants = children = basis.children[card] & ~loose
        while children and not basis.builds_both_ways:
            dependants |= basis.dependants[lowest(children)]
            children &= children - 1
        if basis.returns and card >= SUITS:
            dependants |= basis.dependants[card - SUITS]
        basis.dependants[card] = dependants
