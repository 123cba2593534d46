"""One function over many inputs, on several cores, in bounded memory."""

import multiprocessing
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, nullcontext
from itertools import islice
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection, wait
from types import ModuleType
from typing import Any, TypeVar

from yukon.core.errors import YukonError

Item = TypeVar("Item")
Result = TypeVar("Result")

_main_script_lock = threading.Lock()


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    remaining = iter(items)
    while batch := list(islice(remaining, size)):
        yield batch


def bounded_map(
    executor: Executor, function: Callable[[Item], Result], items: Iterable[Item], window: int
) -> Iterator[Result]:
    """Results in the order of `items`, with at most `window` of them submitted ahead."""
    pending: deque[Future[Result]] = deque()
    for item in items:
        pending.append(executor.submit(function, item))
        while pending and (len(pending) >= window or pending[0].done()):
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()


@contextmanager
def shielded_from_ctrl_c() -> Iterator[None]:
    """A process started in this block never gets Ctrl-C, which would break into its imports."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, True)  # Children inherit this.
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(None, False)
        return
    resource_tracker.ensure_running()  # Starting this helper of multiprocessing's would lift the block.
    earlier = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, earlier)


@contextmanager
def _without_main_script() -> Iterator[None]:
    """A process started in this block does not run the caller's script again, so that needs no guard."""
    with _main_script_lock:
        script, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            yield
        finally:
            sys.modules["__main__"] = script


class _Pool(ProcessPoolExecutor):
    def submit(self, function: Callable[..., Result], /, *args: Any, **kwargs: Any) -> Future[Result]:
        is_in_script = getattr(function, "func", function).__module__ == "__main__"
        # Workers are started as work arrives.
        with shielded_from_ctrl_c(), nullcontext() if is_in_script else _without_main_script():
            return super().submit(function, *args, **kwargs)


@contextmanager
def process_pool(jobs: int) -> Iterator[Executor]:
    """Workers that end at once when the block is left or this process dies, even in mid-search."""
    context = multiprocessing.get_context("spawn")
    lifeline, held_end = context.Pipe(duplex=False)
    pool = _Pool(jobs, context, initializer=_follow_parent, initargs=(lifeline,))
    try:
        yield pool
    except BrokenExecutor:
        raise YukonError("a worker was killed, perhaps for lack of memory: try fewer jobs") from None
    finally:
        held_end.close()
        pool.shutdown()
        lifeline.close()


def map_on_cores(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int, window: int = 512
) -> Iterator[Result]:
    """`map`, in this process for one job. The wide window keeps all cores busy behind one slow item."""
    if jobs == 1:
        yield from map(function, items)
    else:
        with process_pool(jobs) as pool:
            yield from bounded_map(pool, function, items, window)


def _follow_parent(lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    when_parent_dies(lambda: os._exit(0), lifeline)


def when_parent_dies(action: Callable[[], object], *lifelines: Connection) -> None:
    """Or when it cuts a lifeline. Even a parent that was killed outright leaves no orphan then."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            wait([parent.sentinel, *lifelines])
            action()

    threading.Thread(target=watch, daemon=True).start()
