"""Runs the kernels in slices, and owns their memory."""

import sys
from enum import IntEnum
from functools import cache

import numpy as np

from yukon.core.deals import deal
from yukon.solver.budget import Budget
from yukon.solver.compiling import cache_folder
from yukon.solver.kernels import best_first, frontier, lines
from yukon.solver.kernels.records import (
    MAX_BRANCHES,
    NODE,
    OUTLOOK,
    SCORES,
    SEARCH,
    Array,
    Search,
    State,
    Table,
)
from yukon.solver.kernels.setup import loosen, set_up
from yukon.solver.packing import new_table, pack

_FIRST_NODES = 2048
_SLOTS_A_NODE = 2
_BYTES_A_NODE = NODE.itemsize + 8 * _SLOTS_A_NODE
_SLICE = 8192


class Outcome(IntEnum):
    UNDECIDED = best_first.PAUSED
    FOUND = best_first.FOUND
    EXHAUSTED = best_first.EXHAUSTED
    OUT_OF_MEMORY = best_first.FULL


class Engine:
    """One search at a time, each in the memory of the last. Not to be shared between threads."""

    def __init__(self, budget: Budget, memory_mb: float = 64) -> None:
        self.budget = budget
        self._most_nodes = memory_mb * 2**20 / _BYTES_A_NODE
        self._search: Search = np.zeros(1, SEARCH)[0]
        self._search["worst_score"] = SCORES - 1
        self._outlooks = np.empty(MAX_BRANCHES, OUTLOOK)
        self._nodes: Array = np.empty(_FIRST_NODES, NODE)
        self._slots: Array = np.empty(_FIRST_NODES * _SLOTS_A_NODE, np.int64)

    def search(self, table: Table, start: State, positions: int, *, stop_at_turn: bool = False) -> Outcome:
        """Looks for a win, or a move that turns a card, in at most so many positions."""
        size, done = _FIRST_NODES, 0
        best_first.begin(table, self._search, *self._memory(size), start, stop_at_turn)
        while allowed := self.budget.allowance(min(_SLICE, positions - done)):
            outcome = best_first.run(table, self._search, *self._memory(size), self._outlooks, done + allowed)
            before, done = done, int(self._search["positions"])
            self.budget.spent += done - before
            if outcome == Outcome.OUT_OF_MEMORY and self._grow(2 * size):
                size *= 2
            elif outcome != Outcome.UNDECIDED:
                return Outcome(outcome)
        return Outcome.UNDECIDED

    def line(self) -> Array:
        """The moves that the last search found."""
        line = np.empty((0, 2), np.int8)
        while (length := lines.trace(self._search, self._nodes, line)) > len(line):
            line = np.empty((length, 2), np.int8)
        return line

    def shortened(self, table: Table, start: State, line: Array, *, to_turn: bool = False) -> Array:
        line = line.copy()
        return line[: lines.shorten(table, self._search, start, line, np.empty_like(line), to_turn)]

    def _memory(self, size: int) -> tuple[Array, Array]:
        return self._nodes[:size], self._slots[: size * _SLOTS_A_NODE]

    def _grow(self, size: int) -> bool:
        if size > self._most_nodes:
            return False
        count = int(self._search["node_count"])
        if size > len(self._nodes):
            # In this order, the old and the new together never take more than the new will when full.
            old, self._slots = self._nodes, np.empty(0, np.int64)
            try:
                self._nodes = np.empty(size, NODE)
                self._nodes[:count].view(np.uint8)[:] = old[:count].view(np.uint8)
                del old
                self._slots = np.zeros(size * _SLOTS_A_NODE, np.int64)
            except MemoryError:
                self._most_nodes, self._nodes = size // 2, np.empty(_FIRST_NODES, NODE)
                self._slots = np.empty(_FIRST_NODES * _SLOTS_A_NODE, np.int64)
                return False
        else:
            self._memory(size)[1].fill(0)
        for first in range(0, count, _SLICE):
            # Once the budget is spent the search ends, and nobody reads the half-filled table.
            if self.budget.allowance(1):
                frontier.refile(*self._memory(size), first, min(first + _SLICE, count))
        return True


@cache
def prepare() -> None:
    """Loads every kernel, so that no search is charged for that. The first time ever, compiles them."""
    folder = cache_folder()
    done = folder and folder / "compiled"
    if not (done and done.exists()):
        print("Compiling the solver. This happens once, and takes some seconds.", file=sys.stderr)
    position = deal("yukon", 1)
    table = new_table(position.game)
    loosen(table, 0)
    start = set_up(table, *pack(position.piles))
    engine = Engine(Budget())
    engine.search(table, start, 100, stop_at_turn=True)
    lines.play_line(table, start, engine.shortened(table, start, engine.line(), to_turn=True))
    frontier.refile(*engine._memory(0), 0, 0)
    if done:
        done.touch()
