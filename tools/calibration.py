"""Fits the chances to what the hints win, and measures them: `python -m tools.calibration fit | measure`.

Each rewrites its part of `calibration.json`, for the games named or for all. Do both after hints change.
"""

import json
import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, count, islice
from typing import Annotated, Any, NamedTuple, TypeVar

import numpy as np
import typer

import yukon
from tools import workshop
from tools.catalogue import write_catalogue
from yukon import engine
from yukon.coach.hints import follow_hints
from yukon.engine.calibration import ANY_GAME, CALIBRATION_FILE, FIFTHS
from yukon.engine.interface import ODDS_ONE, SIGNS, SURE
from yukon.engine.records import Array
from yukon.running.parallel import all_cores, map_on_cores

Result = TypeVar("Result")
Games = Annotated[list[str] | None, typer.Argument()]

FIRST_FITTED, FIRST_MEASURED = 3_000_001, 4_000_001
_MOST_ASTRAY = 3
_CASES_A_DEAL = 3
_SHRINKING = 1.0
"""Draws the weights toward 0, for a game that is nearly always won or lost."""
_ROUNDS = 40


class Case(NamedTuple):
    position: yukon.Position
    move: yukon.Move | None
    """None for the hint's."""


def trial(game: str, number: int, cases: int) -> tuple[list[Case], bool]:
    """Follows the hints some way, strays, and follows them to the end.

    The cases are the last stray move and some later positions. Which ones is settled before the play, so
    that it tells nothing of the result.
    """
    chance, position = random.Random(number), yukon.deal(game, number)
    turns = position.piles.face_down() + 1
    for _ in range(chance.randrange(turns) // 3):
        position = position.play_all(yukon.hint(position).plan)
    taken: list[Case] = []
    for _ in range(chance.randint(1, _MOST_ASTRAY)):
        if legal := position.legal_moves():
            taken = [Case(position, move := chance.choice(legal))]
            position = position.play(move)
    wanted = {chance.randrange(position.piles.face_down() + 1) for _ in range(cases - 1)}
    for turn in range(max(wanted, default=-1) + 1):
        if not (plan := yukon.hint(position).plan):
            break
        taken += [Case(position, None)] * (turn in wanted)
        position = position.play_all(plan)
    return taken, follow_hints(position)


def _evidence(game: str, number: int) -> list[list[float]]:
    """For each case: whether it was won, the share of guesses not lost, and the signs."""
    cases, is_won = trial(game, number, 2 * _CASES_A_DEAL)
    found = (workshop.evidence_for(each.position.game, each.position.piles, each.move) for each in cases)
    return [[is_won, share / SURE, *(sign / ODDS_ONE for sign in signs)] for share, signs in found if share]


def fitted(rows: Array) -> list[int]:
    """The most likely weights, by Fisher's scoring."""
    won, share, signs, weights = rows[:, 0], rows[:, 1], rows[:, 2:], np.zeros(SIGNS)
    for _ in range(_ROUNDS):
        part = 1 / (1 + np.exp(-signs @ weights))
        slope = (1 - part) / (1 - share * part + 1e-3)
        curve = (signs.T * (share * part * (1 - part) * slope)) @ signs + _SHRINKING * np.eye(SIGNS)
        weights += np.linalg.solve(curve, signs.T @ ((won - share * part) * slope) - _SHRINKING * weights) / 2
    return [round(ODDS_ONE * weight) for weight in weights]


def _forecasts(game: str, number: int) -> list[tuple[float, bool]]:
    cases, is_won = trial(game, number, _CASES_A_DEAL)
    return [(_chance_of(*case), is_won) for case in cases]


def _chance_of(position: yukon.Position, move: yukon.Move | None) -> float:
    if move is None:  # The same as the first choice's, without the work on the others.
        return engine.appraise(position.game, position.piles, (), None).chances[0]
    return next(choice.chance for choice in yukon.evaluate(position) if choice.move == move)


def by_fifths(forecasts: list[tuple[float, bool]]) -> list[tuple[int, float, int]]:
    """For each fifth of the range: the positions, the wins that their chances promise, and the real wins."""
    fifths = [
        [each for each in forecasts if min(int(FIFTHS * each[0]), FIFTHS - 1) == fifth]
        for fifth in range(FIFTHS)
    ]
    return [
        (len(some), round(sum(chance for chance, _ in some), 1), sum(won for _, won in some))
        for some in fifths
    ]


def _gathered(work: Callable[[int], list[Result]], first: int, wanted: int) -> list[Result]:
    found: Iterator[list[Result]] = map_on_cores(work, count(first), all_cores(), window=4 * all_cores())
    return list(islice(chain.from_iterable(found), wanted))


def _store(game: str, **fields: Any) -> None:
    rows = json.loads(CALIBRATION_FILE.read_bytes())["games"]
    write_catalogue(CALIBRATION_FILE, rows | {game: rows.get(game, rows[ANY_GAME]) | fields})


def fit(games: Games = None, positions: int = 4000) -> None:
    """With no game named, it also fits house rules, from all the games without a network."""
    workshop.module_file()  # Once here, so that the workers find it built.
    pooled = []
    for game in games or yukon.GAMES:
        rows = _gathered(partial(_evidence, game), FIRST_FITTED, positions)
        pooled += [] if engine.has_weights(yukon.game(game)) else rows
        _store(game, signs=fitted(np.array(rows)), fifths=[])
    if pooled and not games:
        _store(ANY_GAME, signs=fitted(np.array(pooled)), fifths=[])


def measure(games: Games = None, positions: int = 3000) -> None:
    """Prints a row of the table in docs/benchmarks.md for each game."""
    for game in games or yukon.GAMES:
        fifths = by_fifths(_gathered(partial(_forecasts, game), FIRST_MEASURED, positions))
        _store(game, fifths=fifths)
        cells = (f"{said / met:.0%}, {won / met:.0%} of {met:,}" if met else "" for met, said, won in fifths)
        print("|", " | ".join([yukon.game(game).name, *cells]), "|", flush=True)


if __name__ == "__main__":
    app = typer.Typer(add_completion=False)
    app.command()(fit)
    app.command()(measure)
    app()
