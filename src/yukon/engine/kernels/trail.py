"""The positions that the player has been in, which no hint leads back to.

Unpinning a card cannot be taken back, so only those since the last such move can come again.
"""

from yukon.engine.kernels.compiled import copy_record, kernel, routine
from yukon.engine.kernels.frontier import claim_slot, state_of
from yukon.engine.kernels.piles import shift
from yukon.engine.kernels.position import pinned_cards
from yukon.engine.kernels.setup import set_up_blind
from yukon.engine.records import LONGEST_TRAIL, Array, State, Work


@routine
def lay_trail(work: Work, length: int) -> None:
    """Notes the positions before the one that so many of the question's moves lead to."""
    piles, moves = work.spare_piles, work.question.played.moves
    copy_record(work.question.start, piles)
    copy_record(work.rules, work.basis)
    state, laid = set_up_blind(work.basis, piles), 0
    for step in range(length):
        node = work.trail[laid % LONGEST_TRAIL]
        node.low, node.high, node.home = state
        shift(piles, int(moves[step, 0]), int(moves[step, 1]))
        following = set_up_blind(work.basis, piles)
        state, laid = following, laid + 1 if pinned_cards(following) == pinned_cards(state) else 0
    work.trail_length = min(laid, LONGEST_TRAIL)


@kernel
def is_on_trail(work: Work, state: State) -> bool:
    index = 0
    while index < work.trail_length and state_of(work.trail[index]) != state:
        index += 1
    return index < work.trail_length


@routine
def bar_trail(work: Work, nodes: Array, slots: Array, seen: int) -> int:
    """Files the trail after the `seen` nodes of a search, which then avoids it. Returns the new count."""
    for index in range(work.trail_length):
        if claim_slot(nodes, slots, state_of(work.trail[index]), seen):
            nodes[seen].low, nodes[seen].high, nodes[seen].home = state_of(work.trail[index])
            seen += 1
    return seen
