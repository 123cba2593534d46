"""What the network has learned of each game. `tools.training` writes a signed byte for each weight."""

from pathlib import Path

from yukon.rules.games import Game


def weights_file(game: Game) -> Path:
    return Path(__file__).with_name("data") / f"{game.id}.weights"


def has_weights(game: Game) -> bool:
    return not game.house_rules and weights_file(game).exists()


def weights_of(game: Game) -> bytes:
    """Empty for a game that has not been trained. The solver alone then chooses its hints."""
    return weights_file(game).read_bytes() if has_weights(game) else b""
