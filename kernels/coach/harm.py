"""What a move does to a card that it leaves stuck."""

from kernels.model.basis import basis
from kernels.model.bits import ALL, FLOOR, KINGS, count, has, lower_cards
from kernels.model.facts import tell
from kernels.model.piles import Piles, here, last_card, pile_of
from kernels.model.position import in_cells, last_look, look_over, under
from kernels.model.setup import fit_unpruned
from kernels.proofs.limits import limits
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.facts import Claim
from yukon.engine.interface import CELLS_PILE, DEAL, HOME, RESERVE_PILE, WASTE_PILE
from yukon.engine.records import Flag, Int, Mask


class Deed:
    """The move that led to `here`."""

    card: Int
    to: Int
    arrived: Mask
    """The cards that it moved, carried or dealt."""
    covered: Mask
    """The cards that it covered."""
    unseen: Mask
    """Cards whose place must not be used or told."""
    hidden: Mask
    """The cards that were unseen before it."""
    home: Mask
    has_no_space: Flag
    has_no_cell: Flag


deed = scratch(Deed)


@routine
def note_deed(before: Piles, card: int, to: int, unseen: int) -> None:
    deed.card, deed.to, deed.arrived, deed.covered = card, to, 0, 0
    deed.hidden, deed.unseen = before.face_down, unseen
    for pile in range(WASTE_PILE + 1):
        for depth in range(before.heights[pile], here.heights[pile]):
            deed.arrived |= 1 << here.cards[pile, depth]
            deed.covered |= 1 << last_card(before, pile) & ALL


@routine
def look_at_deed() -> None:
    """Comes after any search, and before the kernels below."""
    state = fit_unpruned()
    empty_columns = look_over(state)[2]
    deed.home, deed.has_no_space = state.home, empty_columns == 0
    deed.has_no_cell = count(in_cells(state)) == basis.cells


@routine
def tell_harm(victim: int) -> int:
    """Tells how the move stands in this card's way, if it does. Returns the places that this accounts for."""
    card, one, parents = 1 << deed.card & ALL, 1 << victim, int(basis.parents[victim])
    is_face_down, riders = has(deed.hidden & ~deed.arrived, victim), _riders_of(victim)
    if deed.card == DEAL:
        return _tell_harm_of_deal(victim, riders)
    if deed.to == HOME:
        if parents & card:
            tell(Claim.SENDS_PLACE_UP, card, 0, one, 0)
        return card
    if victim == deed.card:
        return _tell_cover(victim)
    if parents & riders:
        tell(Claim.PUTS_PLACE_ABOVE, 0, parents & riders, one, 0)
        return parents & riders
    if parents & deed.covered:
        tell(Claim.TAKES_LATER_PLACE if is_face_down else Claim.TAKES_PLACE, card, 0, one, 0)
    elif _takes_only_space() and basis.heads == KINGS and has(KINGS & ~last_look.floored, victim):
        tell(Claim.TAKES_LATER_SPACE if is_face_down else Claim.TAKES_SPACE, card, 0, one, 0)
    return deed.covered


@routine
def tell_veiled_harm(victim: int) -> bool:
    """The whole account without the stuck card's name, if the move takes its place."""
    if deed.card in (DEAL, victim):
        return False
    if basis.parents[victim] & deed.covered:
        tell(Claim.VEILED_PLACE, 1 << deed.card, 0, 0, 0)
    elif _takes_only_space() and has(basis.heads & ~last_look.floored, victim):
        tell(Claim.VEILED_SPACE, 1 << deed.card, 0, 0, 0)
    else:
        return False
    tell(Claim.VEILED_FATE, 0, 0, 0, 0)
    return True


@routine
def tell_loss_of_room() -> None:
    """Tells of a harm that the move does to every card alike, if it does one."""
    card = 1 << deed.card
    if _takes_only_space():
        tell(Claim.FILLS_SPACE, card, 0, 0, 0)
    elif deed.to == CELLS_PILE and limits.stuck & card:
        tell(Claim.STAYS_IN_CELL, card, 0, 0, 0)
    elif deed.to == CELLS_PILE and deed.has_no_cell:
        tell(Claim.FILLS_CELL, card, 0, 0, 0)
    elif basis.cells and deed.covered and limits.stuck & card & ALL:
        tell(Claim.COVERS_FOR_GOOD, card, deed.covered, 0, 0)


@kernel
def does_one_thing() -> bool:
    """Whether the move only fills a cell or an empty column, or covers the waste."""
    if deed.card == DEAL:
        return basis.has_waste
    return deed.to == CELLS_PILE or (deed.to < RESERVE_PILE and not deed.covered)


@kernel
def _takes_only_space() -> bool:
    return deed.to < RESERVE_PILE and deed.has_no_space and not deed.covered


@kernel
def _tell_cover(card: int) -> int:
    """Covering a card does harm where it is the first of its suit that cannot go up."""
    if deed.covered & limits.grounded and not lower_cards(under[card]) & limits.grounded:
        is_own = has(lower_cards(card), under[card])
        tell(Claim.COVERS_LOWER if is_own else Claim.COVERS, 1 << card, deed.covered, 0, 0)
    return deed.covered


@kernel
def _tell_harm_of_deal(victim: int, riders: int) -> int:
    one, parents = 1 << victim, int(basis.parents[victim])
    if basis.has_waste:
        if deed.covered and one & (deed.covered | deed.arrived):
            tell(Claim.COVERS_WASTE, deed.arrived, deed.covered, 0, 0)
        return 0
    if one & deed.arrived:
        if under[victim] < FLOOR:
            tell(Claim.DEALS_ONTO, one, 1 << under[victim], 0, 0)
        return 0
    if parents & riders:
        tell(Claim.PUTS_PLACE_ABOVE, 0, parents & riders, one, 0)
        return parents & riders
    if parents & deed.covered:
        tell(Claim.DEAL_COVERS, 0, parents & deed.covered, one, 0)
    return parents & deed.covered


@kernel
def _riders_of(card: int) -> int:
    """The cards that have come to lie above it in its column."""
    column, riders = pile_of(here, card), 0
    if column < RESERVE_PILE and not has(deed.arrived, card):
        for depth in range(here.heights[column]):
            riders |= 1 << here.cards[column, depth]
    return riders & deed.arrived & ~deed.unseen
