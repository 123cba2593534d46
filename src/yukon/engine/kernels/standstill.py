"""Proves a position stuck by its outlines: see `kernels.outlines`.

A game that builds both ways has no twins, and gains nothing.
"""

from yukon.engine.kernels.bits import count, foundation_tops, lowest, next_up
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.frontier import claim_slot, empty_slots
from yukon.engine.kernels.host import make_room, nodes_in, slots_in
from yukon.engine.kernels.outlines import covered_by, may_land, may_rise, outline_of
from yukon.engine.kernels.position import home_cards, pinned_cards
from yukon.engine.records import Basis, State, Work

_NODES = 2048


@routine
def outlines_are_stuck(work: Work, start: State, mark: int) -> bool:
    """True only if no outline that can be reached makes progress. `work.basis` must be fitted."""
    basis = work.basis
    if basis.builds_both_ways or not make_room(work, _NODES):
        return False
    nodes, slots = nodes_in(work.arena, _NODES), slots_in(work.arena, _NODES)
    empty_slots(slots)
    nodes[0].low, nodes[0].high, nodes[0].home = pinned_cards(start), 0, home_cards(start)
    claim_slot(nodes, slots, (pinned_cards(start), 0, home_cards(start)), 0)
    index, seen = 0, 1
    while index < seen:
        pinned, home = nodes[index].low, nodes[index].home
        rising, landing = _moves(basis, pinned, home)
        for cards, is_up in ((rising, 1), (landing, 0)):
            while cards:
                bit, node = cards & -cards, nodes[seen]
                node.low, node.high, node.home = pinned & ~bit, 0, home & ~bit | bit * is_up
                unlocks = bit & (basis.turners | basis.reserve) & pinned
                if unlocks or count(node.home) > mark or seen == _NODES - 1:
                    return False
                seen += claim_slot(nodes, slots, (node.low, node.high, node.home), seen)
                cards &= cards - 1
        index += 1
    return True


@kernel
def _moves(basis: Basis, pinned: int, home: int) -> tuple[int, int]:
    """The cards that may go up, and those that are pinned or up and may find a place in the columns."""
    outline = outline_of(basis, pinned, home, covered_by(basis, pinned))
    rising = landing = 0
    cards = next_up(home)
    while cards:
        rising |= int(may_rise(basis, outline, lowest(cards))) << lowest(cards)
        cards &= cards - 1
    cards = pinned | foundation_tops(home)
    while cards:
        landing |= int(may_land(basis, outline, lowest(cards))) << lowest(cards)
        cards &= cards - 1
    return rising, landing
