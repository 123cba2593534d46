"""The named mistakes that a game's page shows, each with a small position in which it loses."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from yukon.rules.games import Game

EXAMPLES_FILE = Path(__file__).with_name("examples.json")


class Example(NamedTuple):
    """Moves are text, joined by dots."""

    board: str
    mistake: str
    why: str
    """The engine's sentences, kept so that building the site needs no engine."""
    cards: str
    """Those that they name."""
    keepers: str
    """The first moves that keep the win. All others are proven to lose."""
    win: str


@cache
def _stored() -> dict[str, dict[str, dict[str, str]]]:
    games: dict[str, dict[str, dict[str, str]]] = json.loads(EXAMPLES_FILE.read_bytes())["games"]
    return games


def examples_of(game: Game) -> dict[str, Example]:
    """For each pattern that occurs in the game."""
    return {pattern: Example(**each) for pattern, each in _stored().get(game.id, {}).items()}
