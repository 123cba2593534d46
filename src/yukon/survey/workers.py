"""The two places where deals can be played. Both give the entries back in order."""

import logging
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import Executor
from functools import partial
from itertools import chain
from typing import cast

from yukon.rules.errors import YukonError
from yukon.rules.games import Game
from yukon.running.parallel import bounded_map, map_on_cores
from yukon.survey.journal import Entry
from yukon.survey.play import decide
from yukon.survey.settings import Player
from yukon.survey.tally import Fate

# A batch should outweigh the cost of sending it: most deals take the solver under a millisecond.
BATCH_SIZE = 16
CLUSTER_WINDOW = 2048
CONNECT_SECONDS = 10


def on_cores(jobs: int, game: Game, entries: Iterable[Entry]) -> Iterator[Entry]:
    return chain.from_iterable(map_on_cores(partial(decide, game), _batches(entries), jobs))


def on_cluster(address: str, game: Game, entries: Iterable[Entry]) -> Iterator[Entry]:
    """Dask itself gives a dead worker's batches to the others."""
    try:
        from distributed import Client
    except ImportError:
        raise YukonError("--scheduler needs Dask: install this package with its [cluster] extra") from None
    logging.disable(logging.ERROR)  # Dask logs tracebacks for what we report in one line below.
    try:
        with Client(address, timeout=CONNECT_SECONDS) as client:  # type: ignore[no-untyped-call]
            if not client.nthreads():
                print(f"Waiting for a worker: start one with `dask worker {address}`.", file=sys.stderr)
            # The client has all that we need of an executor. Its `get_executor()` can lose
            # the error when the scheduler dies, and leave us waiting.
            executor = cast(Executor, client)
            yield from chain.from_iterable(
                bounded_map(executor, partial(decide, game), _batches(entries), CLUSTER_WINDOW)
            )
    except YukonError:
        raise
    except Exception as error:  # A cluster passes on whatever goes wrong on any of its machines.
        raise YukonError(f"the cluster at {address} failed: {str(error) or type(error).__name__}") from None


def _batches(entries: Iterable[Entry]) -> Iterator[list[Entry]]:
    batch: list[Entry] = []
    for entry in entries:
        batch.append(entry)
        if len(batch) == BATCH_SIZE or _is_slow(entry):
            yield batch
            batch = []
    if batch:
        yield batch


def _is_slow(entry: Entry) -> bool:
    is_retry = len(entry.settings.budgets) > 1
    return entry.settings.player is Player.FAIR or (is_retry and entry.outcome is Fate.UNKNOWN)
