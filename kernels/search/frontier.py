"""The nodes that wait to be looked at, in buckets by score."""

from ctypes import c_int32
from typing import Annotated

from kernels.model.arena import claim_slot_inline, node_at, plant_root
from kernels.model.chance import draw
from kernels.model.state import State
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.interface import NONE
from yukon.engine.records import Array, Int

SCORES = 2048
_GREEDY_POSITIONS = 100


class Frontier:
    size: Int
    """How many nodes the arena has room for."""
    node_count: Int
    positions: Int
    best_score: Int
    worst_score: Int
    buckets: Annotated[Array, c_int32, SCORES]
    """For each score, the newest node that waits with it, plus one."""


frontier = scratch(Frontier)


@routine
def open_frontier(size: int, start: State, score: int) -> None:
    for bucket in range(frontier.best_score, frontier.worst_score + 1):
        frontier.buckets[bucket] = 0
    frontier.size, frontier.node_count, frontier.positions = size, 0, 0
    frontier.best_score, frontier.worst_score = SCORES - 1, 0
    plant_root(size, start)
    enqueue(score)


@kernel
def is_new(state: State) -> bool:
    """If so, it is filed as the next node."""
    return claim_slot_inline(frontier.size, state, frontier.node_count)


@kernel
def enqueue(score: int) -> None:
    """The next node."""
    score = max(0, min(score, SCORES - 1))
    node_at(frontier.node_count).next_in_bucket = frontier.buckets[score]
    frontier.node_count += 1
    frontier.buckets[score] = frontier.node_count
    frontier.best_score = min(frontier.best_score, score)
    frontier.worst_score = max(frontier.worst_score, score)


@kernel
def take_best() -> tuple[int, int]:
    """The index and score of the node with the lowest; NONE when none waits."""
    score = _best_score()
    return (NONE, 0) if score == NONE else _take(score)


@kernel
def dequeue() -> tuple[int, int]:
    """The same, but a good score can hide millions of lost positions, so every second pick is a lottery."""
    score = _best_score()
    if score == NONE:
        return NONE, 0
    if frontier.positions > _GREEDY_POSITIONS and frontier.positions & 1:
        while not frontier.buckets[frontier.worst_score]:
            frontier.worst_score -= 1
        score += draw(frontier.worst_score - score + 1)
        while not frontier.buckets[score]:
            score += 1
    return _take(score)


@kernel
def _best_score() -> int:
    while frontier.best_score <= frontier.worst_score and not frontier.buckets[frontier.best_score]:
        frontier.best_score += 1
    return frontier.best_score if frontier.best_score <= frontier.worst_score else NONE


@kernel
def _take(score: int) -> tuple[int, int]:
    index = frontier.buckets[score] - 1
    frontier.buckets[score] = node_at(index).next_in_bucket
    return index, score
