"""Teaches the network a game by blind self-play: `python -m tools.training GAME GAMES`.

It goes on from the game's weights if it has some, and rewrites them. It plays only random shuffles.
"""

from typing import Any

import numpy as np
import typer

from kernels.network.judgement import WEIGHT_ONE
from kernels.network.practice import MOST_SAMPLES, Sample
from kernels.network.sight import Sight
from tools.learning import Learner, chances_of
from tools.workshop import at_workbench
from yukon.engine.interface import LANES
from yukon.engine.packing import write_bytes
from yukon.engine.records import Array, fields_of, is_number, offset_of, size_of
from yukon.engine.weights import weights_file
from yukon.position import deal
from yukon.rules.games import Game, find_game

_MEMORY = 400_000
_REPEATS = 2
_LAST_RATE = 0.1
"""The share of the learning rate that is left at the end."""
_REPORTS = 10


def dtype_of(record: type) -> np.dtype[Any]:
    if is_number(record):
        return np.dtype(record)
    fields = fields_of(record)
    layout: Any = {
        "names": list(fields),
        "formats": [(dtype_of(element), shape) for element, shape in fields.values()],
        "offsets": [offset_of(record, name) for name in fields],
        "itemsize": size_of(record),
    }
    dtype: np.dtype[Any] = np.dtype(layout, align=True)
    return dtype


def play_round(game: Game, weights: Array, patience: int, seed: int) -> Array:
    with at_workbench(game, deal(game, 1).piles) as (engine, bench):
        write_bytes(engine.question.weights, weights.tobytes())
        engine.taught, bench.depth, bench.seed = None, patience, seed
        taken = engine.call("practise")
        return np.frombuffer(bench.samples, dtype_of(Sample), taken).copy()


def results_of(samples: Array) -> Array:
    """Whether each game was won."""
    return samples["odds"][np.append(samples["step"][1:] == 0, True)] > 0


def train(game: Game, learner: Learner, games: int, rate: float, patience: int, seed: int) -> None:
    random, results, seen = np.random.default_rng(seed), list[bool](), 0
    sights, chances = np.zeros(_MEMORY, dtype_of(Sight)), np.zeros(_MEMORY, np.float32)
    played = 0
    while played < games:
        samples = play_round(game, learner.stored(), patience, int(random.integers(2**62)))
        places = (seen + np.arange(len(samples))) % _MEMORY
        sights[places], chances[places], seen = samples["sight"], chances_of(samples), seen + len(samples)
        # The older half was played too badly to learn from.
        ages = random.integers(0, min(seen // 2 + 1, _MEMORY), _REPEATS * MOST_SAMPLES)
        learner.study(
            sights, chances, (seen - 1 - ages) % _MEMORY, rate * (1 - (1 - _LAST_RATE) * played / games)
        )
        won = results_of(samples)
        results, played = [*results, *won], played + len(won)
        if len(results) >= games // _REPORTS:
            print(f"{played:,} games: won {np.mean(results):.1%} of the last {len(results):,}", flush=True)
            results = []


def main(game: str, games: int, rate: float = 0.001, patience: int = 24, seed: int = 1) -> None:
    """PATIENCE is how many positions the player looks at for each turn."""
    rules = find_game(game)
    file = weights_file(rules)
    if file.exists():
        learner = Learner(np.fromfile(file, np.int8).reshape(-1, LANES) / WEIGHT_ONE)
    else:
        learner = Learner.untaught(np.random.default_rng(seed))
    train(rules, learner, games, rate, patience, seed)
    file.parent.mkdir(exist_ok=True)
    learner.stored().tofile(file)
    print(f"wrote {file}")


if __name__ == "__main__":
    typer.run(main)
