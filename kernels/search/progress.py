"""Won, lost, stuck or still playing. These use only what the player can see.

*Progress* is turning a card, taking one from the reserve, the stock or the waste, or getting more
than `mark` cards up.
"""

from kernels.model.arena import claim_slot, make_room, plant_root, put_node, state_at, trace
from kernels.model.basis import basis
from kernels.model.bits import ALL, FLOOR, count, foundation_tops, has, lowest, next_up
from kernels.model.lines import found
from kernels.model.moves import listed, moves_from
from kernels.model.moving import moved
from kernels.model.position import in_stock, look_over, under, unlocking_cards
from kernels.model.setup import fit_unpruned
from kernels.model.state import State, pinned_cards
from kernels.proofs.standstill import outlines_are_stuck
from kernels.toolchain.compiled import kernel, routine
from yukon.engine.interface import EXHAUSTED, FOUND, HOME, LOST, PLAYING, STUCK, UNDECIDED, WON

_FIRST_NODES = 2048
_MOST_NODES = 32_768


@kernel
def status_of(mark: int) -> int:
    state = fit_unpruned()
    if state.home == ALL:
        return WON
    if not moves_from(state):
        return LOST
    if in_stock(state):
        return PLAYING
    mark = min(mark, 51)
    if not basis.cells and not _might_progress(state, mark):
        return STUCK
    # A safe card that came down could hold nothing but others that did.
    basis.skip_idle_returns = True
    is_stuck = outlines_are_stuck(state, mark) or find_progress(state, mark) == EXHAUSTED
    return STUCK if is_stuck else PLAYING


@routine
def find_progress(start: State, mark: int) -> int:
    """Looks, breadth first, for the fewest moves that make progress. Fills `found`."""
    size, ending = _FIRST_NODES, UNDECIDED
    while ending == UNDECIDED and size <= _MOST_NODES and make_room(size):
        ending, size = _find_within(start, mark, size), 4 * size
    return ending


@kernel
def _find_within(start: State, mark: int, size: int) -> int:
    plant_root(size, start)
    unlocking = unlocking_cards(start)
    index, seen = 0, 1
    while index < seen:
        state = state_at(index)
        for move in range(moves_from(state)):
            card, onto = listed[move, 0], listed[move, 1]
            following = moved(state, card, onto)
            put_node(seen, following, index, card, onto)
            if has(unlocking, card) or (onto == HOME and count(following.home) > mark):
                trace(seen, found)
                return FOUND
            seen += claim_slot(size, following, seen)
            if seen == size:
                return UNDECIDED
        index += 1
    return EXHAUSTED


@kernel
def _might_progress(state: State, mark: int) -> bool:
    """False only if nothing makes progress even though every card, once uncovered, stayed a parent.

    This settles at once most of the stuck positions whose cards can shuttle in thousands of ways.
    It knows nothing of cells or a stock. A whole suit cannot go up unless its Ace could.
    """
    uncovered, liftable, empty_columns = look_over(state)
    uncovered |= int(empty_columns > 0) << FLOOR
    reserve = basis.reserve & pinned_cards(state)
    most_up = fewest_up = state.home
    while True:
        before = uncovered, most_up, fewest_up
        cards = liftable | foundation_tops(fewest_up)
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            places = basis.parents[card] | int(has(basis.heads, card)) << FLOOR
            fits = places & uncovered & ~reserve != 0
            goes_up = has(next_up(most_up) & uncovered, card)
            if fits and has(fewest_up, card):
                fewest_up, uncovered = fewest_up & ~(1 << card), uncovered | 1 << card
            elif fits or goes_up:
                most_up |= int(goes_up) << card
                if has(basis.turners | reserve, card) or count(most_up) > mark:
                    return True
                uncovered |= 1 << under[card]
        if before == (uncovered, most_up, fewest_up):
            return False
