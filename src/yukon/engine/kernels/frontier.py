"""The positions seen so far: a hash index to find them, and buckets by score to take them in turn."""

from yukon.engine.kernels.compiled import kernel
from yukon.engine.records import NONE, SCORES, Array, Node, Search, State

_INDEX_BITS = (1 << 32) - 1
_GREEDY_POSITIONS = 100


@kernel
def state_of(node: Node) -> State:
    return node.low, node.high, node.home


@kernel
def empty_slots(slots: Array) -> None:
    for slot in range(len(slots)):
        slots[slot] = 0


@kernel
def clear(search: Search, slots: Array) -> None:
    empty_slots(slots)
    for score in range(search.best_score, search.worst_score + 1):
        search.buckets[score] = NONE
    search.node_count = search.positions = 0
    search.run_number += 1
    search.best_score, search.worst_score, search.goal_node = SCORES - 1, 0, NONE


@kernel
def hash_of(state: State) -> int:
    low, high, home = state
    mixed = low * 0x2545F4914F6CDD1D
    mixed = (mixed ^ (mixed >> 29) ^ high) * 0x5851F42D4C957F2D
    mixed = (mixed ^ (mixed >> 31) ^ home) * 0x27BB2EE687B0B0FD
    return mixed ^ ((mixed >> 32) & _INDEX_BITS)


@kernel
def claim_slot(nodes: Array, slots: Array, state: State, index: int) -> bool:
    """Files a state under a node's index, unless it is there already.

    A slot holds half of the hash, which spares most visits to the node, and the index plus one.
    Only the whole state makes a match.
    """
    mixed = hash_of(state)
    tag, wrap = mixed & ~_INDEX_BITS, len(slots) - 1
    slot = mixed & wrap
    while slots[slot]:
        if slots[slot] & ~_INDEX_BITS == tag and state_of(nodes[(slots[slot] & _INDEX_BITS) - 1]) == state:
            return False
        slot = (slot + 1) & wrap
    slots[slot] = tag | (index + 1)
    return True


@kernel
def enqueue(search: Search, nodes: Array, state: State, score: int) -> Node:
    score = max(0, min(score, SCORES - 1))
    node: Node = nodes[search.node_count]
    node.low, node.high, node.home = state
    node.next_in_bucket = search.buckets[score]
    search.buckets[score] = search.node_count
    search.node_count += 1
    search.best_score = min(search.best_score, score)
    search.worst_score = max(search.worst_score, score)
    return node


@kernel
def draw(search: Search, bound: int) -> int:
    """A repeatable random number below `bound`."""
    search.random = search.random * 0x5851F42D4C957F2D + 0x14057B7EF767814F
    return (((search.random >> 33) & 0x7FFFFFFF) * bound) >> 31


@kernel
def take_best(search: Search, nodes: Array) -> tuple[int, int]:
    """The index and score of the node with the lowest; NONE when none waits."""
    score = _best_score(search)
    return (NONE, 0) if score == NONE else _take(search, nodes, score)


@kernel
def dequeue(search: Search, nodes: Array) -> tuple[int, int]:
    """The same, but a good score can hide millions of lost positions, so every second pick is a lottery."""
    score = _best_score(search)
    if score == NONE:
        return NONE, 0
    if search.positions > _GREEDY_POSITIONS and search.positions & 1:
        while search.buckets[search.worst_score] == NONE:
            search.worst_score -= 1
        score += draw(search, search.worst_score - score + 1)
        while search.buckets[score] == NONE:
            score += 1
    return _take(search, nodes, score)


@kernel
def _best_score(search: Search) -> int:
    while search.best_score <= search.worst_score and search.buckets[search.best_score] == NONE:
        search.best_score += 1
    return search.best_score if search.best_score <= search.worst_score else NONE


@kernel
def _take(search: Search, nodes: Array, score: int) -> tuple[int, int]:
    index = int(search.buckets[score])
    search.buckets[score] = nodes[index].next_in_bucket
    return index, score
