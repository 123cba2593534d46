"""Runs the engine's module in Wasmtime.

The module never calls Python, which could not pass Ctrl-C or an error through it. A long search runs in a
thread of its own instead, while the caller's thread watches the clock and can call it off.
"""

import atexit
import ctypes
import math
import os
import sys
import threading
import time
import weakref
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any, Self

from yukon.engine.interface import (
    ANSWER_ADDRESS,
    COACH_BYTES,
    KEPT_BYTES,
    PAGE_BYTES,
    QUESTION_ADDRESS,
    SHARED_BYTES,
    Answer,
    Question,
)
from yukon.engine.records import structure
from yukon.rules.errors import CancelledError, EngineError

Cancelled = Callable[[], bool]

MODULE_FILE = Path(__file__).with_name("engine.wasm")
NO_MEMORY = "the engine could not get the memory that it needs"
_WATCH_SECONDS = 0.005
_MOST_IDLE = 4
_INSTANCES_UNDER_A_LIMIT = 16

_compiling = threading.Lock()
_idle: dict[Path, list["Instance"]] = {}
if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_compiling.acquire, after_in_parent=_compiling.release)
    os.register_at_fork(after_in_child=_compiling.release)
    os.register_at_fork(after_in_child=_idle.clear)  # A child has none of their threads.


@cache
def _compiled(file: Path) -> tuple[Any, Any]:
    import wasmtime  # Slow to load, and the rules alone need no engine.

    config = wasmtime.Config()
    config.memory_may_move = False  # Records are read in place.
    if sys.platform == "darwin":
        config.macos_use_mach_ports = False  # With them, a forked child aborts.
    if sys.platform != "win32":
        import resource

        # Each instance sets aside 4 GB of addresses, unless `ulimit -v`, as on some clusters, forbids that.
        if (limit := resource.getrlimit(resource.RLIMIT_AS)[0]) != resource.RLIM_INFINITY:
            share = max(limit // _INSTANCES_UNDER_A_LIMIT, COACH_BYTES + KEPT_BYTES)
            config.memory_reservation = min(share // PAGE_BYTES * PAGE_BYTES, 2**32)
            config.memory_guard_size = PAGE_BYTES
    compiler = wasmtime.Engine(config)
    return compiler, wasmtime.Module(compiler, file.read_bytes())


@atexit.register
def _let_go() -> None:
    """Wasmtime cannot free its objects once Python has begun to take its modules apart."""
    _idle.clear()
    _compiled.cache_clear()


class Instance:
    """The module with a memory of its own, for one question at a time. Use it in a `with` block."""

    def __init__(self, file: Path) -> None:
        import wasmtime

        self._file, self._failures = file, (wasmtime.Trap, wasmtime.WasmtimeError)
        try:
            with _compiling:
                compiler, module = _compiled(file)
            store = wasmtime.Store(compiler)
            pages = wasmtime.Limits(math.ceil(SHARED_BYTES / PAGE_BYTES), None)
            memory = wasmtime.Memory(store, wasmtime.MemoryType(pages))
            stack = wasmtime.Global(
                store, wasmtime.GlobalType(wasmtime.ValType.i32(), True), QUESTION_ADDRESS
            )
            given: dict[str, Any] = {"__linear_memory": memory, "__stack_pointer": stack}
            exports: Any = wasmtime.Instance(
                store, module, [given[each.name] for each in module.imports]
            ).exports(store)
        except (OSError, wasmtime.WasmtimeError) as error:
            raise EngineError(f"the engine could not be started: {_cause_of(error)}") from None
        self._entries = {name: partial(entry, store) for name, entry in exports.items()}
        self._start = ctypes.addressof(memory.data_ptr(store).contents)
        self.question, self.answer = (
            self.record(Question, QUESTION_ADDRESS),
            self.record(Answer, ANSWER_ADDRESS),
        )
        self.taught: object = None
        """The game whose rules and weights the question holds."""
        self._calls = SimpleQueue[Callable[[], object] | None]()
        self._returns = SimpleQueue[BaseException | None]()
        self._has_thread = False
        weakref.finalize(self, self._calls.put, None)

    @staticmethod
    def idle(file: Path = MODULE_FILE) -> "Instance":
        try:
            return _idle[file].pop()
        except LookupError:
            return Instance(file)

    def __enter__(self) -> Self:
        self.question.is_called_off = False
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        idle = _idle.setdefault(self._file, [])
        if failure is None and self.answer.memory_bytes <= KEPT_BYTES and len(idle) < _MOST_IDLE:
            idle.append(self)
            return
        self.question.is_called_off = True
        self._calls.put(None)
        vars(self).clear()  # The memory is given back as soon as no call is running in it.

    def record(self, record: type, address: int) -> Any:
        return structure(record).from_address(self._start + address)

    def call(self, entry: str) -> int:
        """For an entry point that is sure to return within some milliseconds."""
        try:
            self._entries[entry]()
        except self._failures as trap:
            raise self._error_for(trap) from None
        result: int = self.answer.result
        return result

    def watch(self, entry: str, cancelled: Cancelled | None, seconds: float = math.inf) -> int:
        """For one that may take long."""
        deadline = time.perf_counter() + seconds
        if not self._has_thread:
            threading.Thread(target=_serve, args=(self._calls, self._returns), daemon=True).start()
            self._has_thread = True
        self._calls.put(self._entries[entry])
        while True:
            if cancelled and cancelled():
                raise CancelledError
            if (left := deadline - time.perf_counter()) <= 0:
                self.question.is_called_off, left = True, _WATCH_SECONDS
            with suppress(Empty):
                if trap := self._returns.get(timeout=min(left, _WATCH_SECONDS)):
                    raise self._error_for(trap)
                result: int = self.answer.result
                return result

    def watch_in_full(self, entry: str, cancelled: Cancelled | None) -> int:
        """For an answer that is the same everywhere, which one made with too little memory would not be."""
        result = self.watch(entry, cancelled)
        if self.answer.lacked_memory:
            raise EngineError(NO_MEMORY)
        return result

    def _error_for(self, trap: BaseException) -> EngineError:
        if self.answer.lacked_memory:
            return EngineError(NO_MEMORY)
        return EngineError(f"the engine failed, which is a fault in Yukon: {_cause_of(trap)}")


def _serve(
    calls: SimpleQueue[Callable[[], object] | None], returns: SimpleQueue[BaseException | None]
) -> None:
    while call := calls.get():
        failure = None
        try:
            call()
        except Exception as trap:
            failure = trap
        del call  # It would keep the memory alive.
        returns.put(failure)


def _cause_of(error: BaseException) -> str:
    """Wasmtime ends its report with that."""
    return str(error).strip().rpartition("\n")[2].strip()
