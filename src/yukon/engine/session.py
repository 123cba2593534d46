"""The library as the kernels' host: it owns their memory, and tells them when to stop."""

import ctypes
import math
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from yukon.core.errors import CancelledError
from yukon.core.games import Game
from yukon.core.moves import Move
from yukon.core.piles import Piles
from yukon.engine.native import entry_point
from yukon.engine.packing import parent_masks, write_line, write_piles
from yukon.engine.pruning import FULL_PRUNING, Pruning
from yukon.engine.records import MAKE_ROOM, Work, structure

Cancelled = Callable[[], bool]

_CALLBACK = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p)
_SLICE = 8192
_POSITIONS_A_SECOND = 100_000
"""Few searches are slower, so slices of this size shrink toward a deadline and end near it."""

_idle_records: list[Any] = []


class Session:
    """One question. Sessions may run in several threads at once."""

    def __init__(self, work: Any, seconds: float, cancelled: Cancelled | None) -> None:
        self.work, self.question, self.answer = work, work.question, work.answer
        self._deadline, self._cancelled = time.perf_counter() + seconds, cancelled
        self._arena = ctypes.c_char()
        self._error: BaseException | None = None

    def teach(self, weights: bytes) -> None:
        memoryview(self.question.weights).cast("B")[:] = weights

    def run(self, unit: str, entry: str) -> int:
        replies = self._replies()
        next(replies)
        callback = _CALLBACK(replies.send)
        self.work.host = ctypes.cast(callback, ctypes.c_void_p).value
        try:
            result = entry_point(unit, entry)(ctypes.addressof(self.work))
        finally:
            replies.close()
        if self._error:
            raise self._error
        return result

    def _replies(self) -> Generator[int, int, None]:
        """Answers the kernels. An error, Ctrl-C too, cannot pass through them, so it waits for their end.

        A generator resumes inside its `try`. A function would meet Ctrl-C before it got there.
        """
        try:
            yield 0
            while True:
                yield self._make_room() if self.work.request == MAKE_ROOM else self._grant()
        except GeneratorExit:
            return
        except BaseException as error:
            self._error = error
        while True:
            yield 0

    def _grant(self) -> int:
        if self._cancelled and self._cancelled():
            raise CancelledError
        time_left = self._deadline - time.perf_counter()
        return int(min(_SLICE, time_left * _POSITIONS_A_SECOND + 1)) if time_left > 0 else 0

    def _make_room(self) -> int:
        try:
            ctypes.resize(self._arena, self.work.wanted_bytes)
        except MemoryError:
            return 0
        return ctypes.addressof(self._arena)


@contextmanager
def asking(
    game: Game,
    piles: Piles,
    moves: Sequence[Move] = (),
    *,
    returns: bool = True,
    pruning: Pruning = FULL_PRUNING,
    seconds: float = math.inf,
    cancelled: Cancelled | None = None,
) -> Iterator[Session]:
    try:
        work = _idle_records.pop()
    except IndexError:
        work = structure(Work)()
    question = work.question
    question.parents[:52], question.returns, work.search.random = parent_masks(game), returns, 0
    write_piles(question.start, piles)
    write_line(question.played, moves)
    for switch, value in vars(pruning).items():
        setattr(question, switch, value)
    yield Session(work, seconds, cancelled)
    _idle_records.append(work)
