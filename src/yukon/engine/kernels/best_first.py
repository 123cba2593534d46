"""The search: take the most promising position, drop it if it is hopeless, else add all that follow."""

from yukon.engine.kernels.bits import ALL, has
from yukon.engine.kernels.compiled import kernel
from yukon.engine.kernels.frontier import claim_slot, clear, dequeue, enqueue, hash_of, state_of
from yukon.engine.kernels.moves import list_moves
from yukon.engine.kernels.optimist import may_win
from yukon.engine.kernels.position import home_cards, look_over, moved, pinned_cards
from yukon.engine.kernels.score import score_change, score_of
from yukon.engine.records import (
    EXHAUSTED,
    FOUND,
    FULL,
    HOME,
    MEMO_BITS,
    MOST_MOVES,
    NONE,
    UNDECIDED,
    Array,
    Basis,
    Search,
    State,
)

_TRIES_AT_ROOT = 200
_TRIES = 6


@kernel
def begin(basis: Basis, search: Search, nodes: Array, slots: Array, state: State, stop_at_turn: bool) -> None:
    clear(search, slots)
    search.turners = basis.turners & pinned_cards(state) if stop_at_turn else 0
    claim_slot(nodes, slots, state, 0)
    root = enqueue(search, nodes, state, score_of(basis, state))
    root.parent, root.needs_test = NONE, True
    if home_cards(state) == ALL:
        search.goal_node = 0


@kernel
def run(basis: Basis, search: Search, nodes: Array, slots: Array, until: int) -> int:
    """Goes on until the search ends, needs more memory, or has looked at `until` positions in all."""
    while search.goal_node == NONE:
        if search.positions >= until:
            return UNDECIDED
        if search.node_count + MOST_MOVES > len(nodes):
            return FULL
        index, score = dequeue(search, nodes)
        if index == NONE:
            return EXHAUSTED
        search.positions += 1
        state = state_of(nodes[index])
        if search.turners & ~pinned_cards(state):
            search.goal_node = index
            break
        uncovered, liftable, empty_columns = look_over(basis, state, search.under)
        moves = list_moves(basis, search, state, uncovered, liftable, empty_columns)
        # With one move to make, the test can as well wait for the next position.
        if moves > 1 and nodes[index].needs_test and basis.use_optimist and not search.turners:
            if _is_hopeless(basis, search, state, liftable, _TRIES if index else _TRIES_AT_ROOT):
                continue
            nodes[index].needs_test = False
        for move in range(moves):
            card, onto = int(search.moves[move, 0]), int(search.moves[move, 1])
            _add_child(basis, search, nodes, slots, index, score, card, onto)
    return FOUND


@kernel
def _is_hopeless(basis: Basis, search: Search, state: State, liftable: int, tries: int) -> bool:
    pinned, home = pinned_cards(state), home_cards(state)
    # The optimist sees only these two sets, except where cards build both ways.
    memo = search.memos[hash_of((pinned, 0, home)) & ((1 << MEMO_BITS) - 1)]
    if (
        basis.builds_both_ways
        or memo.pinned != pinned
        or memo.home != home
        or memo.run_number != search.run_number
    ):
        memo.pinned, memo.home, memo.run_number = pinned, home, search.run_number
        memo.is_hopeless = not may_win(basis, search, state, ~liftable, tries)
    return bool(memo.is_hopeless)


@kernel
def _add_child(
    basis: Basis, search: Search, nodes: Array, slots: Array, parent: int, score: int, card: int, onto: int
) -> None:
    state = state_of(nodes[parent])
    following = moved(basis, state, card, onto)
    if not claim_slot(nodes, slots, following, search.node_count):
        return
    unpins = has(pinned_cards(state), card)
    if home_cards(following) == ALL:
        search.goal_node = search.node_count
    node = enqueue(search, nodes, following, score + score_change(basis, state, card, onto))
    node.parent, node.card, node.onto = parent, card, onto
    # A move that can be taken back changes nothing that is worth a new test.
    is_final = unpins or basis.builds_both_ways != 0 or (onto == HOME and not basis.returns)
    node.needs_test = nodes[parent].needs_test or is_final
