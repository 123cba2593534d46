"""Our solver beside KPat's, on its deals: `python -m benchmarks.kpat [FIRST...]`. Needs Debian's `kpat`."""

import os
import re
import shutil
import subprocess
import sys

import yukon
from benchmarks.traffic import report
from yukon.rules.cards import PACK

FIRST_DEALS = (21_001, 22_001, 23_001, 24_001, 25_001)
TIMES_LESS = 100
DEALS = 200
HEIGHTS = (1, 6, 7, 8, 9, 10, 11)


def kpat_deal(number: int) -> yukon.Position:
    """KPat numbers its deals in a way of its own."""
    pack, state = list(PACK), number
    columns: list[list[str]] = [[] for _ in HEIGHTS]
    for row in range(max(HEIGHTS)):
        for index, height in enumerate(HEIGHTS):
            if row < height:
                state = (214013 * state + 2531011) % 2**31
                drawn = (state >> 16) % len(pack)
                pack[drawn], pack[-1] = pack[-1], pack[drawn]
                columns[index].append(f"<{pack.pop()}>" if row < index else pack.pop())
    return yukon.Position.parse("\n".join(" ".join(column) for column in columns), "yukon-classic")


def compare(program: str, first: int) -> bool:
    last = first + DEALS - 1
    command = [program, "--solve", "Yukon", "--start", str(first), "--end", str(last)]
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    output = subprocess.run(command, env=environment, capture_output=True, text=True, check=True).stdout
    theirs = {int(n): (word, int(ms)) for n, word, ms in re.findall(r"(\d+) (won|lost) \((\d+) ms\)", output)}
    ours = {n: yukon.solve(kpat_deal(n), seconds=1, foundation_return=False) for n in range(first, last + 1)}

    words = {"won": yukon.Verdict.WINNABLE, "lost": yukon.Verdict.UNWINNABLE}
    for number, (word, _) in theirs.items():
        if ours[number].verdict != words[word]:
            print(f"deal {number}: KPat says {word}, we say {ours[number].verdict}")
    decided = sum(solution.verdict != "unknown" for solution in ours.values())
    their_ms, our_ms = sum(ms for _, ms in theirs.values()), sum(ours[number].ms for number in theirs)
    return report(
        their_ms >= TIMES_LESS * our_ms,
        f"{first}-{last}: KPat decides {len(theirs)} deals in {their_ms} ms; we take {our_ms:.0f} ms "
        f"for those, {their_ms / our_ms:.0f} times less (at least {TIMES_LESS}), and decide {decided}",
    )


def main() -> int:
    program = shutil.which("kpat") or shutil.which("/usr/games/kpat")
    if not program:
        sys.exit("KPat is not installed: apt-get install kpat")
    met = [compare(program, int(first)) for first in sys.argv[1:] or FIRST_DEALS]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
