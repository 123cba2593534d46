"""Rebuilds the catalogue of graded deals: `python -m yukon.coach.rebuild`.

Budgets are in positions and the player is seeded, so every machine writes the same file.
"""

import json
import random
from collections.abc import Iterator
from functools import partial
from itertools import count, islice

from yukon import engine
from yukon.coach.catalogue import DAILY_FILE, DAYS, GRADED_FILE, LEVELS, write_catalogue
from yukon.core.cards import PACK
from yukon.core.deals import deal
from yukon.core.games import GAMES
from yukon.core.position import Position
from yukon.parallel import all_cores, batched, map_on_cores
from yukon.solver import require_win

DEALS_A_LEVEL = 1000
GRADING_GAMES = 40
_SOLVE_POSITIONS = 20_000
_PRUNING = engine.Pruning(learn_dead_ends=False)
"""With dead ends a few more deals are won in time, and so deals that players know would change level."""
_FIRST_DAILY_DEAL = 1_000_001
_DAILY_GAMES = 8
_WHIM = 12


def casual_wins(position: Position, games: int, seed: int) -> int:
    """How many of so many games the casual player wins."""
    twister = random.Random(seed)
    whims = ([int(twister.random() * _WHIM) for _ in PACK] for _ in range(games))
    return engine.casual_wins(position.game, position.piles, whims)


def fair_deals(game: str, first: int, games: int, jobs: int) -> Iterator[tuple[int, int]]:
    """From `first` on, each solved deal that the casual player wins at least once, and how often."""
    for batch in map_on_cores(partial(_grade, game, games), batched(count(first), 50), jobs, window=4 * jobs):
        yield from batch


def graded(game: str, deals_a_level: int, jobs: int) -> dict[str, list[int]]:
    """The fair deals in thirds, from the most often won to the least."""
    deals = islice(fair_deals(game, 1, GRADING_GAMES, jobs), deals_a_level * len(LEVELS))
    ranked = [number for number, _ in sorted(deals, key=lambda pair: -pair[1])]
    return {level: sorted(third) for level, third in zip(LEVELS, batched(ranked, deals_a_level), strict=True)}


def daily(game: str, jobs: int) -> list[int]:
    return [number for number, _ in islice(fair_deals(game, _FIRST_DAILY_DEAL, _DAILY_GAMES, jobs), DAYS)]


def _grade(game: str, games: int, numbers: list[int]) -> list[tuple[int, int]]:
    grades = []
    for number in numbers:
        position = deal(game, number)
        found = engine.decide(position.game, position.piles, positions=_SOLVE_POSITIONS, pruning=_PRUNING)
        if found.ending is engine.Ending.FOUND:
            require_win(position, found.win)
            grades.append((number, casual_wins(position, games, seed=number)))
    return [(number, wins) for number, wins in grades if wins]


def main() -> None:
    engine.prepare()
    jobs = all_cores()
    write_catalogue(GRADED_FILE, {game: graded(game, DEALS_A_LEVEL, jobs) for game in GAMES})
    # A day's deal never changes, so only a game that has no table yet gets one.
    tables = json.loads(DAILY_FILE.read_bytes())["games"] if DAILY_FILE.exists() else {}
    write_catalogue(DAILY_FILE, tables | {game: daily(game, jobs) for game in GAMES if game not in tables})


if __name__ == "__main__":
    main()
