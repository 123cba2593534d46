"""From a game's options, to all that a search wants to know about it."""

from kernels.model.assumptions import allow_pruning
from kernels.model.basis import rules
from kernels.model.bits import ALL, ASIDE, CLUBS, FLOOR, KINGS, SUITS, count, has, lowest, union_of
from kernels.model.host import question
from kernels.model.piles import start_piles
from kernels.model.score import AHEAD_OF_GUIDE, cost_on
from kernels.model.state import NARROW_SPOTS
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.interface import HOME, STOCK_PILE
from yukon.engine.records import Int

_FOUNDATION_MOVES = 8


class Learned:
    options: Int
    """All that `rules` depends on but the parents, as one number."""


learned = scratch(Learned)


@routine
def learn_rules() -> None:
    """Fills `rules`. Most questions are about the same game as the last."""
    game, has_stock = question.game, start_piles.heights[STOCK_PILE] > 0
    flags = game.has_open_spaces | game.has_waste << 1 | game.wants_suits << 2 | has_stock << 3
    options = (flags << 8 | game.cells) << 8 | game.columns
    is_known = learned.options == options
    for card in range(52):
        is_known &= rules.parents[card] == game.parents[card]
    if not is_known:
        learned.options = options
        _learn_game(has_stock)
    allow_pruning(has_stock and not game.has_waste)


@kernel
def _learn_game(has_stock: bool) -> None:
    game = question.game
    rules.columns, rules.cells, rules.heads = game.columns, game.cells, ALL if game.has_open_spaces else KINGS
    rules.has_waste, rules.wants_suits = game.has_waste, game.wants_suits
    rules.builds_both_ways, rules.guide_cost = False, AHEAD_OF_GUIDE
    floors = ((1 << (game.columns if has_stock and not game.has_waste else 1)) - 1) << FLOOR
    most_places = NARROW_SPOTS - 1
    for card in range(52):
        parents = rules.parents[card] = game.parents[card]
        rules.places[card] = (
            parents | (floors if has(rules.heads, card) else 0) | int(game.cells > 0) << ASIDE
        )
        rules.builds_both_ways |= parents & ((1 << card) - 1) != 0
        rules.children[card], most_places = 0, max(most_places, count(rules.places[card]))
    rules.is_wide, rules.most_moves = (
        has_stock or most_places >= NARROW_SPOTS,
        52 * most_places + _FOUNDATION_MOVES,
    )
    for card in range(52):
        _number_spots(card)
    for card in range(52):
        rivals = KINGS if has(KINGS, card) else union_of(rules.children, rules.parents[card])
        rules.rivals[card] = 1 << card | (0 if rules.builds_both_ways else rivals)
        rules.shared_parents[card] = union_of(rules.parents, rules.rivals[card])
        rules.dependants[card] = _dependants(card)


@kernel
def _number_spots(card: int) -> None:
    """A cell is the first."""
    legal, spot = rules.places[card], 0
    rules.spot_on[card, HOME] = rules.cost[0, card] = 0
    for places in (legal & 1 << ASIDE, legal & ~(1 << ASIDE), ~(legal | 1 << card | 1 << HOME)):
        while places:
            place, spot = lowest(places), spot + 1
            places &= places - 1
            rules.place_in[spot, card], rules.spot_on[card, place] = place, spot
            rules.cost[spot, card] = cost_on(card, place)
            if has(rules.parents[card], place):
                rules.children[place] |= 1 << card


@kernel
def _dependants(card: int) -> int:
    found, fresh = 0, 1 << card
    while fresh:
        fresh = (union_of(rules.children, fresh) | fresh >> SUITS) & ~found
        found |= fresh
    return found & ~(CLUBS << (card % SUITS) if rules.wants_suits else 1 << card)
