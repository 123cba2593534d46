"""Gives graded and daily deals to each game that has none: `python -m tools.catalogue`.

Budgets are in positions and the player is seeded, so every machine writes the same files. Players know the
lists that are there, so those stay.
"""

import json
import random
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import count, islice
from pathlib import Path

from tools import workshop
from yukon.coach.catalogue import DAILY_FILE, DAYS, GRADED_FILE, LEVELS
from yukon.position import Position, deal
from yukon.rules.cards import PACK
from yukon.rules.games import GAMES
from yukon.running.parallel import all_cores, batched, map_on_cores
from yukon.solver import Verdict, solve

DEALS_A_LEVEL = 1000
GRADING_GAMES = 40
_SOLVE_POSITIONS = 20_000
_FIRST_DAILY_DEAL = 1_000_001
_DAILY_GAMES = 8
_WHIM = 12
_FORMAT_VERSION = 1


def casual_wins(position: Position, games: int, seed: int) -> int:
    """How many of so many games the casual player wins."""
    twister = random.Random(seed)
    whims = ([int(twister.random() * _WHIM) for _ in PACK] for _ in range(games))
    return workshop.casual_wins(position.game, position.piles, whims)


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
        if solve(position, positions=_SOLVE_POSITIONS).verdict is Verdict.WINNABLE:
            grades.append((number, casual_wins(position, games, seed=number)))
    return [(number, wins) for number, wins in grades if wins]


def write_catalogue(file: Path, games: Mapping[str, object]) -> None:
    rows = ",\n".join(f'"{game}":{json.dumps(deals, separators=(",", ":"))}' for game, deals in games.items())
    file.write_text(f'{{"version":{_FORMAT_VERSION},"games":{{\n{rows}\n}}}}\n', newline="\n")
    print(f"wrote {file}")


def _complete(file: Path, deals_for: Callable[[str], object]) -> None:
    known = json.loads(file.read_bytes())["games"]
    write_catalogue(file, known | {game: deals_for(game) for game in GAMES if game not in known})


def main() -> None:
    workshop.module_file()  # Once here, so that the workers find it built.
    _complete(GRADED_FILE, lambda game: graded(game, DEALS_A_LEVEL, all_cores()))
    _complete(DAILY_FILE, lambda game: daily(game, all_cores()))


if __name__ == "__main__":
    main()
