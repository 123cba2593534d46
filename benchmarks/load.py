"""The server under load, on loopback: `python -m benchmarks.load [CHECK...] [--seconds S]`."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from enum import StrEnum
from statistics import median
from typing import Annotated

import httpx
import psutil
import typer

from benchmarks.traffic import Client, crowd, percentile, random_records, report
from tests.support.servers import Server, nginx, yukon_server
from yukon.server.searcher import MAX_SEARCHES

MEMORY_SAMPLES = 60
ALLOWED_GROWTH = 0.05


class Check(StrEnum):
    VIEWS = "views"
    HINTS = "hints"
    MEMORY = "memory"
    FAILOVER = "failover"


def views(server: Server, seconds: float) -> bool:
    with crowd(server, "view", random_records(1000, 60, 60), clients=16) as traffic:
        time.sleep(seconds)
    answered = traffic.counts()[200]
    errors = len(traffic.statuses) - answered
    return report(
        answered / seconds >= 500 and not errors,
        f"views: {answered / seconds:,.0f} a second on 60-move records, {errors} errors (target 500, none)",
    )


def hints(server: Server, seconds: float, workers: int) -> bool:
    records, openings = random_records(1000, 60, 60), random_records(1000, 0, 10)
    with (
        crowd(server, "hint", openings, clients=3 * MAX_SEARCHES * workers, pause=0.2) as searches,
        crowd(server, "view", records, clients=4, pause=0.01) as moves,
    ):
        time.sleep(seconds)
    answered, refused = searches.counts()[200], searches.counts()[503]
    slowest = percentile(moves.milliseconds, 99)
    clean = set(moves.statuses) == {200} and set(searches.statuses) == {200, 503}
    return report(
        slowest <= 100 and clean,
        f"hints saturated ({answered / seconds:.1f} a second answered, {refused:,} refused as busy): "
        f"{len(moves.statuses) / seconds:.0f} views a second, median {median(moves.milliseconds):.1f} ms, "
        f"99th percentile {slowest:.1f} ms (target 100), {'no' if clean else 'some'} other statuses",
    )


def memory(server: Server, seconds: float) -> bool:
    """Compares the last quarter of the run with the second: the first is for warming up."""
    records = random_records(2000, 0, 150)
    samples = []
    with (
        crowd(server, "view", records, clients=4, pause=0.005) as moves,
        crowd(server, "view", [b"{", b"[" * 9000, b" " * 70_000], clients=1, pause=0.05),
        crowd(server, "hint", records, clients=4, pause=0.1) as hinted,
        crowd(server, "solve", records, clients=1, pause=0.1) as solved,
        crowd(server, "review", records, clients=1, pause=0.1) as reviewed,
    ):
        for _ in range(MEMORY_SAMPLES):
            time.sleep(seconds / MEMORY_SAMPLES)
            samples.append(_megabytes(server))
    quarter = MEMORY_SAMPLES // 4
    early, late = median(samples[quarter : 2 * quarter]), median(samples[-quarter:])
    searches = sum(traffic.counts()[200] for traffic in (hinted, solved, reviewed))
    return report(
        late <= early * (1 + ALLOWED_GROWTH) and set(moves.statuses) == {200} and searches > 0,
        f"memory over {seconds:g} s, {moves.counts()[200]:,} views and {searches:,} searches: {early:.0f} MB "
        f"early, {late:.0f} MB late, {max(samples):.0f} MB at most (target: growth < {ALLOWED_GROWTH:.0%})",
    )


def failover() -> bool:
    """The nginx example of docs/hosting.md, over two servers of which one is killed."""
    record = {"game": "russian", "deal": "1"}
    with (
        _warm_server(1) as first,
        _warm_server(1) as second,
        nginx(first, second) as site,
        httpx.Client(base_url=site, trust_env=False, timeout=60) as client,
    ):
        hinted = [client.post("api/hint", json=record) for _ in range(60)]
        limited = [answer for answer in hinted if answer.status_code != 200]
        statuses = Counter(client.get("static/0/none.js").status_code for _ in range(10))
        first.process.kill()
        statuses.update(client.post("api/view", json=record).status_code for _ in range(100))
    are_json = bool(limited) and all(answer.json()["code"] == "busy" for answer in limited)
    return report(
        statuses == {404: 10, 200: 100} and are_json,
        f"through nginx: {statuses[200]} of 100 views answered after one of two servers was killed; "
        f"{len(limited)} of 60 hints in a burst were limited, {'in' if are_json else 'not in'} JSON",
    )


def _megabytes(server: Server) -> float:
    root = psutil.Process(server.process.pid)
    return float(sum(process.memory_info().rss for process in (root, *root.children(recursive=True))) / 1e6)


@contextmanager
def _warm_server(workers: int) -> Iterator[Server]:
    with yukon_server("--workers", str(workers)) as server:
        with closing(Client(server)) as client:
            client.post("hint", random_records(1, 0, 0)[0])  # Answered once the search process has started.
        yield server


def main(
    checks: Annotated[list[Check] | None, typer.Argument(show_default="all")] = None,
    seconds: Annotated[
        float | None, typer.Option(min=1, max=3600, show_default="20, and 600 for memory")
    ] = None,
    workers: Annotated[int, typer.Option(min=1, max=16)] = 2,
) -> None:
    results = []
    for check in checks or Check:
        if check is Check.FAILOVER:
            results.append(failover())
            continue
        with _warm_server(workers) as server:
            match check:
                case Check.VIEWS:
                    results.append(views(server, seconds or 20))
                case Check.HINTS:
                    results.append(hints(server, seconds or 20, workers))
                case Check.MEMORY:
                    results.append(memory(server, seconds or 600))
    raise typer.Exit(0 if all(results) else 1)


if __name__ == "__main__":
    typer.run(main)
