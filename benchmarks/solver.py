"""The solver on one core at one second a deal: `python -m benchmarks.solver [RANGE]`."""

import json
import statistics
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

import yukon
from benchmarks.traffic import report
from tests.support.games import FIRST_FIVE

DEALS = "50001-55000"
DECIDED = dict.fromkeys(yukon.GAMES, 0.99) | dict.fromkeys(FIRST_FIVE, 0.999)
DECIDED |= dict.fromkeys(["australian", "scorpion", "scorpion-ii"], 0.97)
MEDIAN_MS = dict.fromkeys(yukon.GAMES, 1.0) | {"alaska": 2.0}
LONG_WAY = Path(__file__).parent.parent / "tests" / "boards" / "long-way-down.txt"
LONG_WAY_POSITIONS = 100_000


def solve(*words: str) -> tuple[list[dict[str, Any]], float]:
    """The results of `yukon solve`, and the seconds that the whole process took."""
    command = [sys.executable, "-m", "yukon", "solve", *words, "--seconds", "1", "--jobs", "1", "--json"]
    began = time.perf_counter()
    lines = subprocess.run(command, capture_output=True, check=True).stdout.splitlines()
    return [json.loads(line) for line in lines], time.perf_counter() - began


def starting() -> bool:
    """Nothing is kept between runs, so each is a first."""
    start = max(solve("yukonic-plague", "1")[1] for _ in range(5))
    return report(start < 1, f"one solve, whole process: {start:.2f} s (under 1)")


def deciding(game: str, deals: str) -> bool:
    results, seconds = solve(game, deals)
    undecided = sum(result["verdict"] == "unknown" for result in results)
    decided = 1 - undecided / len(results)
    times = [result["ms"] for result in results]
    median = statistics.median(times)
    return report(
        decided >= DECIDED[game] and median < MEDIAN_MS[game] and max(times) <= 1100,
        f"{game} {deals}: {decided:.2%} decided (at least {DECIDED[game]:.1%}), {undecided} not, "
        f"median {median:.2f} ms (under {MEDIAN_MS[game]:.0f}), longest {max(times):.0f} ms (at most 1100), "
        f"{len(results) / seconds:.0f} deals a second",
    )


def long_way_down() -> bool:
    solution = yukon.solve(yukon.Position.parse(LONG_WAY.read_bytes()), positions=100 * LONG_WAY_POSITIONS)
    return report(
        solution.positions < LONG_WAY_POSITIONS,
        f"long-way-down: {solution.verdict} in {solution.positions:,} positions "
        f"(under {LONG_WAY_POSITIONS:,})",
    )


def main() -> int:
    deals = sys.argv[1] if sys.argv[1:] else DEALS
    met = [starting(), long_way_down()]
    return 0 if all(met + [deciding(game, deals) for game in yukon.GAMES]) else 1


if __name__ == "__main__":
    sys.exit(main())
