"""What a player takes in at a glance: where the cards in sight lie, and which of them can land."""

from kernels.model.basis import rules
from kernels.model.bits import ALL, has, lowest, next_up
from kernels.model.piles import Piles
from kernels.toolchain.compiled import kernel, routine
from yukon.engine.interface import CELLS_PILE, NONE, RESERVE_PILE, WASTE_PILE
from yukon.engine.records import CardByCard, Int, Mask, MaskByCard


class Glance:
    """It holds nothing about an unseen card, and its arrays mean something only for those in sight."""

    in_columns: Mask
    in_reserve: Mask
    in_waste: Mask
    in_cells: Mask
    home: Mask
    tops: Mask
    """Of the columns."""
    misplaced: Mask
    """The cards in sight that do not lie in a column where they fit."""
    turners: Mask
    """Those whose move turns a card, or takes one from the reserve or the waste."""
    spaces: Int
    beneath: MaskByCard
    above: MaskByCard
    cover: CardByCard
    """The card directly on each, or NONE."""
    hides: CardByCard
    """How many face-down cards each lies directly on."""


@routine
def take_in(glance: Glance, piles: Piles) -> None:
    glance.in_columns = glance.tops = glance.misplaced = glance.turners = glance.spaces = 0
    for card in range(52):
        glance.above[card] = 0
    for column in range(rules.columns):
        glance.in_columns |= _take_in_pile(glance, piles, column)
        glance.spaces += piles.heights[column] == 0
    glance.in_reserve = _take_in_pile(glance, piles, RESERVE_PILE)
    glance.in_waste = _take_in_pile(glance, piles, WASTE_PILE)
    glance.in_cells = _take_in_pile(glance, piles, CELLS_PILE)
    glance.home = ALL & ~(glance.in_columns | queued(glance) | glance.in_cells | piles.face_down)


@routine
def _take_in_pile(glance: Glance, piles: Piles, pile: int) -> int:
    """Returns its cards that are in sight."""
    seen, last, is_column = 0, NONE, pile < RESERVE_PILE
    for depth in range(piles.heights[pile]):
        card = piles.cards[pile, depth]
        if has(piles.face_down, card):
            continue
        fits = has(rules.parents[card], last) if last != NONE else depth == 0 and has(rules.heads, card)
        glance.misplaced |= int(not (is_column and fits)) << card
        glance.beneath[card], glance.cover[card] = seen if pile != CELLS_PILE else 0, NONE
        glance.hides[card] = depth if last == NONE else 0
        glance.turners |= int(glance.hides[card] > 0) << card
        if last != NONE and pile != CELLS_PILE:
            glance.cover[last] = card
        seen, last = seen | 1 << card, card
    if last != NONE and is_column:
        glance.tops |= 1 << last
    elif last != NONE and pile != CELLS_PILE:
        glance.turners |= 1 << last
    cards = seen if pile != CELLS_PILE else 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        glance.above[card] = seen & ~(glance.beneath[card] | 1 << card)
    return seen


@kernel
def queued(glance: Glance) -> int:
    return glance.in_reserve | glance.in_waste


@kernel
def due_up(glance: Glance) -> int:
    """The cards that go up as soon as they are uncovered."""
    return 0 if rules.wants_suits else next_up(glance.home)


@kernel
def waiting(glance: Glance) -> int:
    """The cards in sight that want a place."""
    return glance.misplaced & ~due_up(glance)


@routine
def can_land(glance: Glance, card: int) -> bool:
    """Whether a place is open for it, if only it can be lifted."""
    is_let_in = glance.spaces > 0 and has(rules.heads, card)
    return is_let_in or rules.parents[card] & glance.tops & ~glance.above[card] != 0


@routine
def has_prospect(glance: Glance, card: int) -> bool:
    """Whether a place is open, or one move opens one, or one leaves the reserve or the waste before it."""
    parents = rules.parents[card] & glance.in_columns & ~glance.tops & ~glance.above[card]
    while parents and not can_land(glance, glance.cover[lowest(parents)]):
        parents &= parents - 1
    is_ahead = rules.parents[card] & glance.above[card] & queued(glance) != 0
    return parents != 0 or is_ahead or can_land(glance, card)
