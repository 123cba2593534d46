"""From what fits onto what, to all that a search wants to know about a game."""

from yukon.engine.kernels.bits import CLUBS, KINGS, SUITS, has, lowest
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.score import AHEAD_OF_GUIDE, IN_PLAY, UPSIDE_DOWN
from yukon.engine.records import FLOOR, HOME, Array, Question, Table


@routine
def learn_rules(table: Table, question: Question, prunes: bool) -> None:
    """Without `prunes`, the table lists every legal move."""
    both_ways, by_suit = False, True
    for card in range(52):
        parents = table.parents[card] = question.parents[card]
        both_ways |= parents & ((1 << card) - 1) != 0
        by_suit &= parents & ~(CLUBS << (card % SUITS)) == 0
        table.children[card] = table.guide[card] = 0
    table.builds_both_ways, table.loose, table.guide_cost = both_ways, 0, AHEAD_OF_GUIDE
    table.force_safe_moves = question.force_safe_moves if prunes else 0
    table.skip_idle_returns = question.skip_idle_returns if prunes else 0
    table.use_optimist, table.count_places = question.use_optimist, question.count_places
    # Building by suit, a card can come down only onto the next one up, and all that it could then
    # hold is already home. So returns are idle there, and a search without them decides the same.
    table.returns = 0 if by_suit and table.skip_idle_returns else question.returns
    for card in range(52):
        _number_spots(table, card)
    for card in range(52):
        table.rivals[card] = 1 << card if both_ways else _union(table.children, table.parents[card]) or KINGS
        table.shared_parents[card] = _union(table.parents, table.rivals[card])
        table.dependants[card] = _dependants(table, card)


@kernel
def _number_spots(table: Table, card: int) -> None:
    for place in range(HOME + 1):
        table.spot_on[card, place] = 0
    table.cost[card, 0] = 0
    places, spot = table.parents[card] | int(has(KINGS, card)) << FLOOR, 0
    while places:
        place, spot = lowest(places), spot + 1
        places &= places - 1
        table.under[card, spot], table.spot_on[card, place] = place, spot
        table.cost[card, spot] = IN_PLAY + (UPSIDE_DOWN if place < card else 0)
        if place != FLOOR:
            table.children[place] |= 1 << card


@kernel
def _dependants(table: Table, card: int) -> int:
    found, fresh = 0, 1 << card
    while fresh:
        fresh = _union(table.children, fresh) & ~found
        found |= fresh
    return found & ~(1 << card)


@kernel
def _union(masks: Array, cards: int) -> int:
    union = 0
    while cards:
        union |= masks[lowest(cards)]
        cards &= cards - 1
    return union
