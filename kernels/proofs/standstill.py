"""Proves a position stuck by its outlines: see `outlines`.

A game that builds both ways has no twins, and gains nothing.
"""

from kernels.model.arena import claim_slot, make_room, plant_root, put_node, state_at
from kernels.model.basis import basis
from kernels.model.bits import count, foundation_tops, lowest, next_up
from kernels.model.state import State, narrow_state, pinned_cards
from kernels.proofs.outlines import covered_by, may_land, may_rise, outline_of
from kernels.toolchain.compiled import kernel, routine
from yukon.engine.interface import NONE

_NODES = 2048


@routine
def outlines_are_stuck(start: State, mark: int) -> bool:
    """True only if no outline that can be reached makes progress. `basis` must be fitted, with no stock."""
    if basis.builds_both_ways or not basis.has_outlines or not make_room(_NODES):
        return False
    # An outline is kept as a state whose first bits are the pinned cards.
    plant_root(_NODES, narrow_state(start.home, pinned_cards(start), 0))
    index, seen = 0, 1
    while index < seen:
        pinned, home = state_at(index).bit0, state_at(index).home
        rising, landing = _moves(pinned, home)
        for cards, is_up in ((rising, 1), (landing, 0)):
            while cards:
                bit = cards & -cards
                following = narrow_state(home & ~bit | bit * is_up, pinned & ~bit, 0)
                put_node(seen, following, index, NONE, NONE)
                unlocks = bit & (basis.turners | basis.reserve) & pinned
                if unlocks or count(following.home) > mark or seen == _NODES - 1:
                    return False
                seen += claim_slot(_NODES, following, seen)
                cards &= cards - 1
        index += 1
    return True


@kernel
def _moves(pinned: int, home: int) -> tuple[int, int]:
    """The cards that may go up, and those that are pinned or up and may find a place in the columns."""
    outline = outline_of(pinned, home, covered_by(pinned))
    rising = landing = 0
    cards = next_up(home)
    while cards:
        rising |= int(may_rise(outline, lowest(cards))) << lowest(cards)
        cards &= cards - 1
    cards = pinned | foundation_tops(home)
    while cards:
        landing |= int(may_land(outline, lowest(cards))) << lowest(cards)
        cards &= cards - 1
    return rising, landing
