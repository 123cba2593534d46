"""Which deals are hard for a good player. `tools.catalogue` splits Medium and Hard by this."""

import random
from array import array
from collections.abc import Mapping
from functools import cache, partial

from tools import workshop
from yukon.coach.catalogue import LEVELS
from yukon.engine import weights_of
from yukon.position import deal
from yukon.rules.games import GAMES
from yukon.running.parallel import map_on_cores

_GOOD_PLAYERS, _PATIENCE = 5, 32


def split_by_good_play(game: str, levels: Mapping[str, list[int]], jobs: int) -> dict[str, list[int]]:
    """A deal that is hard for a casual player may be easy for a good one, such as the network."""
    easy, medium, hard = LEVELS
    numbers = levels[medium] + levels[hard]
    losses = map_on_cores(partial(losses_of_good_players, game), numbers, jobs)
    ranked = [number for _, number in sorted(zip(losses, numbers, strict=True))]
    half = len(levels[medium])
    return {easy: levels[easy], medium: sorted(ranked[:half]), hard: sorted(ranked[half:])}


def losses_of_good_players(game: str, number: int) -> int:
    position = deal(game, number)
    return _GOOD_PLAYERS - workshop.play_blind(position.game, position.piles, _good_players(game), _PATIENCE)


@cache
def _good_players(game: str) -> list[bytes]:
    """The network, each time with its weights a little off, so that close choices go either way."""
    weights, twister = array("b", weights_of(GAMES[game])), random.Random(game)
    return [
        array("b", (max(-127, min(each + int(3 * twister.random()) - 1, 127)) for each in weights)).tobytes()
        for _ in range(_GOOD_PLAYERS)
    ]
