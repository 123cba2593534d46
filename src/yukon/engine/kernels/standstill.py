"""Proves a position stuck by its *outlines*: which cards are pinned, and which are up.

Twins swap the cards that lie on them, so thousands of positions may share an outline. Here those cards lie
on no parent in particular, and only their number counts. Every real move is then a move between outlines,
or none at all. A game that builds both ways has no twins, and gains nothing.
"""

from yukon.engine.kernels.bits import ALL, KINGS, count, foundation_tops, has, lowest, next_up
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.frontier import claim_slot, empty_slots
from yukon.engine.kernels.host import make_room, nodes_in, slots_in
from yukon.engine.kernels.position import home_cards, pinned_cards
from yukon.engine.records import FLOOR, State, Table, Work

_NODES = 2048


@routine
def outlines_are_stuck(work: Work, start: State, mark: int) -> bool:
    """True only if no outline that can be reached makes progress. `work.table` must be fitted."""
    table = work.table
    if table.builds_both_ways or not make_room(work, _NODES):
        return False
    nodes, slots = nodes_in(work.arena, _NODES), slots_in(work.arena, _NODES)
    empty_slots(slots)
    nodes[0].low, nodes[0].high, nodes[0].home = pinned_cards(start), 0, home_cards(start)
    claim_slot(nodes, slots, (pinned_cards(start), 0, home_cards(start)), 0)
    index, seen = 0, 1
    while index < seen:
        pinned, home = nodes[index].low, nodes[index].home
        rising, landing = _moves(table, pinned, home)
        for cards, is_up in ((rising, 1), (landing, 0)):
            while cards:
                bit, node = cards & -cards, nodes[seen]
                node.low, node.high, node.home = pinned & ~bit, 0, home & ~bit | bit * is_up
                if _can_stand(table, node.low, node.home):
                    unlocks = bit & (table.turners | table.reserve) & pinned
                    if unlocks or count(node.home) > mark or seen == _NODES - 1:
                        return False
                    seen += claim_slot(nodes, slots, (node.low, node.high, node.home), seen)
                cards &= cards - 1
        index += 1
    return True


@kernel
def _moves(table: Table, pinned: int, home: int) -> tuple[int, int]:
    """The cards that may go up, and those that are pinned or up and may find a place in the columns."""
    covered, columns, cards = _covered(table, pinned), 7, pinned
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        columns -= table.under[card, 0] == FLOOR and not has(table.reserve, card)
    reserve, placed = table.reserve & pinned, ALL & ~pinned & ~home
    parents = ALL & ~(covered | home | reserve)
    rising = landing = 0
    cards = next_up(home) & ~covered
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # Those that may be lying on it must all fit on its twins.
        lodgers = table.children[card] & placed
        if not lodgers or count(lodgers) <= count(
            table.shared_parents[lowest(lodgers)] & parents & ~(1 << card)
        ):
            rising |= 1 << card
    cards = pinned & ~(covered & (table.face_down | reserve)) | foundation_tops(home)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        places = count(table.shared_parents[card] & parents) + (columns if has(KINGS, card) else 0)
        if places > count(table.rivals[card] & placed):
            landing |= 1 << card
    return rising, landing


@routine
def _can_stand(table: Table, pinned: int, home: int) -> bool:
    """False if some cards could rest only on one another, as a card whose parents lie on top of it would."""
    standing, before = 1 << FLOOR | KINGS & ~pinned & ~home, 0
    no_parents = _covered(table, pinned) | table.reserve & pinned | table.face_down
    while standing != before:
        before, cards = standing, ALL & ~home & ~standing
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            bases = 1 << int(table.under[card, 0]) if has(pinned, card) else table.parents[card] & ~no_parents
            standing |= int(bases & standing != 0) << card
    return ALL & ~home & ~standing == 0


@kernel
def _covered(table: Table, pinned: int) -> int:
    covered = 0
    while pinned:
        covered |= 1 << int(table.under[lowest(pinned), 0])
        pinned &= pinned - 1
    return covered
