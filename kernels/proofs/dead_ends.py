"""The dead ends learned so far, in a tree that finds those that an outline lies in.

A *dead end* is every outline that has some `Facts`, and whose fixed cards are up in one of some *patterns*.
Each dead end is also a node of the tree. Those below it are sorted by what they say of its pivot card, and
it knows the facts that they all share, so that most of the tree is never visited.
"""

from ctypes import c_int32, c_int64
from typing import Annotated

from kernels.model.bits import has, lowest
from kernels.proofs.outlines import Facts, news_in
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch, scratch_array
from yukon.engine.interface import NONE
from yukon.engine.records import Array, Int, Mask

_SILENT, _PINNED, _UNPINNED = range(3)


_MOST_DEAD_ENDS = 1 << 16
_MOST_PATTERNS = 1 << 18


class DeadEnd:
    all_pinned: Mask
    all_unpinned: Mask
    """What this dead end shares with all below it."""
    pinned: Mask
    unpinned: Mask
    fixed: Mask
    below: Annotated[Array, c_int32, 3]
    first_pattern: Annotated[int, c_int32]
    pattern_count: Annotated[int, c_int32]
    pivot: Annotated[int, c_int32]


class DeadEnds:
    count: Int
    pattern_count: Int
    nodes: Annotated[Array, DeadEnd, _MOST_DEAD_ENDS]
    patterns: Annotated[Array, c_int64, _MOST_PATTERNS]


dead_ends = scratch(DeadEnds)
_waiting = scratch_array(c_int32, _MOST_DEAD_ENDS + 1)


@kernel
def facts_of(dead_end: DeadEnd) -> Facts:
    return Facts(dead_end.pinned, dead_end.unpinned, dead_end.fixed)


@kernel
def lies_in(dead_end: DeadEnd, pinned: int, home: int) -> bool:
    if dead_end.pinned & ~pinned or dead_end.unpinned & pinned:
        return False
    index, end = dead_end.first_pattern, dead_end.first_pattern + dead_end.pattern_count
    while index < end and dead_ends.patterns[index] != home & dead_end.fixed:
        index += 1
    return index < end


@routine
def find_dead_end(pinned: int, home: int, known: Facts) -> int:
    """Of the dead ends that an outline lies in, the one that adds least to the known facts; or NONE."""
    best, least, waiting = NONE, 1 << 10, int(dead_ends.count > 0)
    _waiting[0] = 0
    while waiting and least:
        waiting -= 1
        index = _waiting[waiting]
        node = dead_ends.nodes[index]
        if node.all_pinned & ~pinned or node.all_unpinned & pinned:
            continue
        if lies_in(node, pinned, home) and news_in(facts_of(node), known) < least:
            best, least = index, news_in(facts_of(node), known)
        for branch in (_SILENT, _PINNED if has(pinned, node.pivot) else _UNPINNED):
            _waiting[waiting] = node.below[branch]
            waiting += node.below[branch] != 0
    return best


@kernel
def has_room(patterns: int) -> bool:
    return dead_ends.count < _MOST_DEAD_ENDS and dead_ends.pattern_count + patterns <= _MOST_PATTERNS


@routine
def add_dead_end(facts: Facts, patterns: int) -> None:
    """Its patterns are the last so many of the store's."""
    new = dead_ends.nodes[dead_ends.count]
    new.pinned, new.unpinned, new.fixed = facts
    new.all_pinned, new.all_unpinned, new.pivot = new.pinned, new.unpinned, 0
    new.first_pattern, new.pattern_count = dead_ends.pattern_count - patterns, patterns
    new.below[_SILENT] = new.below[_PINNED] = new.below[_UNPINNED] = 0
    index = 0
    while index != dead_ends.count:
        node = dead_ends.nodes[index]
        if not node.below[_SILENT] | node.below[_PINNED] | node.below[_UNPINNED]:
            differing = (node.unpinned ^ new.unpinned) or (node.pinned ^ new.pinned) or 1
            node.pivot = lowest(differing)
        node.all_pinned &= new.pinned
        node.all_unpinned &= new.unpinned
        branch = _PINNED * has(new.pinned, node.pivot) + _UNPINNED * has(new.unpinned, node.pivot)
        node.below[branch] = node.below[branch] or dead_ends.count
        index = node.below[branch]
    dead_ends.count += 1
