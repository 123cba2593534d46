"""From what fits onto what, to all that a search wants to know about a game."""

from yukon.engine.kernels.bits import ACES, KINGS, SUITS, has, lowest
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.score import AHEAD_OF_GUIDE, IN_PLAY, UPSIDE_DOWN
from yukon.engine.records import FLOOR, HOME, Array, Basis, Question


@routine
def learn_rules(basis: Basis, question: Question, prunes: bool) -> None:
    """Without `prunes`, the basis lists every legal move."""
    basis.builds_both_ways, basis.loose, basis.guide_cost = 0, 0, AHEAD_OF_GUIDE
    for card in range(52):
        basis.parents[card] = question.parents[card]
        basis.builds_both_ways |= basis.parents[card] & ((1 << card) - 1) != 0
        basis.children[card] = basis.guide[card] = 0
    for card in range(52):
        _number_spots(basis, card)
    for card in range(52):
        rivals = KINGS if has(KINGS, card) else _union(basis.children, basis.parents[card])
        basis.rivals[card] = 1 << card | (0 if basis.builds_both_ways else rivals)
        basis.shared_parents[card] = _union(basis.parents, basis.rivals[card])
        basis.dependants[card] = _dependants(basis, card)
    _allow_pruning(basis, question, prunes)


@kernel
def _allow_pruning(basis: Basis, question: Question, prunes: bool) -> None:
    """Turns on the rules that were asked for, as far as the game is what they assume."""
    basis.force_safe_moves = question.force_safe_moves if prunes else 0
    basis.skip_idle_returns = question.skip_idle_returns if prunes else 0
    # Here a card can come down only onto the next one up, and all that it could then hold is
    # already home. So returns are idle, and a search without them decides the same.
    by_suit = _builds_by_suit(basis)
    basis.returns = 0 if by_suit and basis.skip_idle_returns else question.returns
    is_relaxable = by_suit if basis.builds_both_ways else _builds_down_in_groups(basis)
    basis.use_optimist, basis.count_places = question.use_optimist * is_relaxable, question.count_places
    basis.refute_easier_games = question.refute_easier_games * is_relaxable
    # Outlines assume nothing. But where a card's parents are no twins, they say too little to be worth it.
    basis.learn_dead_ends = 0 if basis.builds_both_ways else question.learn_dead_ends


@kernel
def _builds_by_suit(basis: Basis) -> bool:
    """Whether each card goes only onto its neighbours in its suit. A King and an Ace are none."""
    strays = 0
    for card in range(52):
        strays |= basis.parents[card] & ~(1 << card << SUITS | 1 << card >> SUITS)
    return strays == 0


@kernel
def _builds_down_in_groups(basis: Basis) -> bool:
    """Whether each card goes only onto the next rank up, and its rivals have the same rivals as it."""
    strays = 0
    for card in range(52):
        strays |= basis.parents[card] & ~(ACES << (card - card % SUITS + SUITS))
        strays |= _union(basis.rivals, basis.rivals[card]) ^ basis.rivals[card]
    return strays == 0


@kernel
def _number_spots(basis: Basis, card: int) -> None:
    for place in range(HOME + 1):
        basis.spot_on[card, place] = 0
    basis.cost[card, 0] = 0
    places, spot = basis.parents[card] | int(has(KINGS, card)) << FLOOR, 0
    while places:
        place, spot = lowest(places), spot + 1
        places &= places - 1
        basis.under[card, spot], basis.spot_on[card, place] = place, spot
        basis.cost[card, spot] = IN_PLAY + (UPSIDE_DOWN if place < card else 0)
        if place != FLOOR:
            basis.children[place] |= 1 << card


@kernel
def _dependants(basis: Basis, card: int) -> int:
    found, fresh = 0, 1 << card
    while fresh:
        fresh = (_union(basis.children, fresh) | fresh >> SUITS) & ~found
        found |= fresh
    return found & ~(1 << card)


@kernel
def _union(masks: Array, cards: int) -> int:
    union = 0
    while cards:
        union |= masks[lowest(cards)]
        cards &= cards - 1
    return union
