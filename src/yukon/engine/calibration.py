"""How each game's chances are told from the engine's signs. `tools.calibration` writes the file."""

import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from yukon.rules.games import Game

CALIBRATION_FILE = Path(__file__).with_name("data") / "calibration.json"
ANY_GAME = "any"


class Calibration(NamedTuple):
    signs: list[int]
    is_honest: bool
    """Whether its chances were measured to be within five points of what the hints win."""


def calibration_of(game: Game | None) -> Calibration:
    """House rules get one that is pooled from the games without a network."""
    rows = _read()
    return Calibration(**rows[game.id if game and game.id in rows else ANY_GAME])


@cache
def _read() -> dict[str, dict[str, Any]]:
    rows: dict[str, dict[str, Any]] = json.loads(CALIBRATION_FILE.read_bytes())["games"]
    return rows
