"""From what fits onto what, to all that a search wants to know about a game."""

from kernels.model.basis import rules
from kernels.model.bits import ACES, FLOOR, KINGS, SUITS, has, lowest
from kernels.model.host import question
from kernels.model.score import AHEAD_OF_GUIDE, IN_PLAY, UPSIDE_DOWN
from kernels.toolchain.compiled import kernel, routine
from yukon.engine.interface import HOME, SWITCHES
from yukon.engine.records import Array

_FORCE_SAFE, _SKIP_IDLE, _OPTIMIST, _COUNT_PLACES, _DEAD_ENDS, _EASIER_GAMES = range(len(SWITCHES))


@routine
def learn_rules() -> None:
    """Fills `rules`. Most questions are about the same game as the last."""
    is_known = rules.guide_cost != 0
    for card in range(52):
        is_known &= rules.parents[card] == question.parents[card]
    if not is_known:
        _learn_building()
    _allow_pruning(~question.pruning.switched_off)


@kernel
def _learn_building() -> None:
    rules.builds_both_ways, rules.guide_cost = False, AHEAD_OF_GUIDE
    for card in range(52):
        rules.parents[card], rules.children[card] = question.parents[card], 0
        rules.builds_both_ways |= rules.parents[card] & ((1 << card) - 1) != 0
    for card in range(52):
        _number_spots(card)
    for card in range(52):
        rivals = KINGS if has(KINGS, card) else _union(rules.children, rules.parents[card])
        rules.rivals[card] = 1 << card | (0 if rules.builds_both_ways else rivals)
        rules.shared_parents[card] = _union(rules.parents, rules.rivals[card])
        rules.dependants[card] = _dependants(card)


@kernel
def _allow_pruning(asked: int) -> None:
    """Turns on the rules that were asked for, as far as the game is what they assume."""
    rules.force_safe_moves, rules.skip_idle_returns = has(asked, _FORCE_SAFE), has(asked, _SKIP_IDLE)
    # Here a card can come down only onto the next one up, and all that it could then hold is
    # already home. So returns are idle, and a search without them decides the same.
    by_suit = _builds_by_suit()
    rules.returns = question.returns and not (by_suit and rules.skip_idle_returns)
    is_relaxable = by_suit if rules.builds_both_ways else _builds_down_in_groups()
    rules.use_optimist, rules.count_places = is_relaxable and has(asked, _OPTIMIST), has(asked, _COUNT_PLACES)
    rules.refute_easier_games = is_relaxable and has(asked, _EASIER_GAMES)
    # Outlines assume nothing. But where a card's parents are no twins, they say too little to be worth it.
    rules.learn_dead_ends = has(asked, _DEAD_ENDS) and not rules.builds_both_ways


@kernel
def _builds_by_suit() -> bool:
    """Whether each card goes only onto its neighbours in its suit. A King and an Ace are none."""
    strays = 0
    for card in range(52):
        strays |= rules.parents[card] & ~(1 << card << SUITS | 1 << card >> SUITS)
    return strays == 0


@kernel
def _builds_down_in_groups() -> bool:
    """Whether each card goes only onto the next rank up, and its rivals have the same rivals as it."""
    strays = 0
    for card in range(52):
        strays |= rules.parents[card] & ~(ACES << (card - card % SUITS + SUITS))
        strays |= _union(rules.rivals, rules.rivals[card]) ^ rules.rivals[card]
    return strays == 0


@kernel
def _number_spots(card: int) -> None:
    for place in range(HOME + 1):
        rules.spot_on[card, place] = 0
    rules.cost[card, 0] = 0
    places, spot = rules.parents[card] | int(has(KINGS, card)) << FLOOR, 0
    while places:
        place, spot = lowest(places), spot + 1
        places &= places - 1
        rules.under[card, spot], rules.spot_on[card, place] = place, spot
        rules.cost[card, spot] = IN_PLAY + (UPSIDE_DOWN if place < card else 0)
        if place != FLOOR:
            rules.children[place] |= 1 << card


@kernel
def _dependants(card: int) -> int:
    found, fresh = 0, 1 << card
    while fresh:
        fresh = (_union(rules.children, fresh) | fresh >> SUITS) & ~found
        found |= fresh
    return found & ~(1 << card)


@kernel
def _union(masks: Array, cards: int) -> int:
    union = 0
    while cards:
        union |= masks[lowest(cards)]
        cards &= cards - 1
    return union
