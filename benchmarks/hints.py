"""How strong the hints are: `python -m benchmarks.hints wins FOLDER | loops`.

`wins` sets them beside release 1.0.0's. Its surveys are kept in FOLDER, and resume from there.
"""

import json
import math
import sys
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path

import yukon
from benchmarks.release import ROOT, released_source, run
from benchmarks.traffic import report
from yukon import engine
from yukon.core.record import MAX_MOVES
from yukon.parallel import all_cores, map_on_cores

COMPARED_DEALS = range(2001, 5001)
LEAST_GAINS = {"yukon-classic": 4, "alaska": 3, "yukonic-plague": 2}
LOOP_DEALS = range(10_001, 11_001)


def survey(source: Path, cache: Path, game: str, first: int, file: Path) -> list[bool]:
    deals = f"{first}-{COMPARED_DEALS[-1]}"
    run(source, cache, "-m", "yukon", "survey", game, deals, "--player", "fair", "--out", str(file))
    return [json.loads(line)["outcome"] == "won" for line in file.read_bytes().splitlines()][
        -len(COMPARED_DEALS) :
    ]


def wins(folder: Path) -> list[bool]:
    met = []
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        released = released_source(Path(scratch))
        for game in yukon.GAMES:
            old = survey(released, folder / "cache", game, COMPARED_DEALS[0], folder / f"{game}.1.0.0.jsonl")
            # From deal 1, which makes it the file that docs/survey.md publishes.
            new = survey(ROOT / "src", folder / "cache", game, 1, folder / f"{game}.fair.jsonl")
            percent, least = 100 / len(old), LEAST_GAINS.get(game, 0)
            gain = (sum(new) - sum(old)) * percent
            margin = 1.96 * math.sqrt(sum(a != b for a, b in zip(old, new, strict=True))) * percent
            figures = (
                f"{sum(new) * percent:.1f}%, against {sum(old) * percent:.1f}%: {gain:+.1f} ± {margin:.1f}"
            )
            met.append(report(gain >= least, f"{game}: {figures} points (at least {least})"))
    return met


def ending_with_fresh_hints(game: str, number: int) -> str:
    """Asks after every move, and plays to the end even of a game that cannot be won."""
    start = yukon.deal(game, number)
    piles, moves, seen = start.piles, list[yukon.Move](), set[object]()
    while plan := engine.plan(start.game, start.piles, moves, None)[0]:
        seen.add((frozenset(piles.columns), piles.reserve))
        piles, moves = piles.after(plan[0]), [*moves, plan[0]]
        if (frozenset(piles.columns), piles.reserve) in seen or len(moves) == MAX_MOVES:
            return "looped"
    status = engine.status(start.game, start.piles, moves)
    return "lacked a move" if status == "playing" else str(status)


def loops() -> list[bool]:
    met = []
    for game in yukon.GAMES:
        endings = Counter(map_on_cores(partial(ending_with_fresh_hints, game), LOOP_DEALS, all_cores()))
        met.append(report(not endings["looped"] and not endings["lacked a move"], f"{game}: {dict(endings)}"))
    return met


def main() -> int:
    engine.prepare(coach=True)
    match sys.argv[1:]:
        case ["wins", folder]:
            met = wins(Path(folder))
        case ["loops"]:
            met = loops()
        case _:
            sys.exit(__doc__)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
