"""How long /api/view takes, over HTTP on loopback: `python -m benchmarks.view`."""

import json
from collections import defaultdict
from contextlib import closing
from statistics import median

import yukon
from benchmarks.traffic import Client, percentile, random_records, report
from tests.support.servers import yukon_server

RECORDS = 2000
LENGTHS = (625, 1250, 2500, 5000)


def ordinary_records(client: Client) -> bool:
    by_status: defaultdict[str, list[float]] = defaultdict(list)
    for body in random_records(RECORDS, shortest=0, longest=150):
        _, answer, milliseconds = client.post("view", body)
        by_status[json.loads(answer)["status"]].append(milliseconds)
    for status, times in sorted(by_status.items()):
        print(f"       {len(times):,} {status}: {_spread(times)}")
    times = [time for times in by_status.values() for time in times]
    return report(
        median(times) <= 5 and percentile(times, 99) <= 100 and "stuck" in by_status,
        f"{RECORDS:,} records of up to 150 moves: {_spread(times)} (targets 5 and 100 ms)",
    )


def long_records(client: Client) -> bool:
    """Linear growth means that a move costs no more in the longest record than in the shortest."""
    first, there, back = _shuttle()
    costs = []
    for length in LENGTHS:
        moves = [first, *[there, back] * length][:length]
        body = json.dumps({"game": "yukon", "deal": "1", "moves": moves}).encode()
        answers = [client.post("view", body) for _ in range(21)]
        if any(status != 200 for status, _, _ in answers):
            return report(False, f"a record of {length:,} moves was refused")
        milliseconds = median(time for _, _, time in answers)
        costs.append(1000 * milliseconds / length)
        print(f"       {length:,} moves: {milliseconds:.1f} ms, {costs[-1]:.1f} µs a move")
    return report(costs[-1] <= 1.25 * costs[0], "time grows linearly up to the limit")


def _shuttle() -> tuple[str, str, str]:
    """An opening of Yukon deal 1, and two moves that can then be repeated for ever."""
    start = yukon.deal("yukon", 1)
    return next(
        (str(first), str(there), str(back))
        for first in start.legal_moves()
        for there in start.play(first).legal_moves()
        for back in start.play(first).play(there).legal_moves()
        if start.play(first).play(there).play(back) == start.play(first)
    )


def _spread(times: list[float]) -> str:
    middle, slow, worst = median(times), percentile(times, 99), max(times)
    return f"median {middle:.1f} ms, 99th percentile {slow:.1f} ms, worst {worst:.1f} ms"


def main() -> None:
    with yukon_server() as server, closing(Client(server)) as client:
        results = [ordinary_records(client), long_records(client)]
    raise SystemExit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
