"""Fitting a basis to a position, and to an easier game."""

from kernels.model.basis import basis, rules
from kernels.model.bits import ASIDE, FLOOR, SUITS, has, lowest
from kernels.model.host import question
from kernels.model.piles import Piles, here
from kernels.model.position import forget_last_look
from kernels.model.score import IN_PLAY, pinned_cost
from kernels.model.state import ALL_UP, State, with_spot
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record
from yukon.engine.interface import CELLS_PILE, DEAL, PILES, RESERVE_PILE, STOCK_PILE, WASTE_PILE


@routine
def set_up(piles: Piles) -> State:
    """Pins the basis to the piles, and returns their position."""
    forget_last_look()
    basis.stock = basis.waste = basis.reserve = basis.floored = 0
    basis.turners, state = 1 << DEAL, ALL_UP
    awaited = 0 if basis.has_waste else piles.heights[STOCK_PILE]
    for pile in range(PILES):
        beneath, seen_beneath = FLOOR + min(pile, awaited) if pile < RESERVE_PILE else ASIDE, 0
        for depth in range(piles.heights[pile]):
            card = piles.cards[pile, depth]
            is_placed = _note_card(pile, depth, card, beneath, piles.face_down)
            basis.place_in[0, card] = basis.dealt_on[card] = beneath
            basis.dealt_under[beneath] = card
            basis.cost[0, card] = pinned_cost(card, depth, seen_beneath)
            spot = basis.spot_on[card, ASIDE if has(basis.loose, card) else beneath]
            state = with_spot(state, 1 << card, spot if is_placed else 0, 0, 0)
            if pile not in (CELLS_PILE, STOCK_PILE):
                beneath, seen_beneath = card, seen_beneath | (1 << card) & ~piles.face_down
    basis.face_down = piles.face_down & ~basis.stock
    return state


@kernel
def _note_card(pile: int, depth: int, card: int, beneath: int, face_down: int) -> bool:
    """Returns whether it lies where it fits."""
    if pile < RESERVE_PILE:
        basis.floored |= int(depth == 0) << card
        basis.turners |= int(has(face_down, beneath)) << card
        return has(basis.places[card] & ~face_down, beneath)
    if pile == STOCK_PILE:
        basis.stock, basis.stock_order[depth] = basis.stock | 1 << card, card
    basis.waste |= int(pile == WASTE_PILE or (pile == STOCK_PILE and basis.has_waste)) << card
    basis.reserve |= basis.waste | int(pile == RESERVE_PILE) << card
    return pile == CELLS_PILE


@routine
def fit(piles: Piles) -> State:
    """Makes a new basis for the piles."""
    copy_record(rules, basis)
    return set_up(piles)


@routine
def fit_blind(piles: Piles) -> State:
    """The same position whichever cards are face down: none of them counts as placed."""
    return with_spot(fit(piles), piles.face_down, 0, 0, 0)


@routine
def fit_unpruned() -> State:
    """Makes a basis for `here` that lists every legal move, and tells nothing of the face-down cards."""
    state = fit_blind(here)
    basis.force_safe_moves = basis.force_lone_moves = basis.skip_idle_returns = False
    basis.returns = question.returns
    return state


@routine
def loosen(loose: int) -> None:
    """Makes a basis that is not yet set up that of an easier game.

    A loose card has one spot, afloat: it lies aside, and takes up no column.
    """
    basis.loose = loose
    for card in range(52):
        if has(loose, card):
            afloat = basis.spot_on[card, ASIDE] = basis.spot_on[card, ASIDE] if basis.is_wide else 1
            basis.place_in[afloat, card], basis.cost[afloat, card] = ASIDE, IN_PLAY
            basis.places[card] |= 1 << FLOOR
        # A loose card needs no parent, so more cards are safe to send up. But the next card down on
        # the same foundation may be needed when this one is not, and must not be shut in.
        dependants = children = basis.children[card] & ~loose
        while children and not basis.builds_both_ways:
            dependants |= basis.dependants[lowest(children)]
            children &= children - 1
        if basis.returns and card >= SUITS:
            dependants |= basis.dependants[card - SUITS]
        basis.dependants[card] = dependants
