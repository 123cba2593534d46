"""The library beside release 1.0.0, taken from git, in one run: `python -m benchmarks.release`."""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from benchmarks.traffic import report

RELEASE = "09e8cf3"
ROOT = Path(__file__).parent.parent
ROUNDS = 2
# Two runs of one release differ by this much.
NOISE = 1.05

WORK = """
import json, random, time, yukon

def aimless(game, number):
    chance, start = random.Random(number), yukon.deal(game, number)
    position, moves = start, []
    while len(moves) < 30 and (legal := position.legal_moves()):
        moves.append(chance.choice(legal))
        position = position.play(moves[-1])
    return start, moves, position

def timed(count, work):
    games = [aimless(game, 8_000_001 + index) for game in yukon.GAMES for index in range(count)]
    work(*games[0])
    began = time.perf_counter()
    for game in games:
        work(*game)
    return time.perf_counter() - began

print(json.dumps({
    "500 solves": timed(100, lambda start, moves, end: yukon.solve(start, positions=20_000)),
    "200 hints": timed(40, lambda start, moves, end: yukon.hint(start)),
    "50 reviews": timed(10, lambda start, moves, end: yukon.review(start, moves)),
    "1,000 statuses": timed(200, lambda start, moves, end: end.status),
}))
"""


def released_source(folder: Path) -> Path:
    subprocess.run(["git", "archive", "--output", folder / "old.tar", RELEASE, "src"], cwd=ROOT, check=True)
    with tarfile.open(folder / "old.tar") as archive:
        archive.extractall(folder, filter="data")
    return folder / "src"


def run(source: Path, cache: Path, *words: str) -> tuple[str, float]:
    environment = os.environ | {"PYTHONPATH": str(source), "YUKON_CACHE": str(cache)}
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, *words], env=environment, capture_output=True, text=True, check=True
    )
    return done.stdout, time.perf_counter() - began


def seconds_of(source: Path, cache: Path) -> dict[str, float]:
    name = "`yukon solve`, from the cache" if cache.exists() else "`yukon solve`, compiling"
    return {
        name: run(source, cache, "-m", "yukon", "solve", "yukon", "1")[1],
        **json.loads(run(source, cache, "-c", WORK)[0]),
    }


def main() -> int:
    best: list[dict[str, float]] = [{}, {}]
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        released = released_source(folder)
        for _ in range(ROUNDS):
            for side, source in enumerate((released, ROOT / "src")):
                for task, seconds in seconds_of(source, folder / f"cache{side}").items():
                    best[side][task] = min(seconds, best[side].get(task, seconds))
    old, new = best
    met = [
        report(new[task] <= old[task] * NOISE, f"{task}: {new[task]:.2f} s; 1.0.0: {old[task]:.2f} s")
        for task in old
    ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
