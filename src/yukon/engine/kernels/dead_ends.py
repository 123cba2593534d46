"""The dead ends learned so far, in a tree that finds those that an outline lies in.

A *dead end* is every outline that has some `Facts`, and whose fixed cards are up in one of some *patterns*.
Each dead end is also a node of the tree. Those below it are sorted by what they say of its pivot card, and
it knows the facts that they all share, so that most of the tree is never visited.
"""

from yukon.engine.kernels.bits import has, lowest
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.outlines import Facts, news_in
from yukon.engine.records import MOST_DEAD_ENDS, MOST_PATTERNS, NONE, DeadEnd, DeadEnds

_SILENT, _PINNED, _UNPINNED = range(3)


@kernel
def facts_of(dead_end: DeadEnd) -> Facts:
    return Facts(dead_end.pinned, dead_end.unpinned, dead_end.fixed)


@kernel
def lies_in(store: DeadEnds, dead_end: DeadEnd, pinned: int, home: int) -> bool:
    if dead_end.pinned & ~pinned or dead_end.unpinned & pinned:
        return False
    index, end = int(dead_end.first_pattern), dead_end.first_pattern + dead_end.pattern_count
    while index < end and store.patterns[index] != home & dead_end.fixed:
        index += 1
    return index < end


@routine
def find_dead_end(store: DeadEnds, pinned: int, home: int, known: Facts) -> int:
    """Of the dead ends that an outline lies in, the one that adds least to the known facts; or NONE."""
    best, least, waiting = NONE, 1 << 10, int(store.count > 0)
    store.waiting[0] = 0
    while waiting and least:
        waiting -= 1
        index = int(store.waiting[waiting])
        node = store.nodes[index]
        if node.all_pinned & ~pinned or node.all_unpinned & pinned:
            continue
        if lies_in(store, node, pinned, home) and news_in(facts_of(node), known) < least:
            best, least = index, news_in(facts_of(node), known)
        for branch in (_SILENT, _PINNED if has(pinned, node.pivot) else _UNPINNED):
            store.waiting[waiting] = node.below[branch]
            waiting += node.below[branch] != 0
    return best


@kernel
def has_room(store: DeadEnds, patterns: int) -> bool:
    return store.count < MOST_DEAD_ENDS and store.pattern_count + patterns <= MOST_PATTERNS


@routine
def add_dead_end(store: DeadEnds, facts: Facts, patterns: int) -> None:
    """Its patterns are the last so many of the store's."""
    new = store.nodes[store.count]
    new.pinned, new.unpinned, new.fixed = facts
    new.all_pinned, new.all_unpinned, new.pivot = new.pinned, new.unpinned, 0
    new.first_pattern, new.pattern_count = store.pattern_count - patterns, patterns
    new.below[_SILENT] = new.below[_PINNED] = new.below[_UNPINNED] = 0
    index = 0
    while index != store.count:
        node = store.nodes[index]
        if not node.below[_SILENT] | node.below[_PINNED] | node.below[_UNPINNED]:
            differing = (node.unpinned ^ new.unpinned) or (node.pinned ^ new.pinned) or 1
            node.pivot = lowest(differing)
        node.all_pinned &= new.pinned
        node.all_unpinned &= new.unpinned
        branch = _PINNED * has(new.pinned, node.pivot) + _UNPINNED * has(new.unpinned, node.pivot)
        node.below[branch] = node.below[branch] or store.count
        index = int(node.below[branch])
    store.count += 1
