"""The coach: `python -m benchmarks.coach levels | speed`."""

import random
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterable
from functools import partial

import yukon
from benchmarks.traffic import percentile, report
from yukon.coach.catalogue import LEVELS
from yukon.coach.hints import follow_hints
from yukon.running.parallel import all_cores, map_on_cores
from yukon.survey.tally import Tally

DEALS_A_LEVEL = 100
TIMED_DEALS = range(20_001, 20_041)
REVIEWS = 12


def won_by_hints(game: str, number: int) -> bool:
    return follow_hints(yukon.deal(game, number))


def tally(game: str, numbers: Iterable[int]) -> Tally:
    won = Counter(map_on_cores(partial(won_by_hints, game), numbers, all_cores()))
    return Tally(won[True], won[False], 0)


def levels() -> list[bool]:
    met = []
    for game in yukon.GAMES:
        samples = (
            random.Random(1).sample(yukon.graded_deals(game, level), DEALS_A_LEVEL) for level in LEVELS
        )
        easy, medium, hard = (tally(game, sample).share_won for sample in samples)
        figures = f"easy {easy:.0%}, medium {medium:.0%}, hard {hard:.0%}"
        met.append(report(easy >= medium >= hard and easy > hard, f"{game}: {figures}"))
    return met


def speed() -> list[bool]:
    met = []
    for game in yukon.GAMES:
        hints = [ms for number in TIMED_DEALS for ms in hint_times(game, number)]
        median, tail = statistics.median(hints), percentile(hints, 99)
        figures = f"median {median:.1f} ms (at most 30), 99th percentile {tail:.0f} ms (at most 300)"
        met.append(report(median <= 30 and tail <= 300, f"{game}, {len(hints)} hints: {figures}"))
    reviews = [review_seconds(game, random.Random(seed)) for game in yukon.GAMES for seed in range(REVIEWS)]
    return [
        *met,
        report(
            max(reviews) <= 5,
            f"{len(reviews)} reviews of 100 moves: median {statistics.median(reviews):.3f} s, "
            f"longest {max(reviews):.2f} s (at most 5)",
        ),
    ]


def hint_times(game: str, number: int) -> list[float]:
    """Of each new plan in a game played to its end, lost or not. A plan's later moves take no search."""
    start, moves, times = yukon.deal(game, number), list[yukon.Move](), list[float]()
    while True:
        began = time.perf_counter()
        if not (plan := yukon.hint(start, moves).plan):
            return times
        times.append(1000 * (time.perf_counter() - began))
        moves += plan


def review_seconds(game: str, chance: random.Random) -> float:
    """Of 100 aimless moves, which usually lose the game somewhere."""
    moves: list[yukon.Move] = []
    while len(moves) < 100:
        start = position = yukon.deal(game, chance.randint(1, 10**6))
        moves = []
        while len(moves) < 100 and (legal := position.legal_moves()):
            moves.append(chance.choice(legal))
            position = position.play(moves[-1])
    began = time.perf_counter()
    yukon.review(start, moves)
    return time.perf_counter() - began


def main() -> int:
    match sys.argv[1:]:
        case ["levels"]:
            met = levels()
        case ["speed"]:
            met = speed()
        case _:
            sys.exit(__doc__)
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
