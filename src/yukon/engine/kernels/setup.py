"""Fitting a table to a position, and to an easier game."""

from yukon.engine.kernels.bits import ALL, SUITS, has, lowest
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.score import IN_PLAY, pinned_cost
from yukon.engine.records import FLOOR, RESERVE_PILE, Piles, State, Table


@routine
def set_up(table: Table, piles: Piles) -> State:
    """Pins the table to the piles, and returns their position."""
    face_down = piles.face_down
    table.face_down, table.reserve, table.turners, table.floored = face_down, 0, 0, 0
    low, high, home = 0, 0, ALL
    for pile in range(RESERVE_PILE + 1):
        beneath, seen_beneath = FLOOR, 0
        for depth in range(piles.heights[pile]):
            card, spot = int(piles.cards[pile, depth]), 0
            if pile == RESERVE_PILE:
                table.reserve |= 1 << card
            elif has(face_down, beneath):
                table.turners |= 1 << card
            else:
                spot = int(table.spot_on[card, beneath])
            table.under[card, 0] = table.dealt_on[card] = beneath
            table.dealt_under[beneath] = card
            table.floored |= int(depth == 0 and pile != RESERVE_PILE) << card
            table.cost[card, 0] = pinned_cost(table, card, depth, seen_beneath)
            low, high, home = low | (spot & 1) << card, high | (spot >> 1) << card, home & ~(1 << card)
            beneath, seen_beneath = card, seen_beneath | (1 << card) & ~face_down
    return low, high, home


@kernel
def set_up_blind(table: Table, piles: Piles) -> State:
    """The same position whichever cards are face down: a King among them does not yet count as placed."""
    low, high, home = set_up(table, piles)
    return low & ~piles.face_down, high & ~piles.face_down, home


@routine
def loosen(table: Table, loose: int) -> None:
    """Makes a table that is not yet set up that of an easier game.

    A loose card has one spot, afloat: it lies on the floor, but takes up no column.
    """
    table.loose = loose
    for card in range(52):
        if has(loose, card):
            parents = table.parents[card]
            while parents:
                table.spot_on[card, lowest(parents)] = 1
                parents &= parents - 1
            table.under[card, 1], table.spot_on[card, FLOOR], table.cost[card, 1] = FLOOR, 1, IN_PLAY
        # A loose card needs no parent, so more cards are safe to send up. But the next card down on
        # the same foundation may be needed when this one is not, and must not be shut in.
        dependants = children = table.children[card] & ~loose
        while children and not table.builds_both_ways:
            dependants |= table.dependants[lowest(children)]
            children &= children - 1
        if table.returns and card >= SUITS:
            dependants |= table.dependants[card - SUITS]
        table.dependants[card] = dependants
