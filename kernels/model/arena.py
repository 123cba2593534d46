"""The positions that a search has seen: so many nodes, and after them the slots of a hash index.

They lie after all the scratch, in memory that grows as it is needed. One search has them at a time.
"""

from ctypes import c_int32, c_int64
from typing import Annotated

from kernels.model.host import answer
from kernels.model.state import KeptState, State, hash_of_state, keep_state, load_state, narrow_state
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.machine import grow_memory, memory_pages, trap
from kernels.toolchain.places import arena_array, arena_start, scratch
from yukon.engine.interface import LONGEST_LINE, NONE, PAGE_BYTES, Line
from yukon.engine.records import Array, Byte, Flag, Int, offset_of, size_of


class Node:
    parent: Annotated[int, c_int32]
    next_in_bucket: Annotated[int, c_int32]
    card: Byte
    onto: Byte
    needs_test: Flag
    """Whether the optimist has yet to see these pinned cards."""
    state: KeptState
    """In a narrow game, the next node begins after its first three words."""


class Arena:
    is_wide: Flag
    node_bytes: Int
    most_nodes: Int


arena = scratch(Arena)

_WIDE_BYTES, _NARROW_BYTES = size_of(Node), offset_of(Node, "state") + offset_of(KeptState, "bit2")
_SLOTS_A_NODE = 2
_SLOT_BYTES = 8 * _SLOTS_A_NODE
_INDEX_BITS = (1 << 32) - 1
_nodes_at, _slots_at = arena_array(Node), arena_array(c_int64)


@kernel
def open_arena() -> None:
    """This comes before any scratch is touched, as that needs memory too."""
    if not _reach(arena_start()):
        trap(0)


@kernel
def shape_arena(memory_bytes: int, is_wide: bool) -> None:
    arena.is_wide, arena.node_bytes = is_wide, _WIDE_BYTES if is_wide else _NARROW_BYTES
    arena.most_nodes = memory_bytes // (arena.node_bytes + _SLOT_BYTES)


@routine
def make_room(size: int) -> bool:
    """Whether there is now room for so many nodes. Those that are there stay."""
    return size <= arena.most_nodes and _reach(arena_start() + size * (arena.node_bytes + _SLOT_BYTES))


@kernel
def _reach(address: int) -> bool:
    missing = address // PAGE_BYTES + 1 - memory_pages(0)
    is_refused = missing > 0 and grow_memory(missing) < 0
    answer.lacked_memory |= is_refused
    answer.memory_bytes = memory_pages(0) * PAGE_BYTES
    return not is_refused


@kernel
def node_at(index: int) -> Node:
    node: Node = _nodes_at(arena_start() + index * arena.node_bytes)[0]
    return node


@kernel
def state_at(index: int) -> State:
    kept = node_at(index).state
    return load_state(kept) if arena.is_wide else narrow_state(kept.home, kept.bit0, kept.bit1)


@kernel
def put_node(index: int, state: State, parent: int, card: int, onto: int) -> None:
    node = node_at(index)
    if arena.is_wide:
        keep_state(node.state, state)
    else:
        node.state.home, node.state.bit0, node.state.bit1 = state.home, state.bit0, state.bit1
    node.parent, node.card, node.onto = parent, card, onto


@kernel
def _slots(size: int) -> Array:
    return _slots_at(arena_start() + size * arena.node_bytes)


@kernel
def empty_slots(size: int) -> None:
    slots = _slots(size)
    for slot in range(size * _SLOTS_A_NODE):
        slots[slot] = 0


@routine
def claim_slot(size: int, state: State, index: int) -> bool:
    """Files a state under a node's index, unless it is there already."""
    return claim_slot_inline(size, state, index)


@kernel
def claim_slot_inline(size: int, state: State, index: int) -> bool:
    """The same, for the search's own loop.

    A slot holds half of the hash, which spares most visits to the node, and the index plus one.
    Only the whole state makes a match.
    """
    slots, mixed = _slots(size), hash_of_state(state)
    tag, wrap = mixed & ~_INDEX_BITS, size * _SLOTS_A_NODE - 1
    slot = mixed & wrap
    while slots[slot]:
        if slots[slot] & ~_INDEX_BITS == tag and state_at((slots[slot] & _INDEX_BITS) - 1) == state:
            return False
        slot = (slot + 1) & wrap
    slots[slot] = tag | (index + 1)
    return True


@routine
def plant_root(size: int, state: State) -> None:
    """Forgets every node but a first."""
    empty_slots(size)
    claim_slot(size, state, 0)
    put_node(0, state, NONE, NONE, NONE)


@routine
def trace(goal: int, line: Line) -> bool:
    """Writes the moves that lead to a node, and says whether `line` had room for them."""
    length, index = 0, goal
    while index:
        length, index = length + 1, node_at(index).parent
    if length > LONGEST_LINE:
        return False
    line.length, index = length, goal
    for step in range(length - 1, -1, -1):
        node = node_at(index)
        line.moves[step, 0], line.moves[step, 1], index = node.card, node.onto, node.parent
    return True
