"""What the network has learned of each game. `tools.training` writes a signed byte for each weight."""

from functools import cache
from pathlib import Path

from yukon.engine.interface import LANES, WEIGHT_ROWS
from yukon.rules.games import Game


def weights_file(game: Game) -> Path:
    return Path(__file__).with_name("data") / f"{game.id}.weights"


def has_weights(game: Game) -> bool:
    return not game.house_rules and weights_file(game).exists()


@cache
def weights_of(game: Game) -> bytes:
    """A game that has not been trained gets zeros, which leave the choice of a plan to the solver."""
    file = weights_file(game)
    return file.read_bytes() if file in file.parent.iterdir() else bytes(WEIGHT_ROWS * LANES)
