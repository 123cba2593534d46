"""Won, lost, stuck or still playing. These use only what the player can see.

*Progress* is turning a card, taking one from the reserve, or getting more than `mark` cards up.
"""

from yukon.engine.kernels.bits import ALL, KINGS, count, foundation_tops, has, lowest, next_up
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.frontier import claim_slot, empty_slots, state_of
from yukon.engine.kernels.host import make_room, nodes_in, slots_in
from yukon.engine.kernels.lines import trace
from yukon.engine.kernels.moves import list_moves
from yukon.engine.kernels.position import home_cards, look_over, moved, pinned_cards
from yukon.engine.kernels.rules import learn_rules
from yukon.engine.kernels.setup import set_up_blind
from yukon.engine.kernels.standstill import outlines_are_stuck
from yukon.engine.kernels.trail import bar_trail
from yukon.engine.records import (
    EXHAUSTED,
    FLOOR,
    FOUND,
    HOME,
    LOST,
    PLAYING,
    STUCK,
    UNDECIDED,
    WON,
    State,
    Work,
)

_FIRST_NODES = 2048
_MOST_NODES = 32_768


@kernel
def status_of(work: Work, mark: int) -> int:
    state = fit_plain_basis(work)
    if home_cards(state) == ALL:
        return WON
    if not legal_moves(work, state)[0]:
        return LOST
    mark = min(mark, 51)
    if not _might_progress(work, state, mark):
        return STUCK
    # A safe card that came down could hold nothing but others that did.
    work.basis.skip_idle_returns = 1
    is_stuck = outlines_are_stuck(work, state, mark) or find_progress(work, state, mark) == EXHAUSTED
    return STUCK if is_stuck else PLAYING


@kernel
def fit_plain_basis(work: Work) -> State:
    """Makes `work.basis` that of `work.piles`, with no move pruned."""
    learn_rules(work.basis, work.question, False)
    return set_up_blind(work.basis, work.piles)


@routine
def legal_moves(work: Work, state: State) -> tuple[int, int]:
    """Fills `work.search.moves`. Returns how many there are, and how many columns are empty."""
    uncovered, liftable, empty_columns = look_over(work.basis, state, work.search.under)
    return list_moves(work.basis, work.search, state, uncovered, liftable, empty_columns), empty_columns


@routine
def find_progress(work: Work, start: State, mark: int) -> int:
    """Looks, breadth first, for the fewest moves that make progress. Fills `work.found`."""
    size, ending = _FIRST_NODES, UNDECIDED
    while ending == UNDECIDED and size <= _MOST_NODES and make_room(work, size):
        ending, size = _find_within(work, start, mark, size), 4 * size
    return ending


@kernel
def _find_within(work: Work, start: State, mark: int, size: int) -> int:
    nodes, slots = nodes_in(work.arena, size), slots_in(work.arena, size)
    basis, moves = work.basis, work.search.moves
    empty_slots(slots)
    claim_slot(nodes, slots, start, 0)
    nodes[0].low, nodes[0].high, nodes[0].home = start
    unlocking = (basis.turners | basis.reserve) & pinned_cards(start)
    first_new = bar_trail(work, nodes, slots, 1)
    index, seen = 0, first_new
    while index < seen:
        state = state_of(nodes[index])
        for move in range(legal_moves(work, state)[0]):
            card, onto = int(moves[move, 0]), int(moves[move, 1])
            following, node = moved(basis, state, card, onto), nodes[seen]
            node.low, node.high, node.home = following
            node.parent, node.card, node.onto = index, card, onto
            if has(unlocking, card) or (onto == HOME and count(home_cards(following)) > mark):
                trace(nodes, seen, work.found)
                return FOUND
            seen += claim_slot(nodes, slots, following, seen)
            if seen == size:
                return UNDECIDED
        index = max(index + 1, first_new)
    return EXHAUSTED


@kernel
def _might_progress(work: Work, state: State, mark: int) -> bool:
    """False only if nothing makes progress even though every card, once uncovered, stayed a parent.

    This settles at once most of the stuck positions whose cards can shuttle in thousands of ways.
    """
    basis, under = work.basis, work.search.under
    uncovered, liftable, empty_columns = look_over(basis, state, under)
    uncovered |= int(empty_columns > 0) << FLOOR
    reserve = basis.reserve & pinned_cards(state)
    most_up = fewest_up = home_cards(state)
    while True:
        before = uncovered, most_up, fewest_up
        cards = liftable | foundation_tops(fewest_up)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            places = basis.parents[card] | int(has(KINGS, card)) << FLOOR
            fits = places & uncovered & ~reserve != 0
            goes_up = has(next_up(most_up) & uncovered, card)
            if fits and has(fewest_up, card):
                fewest_up, uncovered = fewest_up & ~(1 << card), uncovered | 1 << card
            elif fits or goes_up:
                most_up |= int(goes_up) << card
                if has(basis.turners | reserve, card) or count(most_up) > mark:
                    return True
                uncovered |= 1 << int(under[card])
        if before == (uncovered, most_up, fewest_up):
            return False
