"""What the network has learned of each game. `training` writes the files: a signed byte for each weight."""

from functools import cache
from pathlib import Path

from yukon.core.games import Game
from yukon.engine.records import LANES, WEIGHT_ROWS


def weights_file(game: Game) -> Path:
    return Path(__file__).with_name("data") / f"{game.id}.weights"


@cache
def weights_of(game: Game) -> bytes:
    """A game that has not been trained gets zeros, which leave the choice of a plan to the solver."""
    file = weights_file(game)
    return file.read_bytes() if file.exists() else bytes(WEIGHT_ROWS * LANES)
