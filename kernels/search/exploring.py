"""A way on from a position whose cards can be shuffled in too many ways to list."""

from ctypes import c_int32

from kernels.model.arena import make_room, put_node, state_at, trace
from kernels.model.basis import basis
from kernels.model.bits import count, has
from kernels.model.chance import hash_of
from kernels.model.host import is_called_off
from kernels.model.lines import found
from kernels.model.moves import listed, moves_from
from kernels.model.moving import moved
from kernels.model.position import unlocking_cards
from kernels.model.state import State, pinned_cards
from kernels.search.frontier import dequeue, enqueue, frontier, is_new, open_frontier
from kernels.toolchain.compiled import routine
from kernels.toolchain.places import scratch_array
from yukon.engine.interface import NONE

_NODES = 1 << 18
_OUTLINES = 1 << 13

_visits = scratch_array(c_int32, _OUTLINES)


@routine
def explore(start: State, mark: int) -> bool:
    """Fills `found` with a way to make progress, if it finds one.

    It prefers positions whose outline it has seldom seen, so that no one outline's shuffles use it up.
    """
    if not make_room(_NODES):
        return False
    for outline in range(_OUTLINES):
        _visits[outline] = 0
    open_frontier(_NODES, start, 0)
    unlocking = unlocking_cards(start)
    while frontier.node_count + basis.most_moves < _NODES and not is_called_off():
        index = dequeue()[0]
        if index == NONE:
            break
        state = state_at(index)
        for move in range(moves_from(state)):
            card, onto = listed[move, 0], listed[move, 1]
            following, child = moved(state, card, onto), frontier.node_count
            if is_new(following):
                outline = hash_of((pinned_cards(following), 0, following.home)) & (_OUTLINES - 1)
                _visits[outline] += 1
                put_node(child, following, index, card, onto)
                enqueue(_visits[outline])
                if has(unlocking, card) or count(following.home) > mark:
                    return trace(child, found)
    return False
