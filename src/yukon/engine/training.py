"""Teaches the network a game by blind self-play: `python -m yukon.engine.training GAME GAMES`.

It goes on from the game's weights if it has some, and rewrites them. It plays only random shuffles.
"""

import numpy as np
import typer

from yukon.core.deals import deal
from yukon.core.games import Game, find_game
from yukon.engine.kernels.compiled import dtype_of
from yukon.engine.learning import Learner, chances_of
from yukon.engine.records import LANES, WEIGHT_ONE, Array, Sample, Sight
from yukon.engine.session import asking
from yukon.engine.weights import weights_file

_ROUND = 4096
"""Samples, from about a hundred games."""
_MEMORY = 400_000
_REPEATS = 2
_LAST_RATE = 0.1
"""The share of the learning rate that is left at the end."""
_REPORTS = 10


def play_round(game: Game, weights: Array, patience: int, seed: int) -> Array:
    samples = np.zeros(_ROUND, dtype_of(Sample))
    with asking(game, deal(game, 1).piles) as session:
        question = session.question
        session.teach(weights.tobytes())
        question.samples, question.positions, question.depth = samples.ctypes.data, len(samples), patience
        session.work.search.random = seed
        return samples[: session.run("practice", "practise")]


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
        ages = random.integers(0, min(seen // 2 + 1, _MEMORY), _REPEATS * _ROUND)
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
