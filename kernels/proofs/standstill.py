"""Proves a position stuck by its outlines: see `outlines`.

A game that builds both ways has no twins, and gains nothing.
"""

from kernels.model.arena import claim_slot, make_room, node_at, plant_root
from kernels.model.basis import State, basis
from kernels.model.bits import count, foundation_tops, lowest, next_up
from kernels.model.position import home_cards, pinned_cards
from kernels.proofs.outlines import covered_by, may_land, may_rise, outline_of
from kernels.toolchain.compiled import kernel, routine

_NODES = 2048


@routine
def outlines_are_stuck(start: State, mark: int) -> bool:
    """True only if no outline that can be reached makes progress. `basis` must be fitted."""
    if basis.builds_both_ways or not make_room(_NODES):
        return False
    plant_root(_NODES, (pinned_cards(start), 0, home_cards(start)))
    index, seen = 0, 1
    while index < seen:
        pinned, home = node_at(index).low, node_at(index).home
        rising, landing = _moves(pinned, home)
        for cards, is_up in ((rising, 1), (landing, 0)):
            while cards:
                bit, node = cards & -cards, node_at(seen)
                node.low, node.high, node.home = pinned & ~bit, 0, home & ~bit | bit * is_up
                unlocks = bit & (basis.turners | basis.reserve) & pinned
                if unlocks or count(node.home) > mark or seen == _NODES - 1:
                    return False
                seen += claim_slot(_NODES, (node.low, node.high, node.home), seen)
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
