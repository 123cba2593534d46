"""What each pruning rule assumes. It is on only where the game is known to be so."""

from kernels.model.basis import rules
from kernels.model.bits import ACES, ALL, KINGS, SUITS, has, union_of
from kernels.model.host import question
from kernels.toolchain.compiled import kernel
from yukon.engine.interface import SWITCHES

(_FORCE_SAFE, _FORCE_LONE, _SKIP_IDLE, _OPTIMIST, _COUNT_PLACES, _DEAD_ENDS, _EASIER_GAMES, _CHECK_SUITS) = (
    range(len(SWITCHES))
)


@kernel
def allow_pruning(deals_onto_columns: bool) -> None:
    """Turns on in `rules` those that were asked for, as far as the game allows."""
    asked, by_suit = ~question.pruning.switched_off, _builds_by_suit()
    has_one_parent = by_suit and not rules.builds_both_ways
    has_open_spaces, has_cells = rules.heads != KINGS, rules.cells > 0

    # These two wait for the stock by themselves: see `safe_cards`.
    rules.force_safe_moves, rules.skip_idle_returns = has(asked, _FORCE_SAFE), has(asked, _SKIP_IDLE)
    # Here a card can come down only onto the next one up, or else can hold only lower ones. All that it could
    # then hold is already home. So returns are idle, and a search without them decides the same.
    are_returns_idle = (has_one_parent or (by_suit and not has_open_spaces)) and not deals_onto_columns
    rules.returns = question.returns and not (are_returns_idle and rules.skip_idle_returns)
    # A covered parent could not go to a cell, nor be dealt onto.
    rules.force_lone_moves = (
        has(asked, _FORCE_LONE) and has_one_parent and not (has_cells or deals_onto_columns)
    )

    is_relaxable = not has_cells and (by_suit if rules.builds_both_ways else _builds_down_in_groups())
    rules.use_optimist = has(asked, _OPTIMIST) and is_relaxable and (has_one_parent or not rules.wants_suits)
    rules.count_places = has(asked, _COUNT_PLACES)
    # Loose cards make no suit, and a card that is dealt onto one would be in no column.
    rules.refute_easier_games = (
        has(asked, _EASIER_GAMES) and is_relaxable and not (rules.wants_suits or deals_onto_columns)
    )

    rules.has_outlines = not (has_cells or has_open_spaces or rules.wants_suits)
    # Where a card's parents are no twins, outlines say too little to be worth it.
    rules.learn_dead_ends = has(asked, _DEAD_ENDS) and rules.has_outlines and not rules.builds_both_ways
    rules.check_suits = has(asked, _CHECK_SUITS) and rules.wants_suits


@kernel
def _builds_by_suit() -> bool:
    """Whether each card goes onto the next of its suit, and otherwise only onto the one before."""
    strays = 0
    for card in range(52):
        strays |= rules.parents[card] & ~(1 << card >> SUITS) ^ 1 << card << SUITS & ALL
    return strays == 0


@kernel
def _builds_down_in_groups() -> bool:
    """Whether each card goes only onto the next rank up, and its rivals have the same rivals as it."""
    strays = 0
    for card in range(52):
        strays |= rules.parents[card] & ~(ACES << (card - card % SUITS + SUITS))
        strays |= union_of(rules.rivals, rules.rivals[card]) ^ rules.rivals[card]
    return strays == 0
