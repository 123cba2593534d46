"""Deals known to be winnable: by level, and one for each day. `coach.rebuild` writes the files."""

import json
from collections.abc import Mapping
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any

from yukon.core.errors import YukonError, quoted
from yukon.core.games import Game, find_game

LEVELS = ("easy", "medium", "hard")
FIRST_DAY = date(2026, 1, 1)
DAYS = (date(2036, 1, 1) - FIRST_DAY).days
GRADED_FILE = Path(__file__).with_name("data") / "graded.json"
DAILY_FILE = GRADED_FILE.with_name("daily.json")
PUZZLE_FILE = GRADED_FILE.with_name("puzzles.json")
_FORMAT_VERSION = 1


def graded_deals(game: Game | str, level: str) -> tuple[int, ...]:
    """The numbers of a game's winnable deals at a level: "easy", "medium" or "hard"."""
    if level not in LEVELS:
        raise YukonError(f"unknown level {quoted(level)}: choose easy, medium or hard")
    return tuple(_read(GRADED_FILE)[find_game(game).id][level])


def daily_deal(game: Game | str, day: date) -> int:
    """The number of a day's winnable deal. After ten years the table starts again."""
    if day.toordinal() < FIRST_DAY.toordinal():
        raise YukonError(f"daily deals begin on {FIRST_DAY}")
    number: int = _read(DAILY_FILE)[find_game(game).id][(day.toordinal() - FIRST_DAY.toordinal()) % DAYS]
    return number


def daily_deals(game: Game) -> tuple[int, ...]:
    """For each day from the first."""
    return tuple(_read(DAILY_FILE)[game.id])


def all_puzzles() -> dict[str, list[tuple[int, str, str]]]:
    """By game, from easy to hard: an id, a board, and its answers. See `coach.puzzles`."""
    return _read(PUZZLE_FILE)


def write_catalogue(file: Path, games: Mapping[str, object]) -> None:
    rows = ",\n".join(f'"{game}":{json.dumps(deals, separators=(",", ":"))}' for game, deals in games.items())
    file.parent.mkdir(exist_ok=True)
    file.write_text(f'{{"version":{_FORMAT_VERSION},"games":{{\n{rows}\n}}}}\n', newline="\n")
    print(f"wrote {file}")


@cache
def _read(file: Path) -> dict[str, Any]:
    games: dict[str, Any] = json.loads(file.read_bytes())["games"]
    return games
