"""The engine's second module, which opens its parts to tests and tools. It is built when first needed."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from kernels.entries.workshop import Workbench
from tools.engine import ROOT, compiled, source_digest
from yukon.engine import Ending, Fact
from yukon.engine.host import Instance
from yukon.engine.packing import asking, read_facts, write_bytes
from yukon.rules.games import Game
from yukon.rules.moves import Move
from yukon.rules.piles import Piles

_FOLDER = ROOT / "build"


@cache
def module_file() -> Path:
    file = _FOLDER / f"workshop-{source_digest()[:16]}.wasm"
    if not file.exists():
        _FOLDER.mkdir(exist_ok=True)
        draft = file.with_suffix(f".{os.getpid()}")  # Another process may be at it too.
        draft.write_bytes(compiled("workshop"))
        draft.replace(file)
    return file


@contextmanager
def at_workbench(
    game: Game, piles: Piles, moves: Sequence[Move] = (), *, returns: bool = True
) -> Iterator[tuple[Instance, Any]]:
    with asking(game, piles, moves, returns=returns, module=module_file()) as engine:
        yield engine, engine.record(Workbench, engine.call("find_workbench"))


def play_casually(game: Game, piles: Piles, whims: Iterable[Sequence[int]]) -> tuple[int, int]:
    """The casual player's wins, and the positions that it looked at. Whims add a cost to each card."""
    wins = positions = 0
    with at_workbench(game, piles) as (engine, bench):
        bench.seed = 0
        for bench.whims[:52] in whims:
            wins += engine.call("play_casually")
            positions += engine.answer.positions
    return wins, positions


def play_blind(game: Game, piles: Piles, players: Iterable[bytes], patience: int) -> int:
    """How many of these networks win, each given as its weights."""
    wins = 0
    with at_workbench(game, piles) as (engine, bench):
        engine.taught, bench.depth = None, patience
        for weights in players:
            write_bytes(engine.question.weights, weights)
            wins += engine.call("play_blind")
    return wins


def sight_of(game: Game, piles: Piles) -> list[int]:
    """The features that the network sees."""
    with at_workbench(game, piles) as (engine, bench):
        engine.call("show_sight")
        sight = bench.samples[0].sight
        width = len(sight.features) // 53
        return [
            each
            for at in range(sight.list_count)
            for each in sight.features[at * width :][: sight.lengths[at]]
        ]


def evidence_for(game: Game, piles: Piles, move: Move | None) -> tuple[int, list[int]]:
    """What the chance after a move is told from: see `kernels.coach.chances`."""
    with at_workbench(game, piles, [move] if move else []) as (engine, bench):
        engine.call("gather_evidence")
        return bench.evidence.open_share, bench.evidence.signs[:]


def search_once(
    game: Game,
    piles: Piles,
    positions: int,
    *,
    returns: bool = True,
    loose: int = 0,
    stop_at_turn: bool = False,
) -> tuple[Ending, list[int]]:
    """One plain search, and its line as the kernels hold it."""
    with at_workbench(game, piles, returns=returns) as (engine, bench):
        engine.question.positions, bench.loose, bench.stop_at_turn = positions, loose, stop_at_turn
        return Ending(engine.call("search_once")), engine.answer.line.moves[: 2 * engine.answer.line.length]


def prove_outlines(game: Game, piles: Piles, positions: int, *, returns: bool) -> Ending:
    """The search of outlines, by itself."""
    with at_workbench(game, piles, returns=returns) as (engine, _):
        engine.question.positions = positions
        return Ending(engine.call("prove_outlines"))


def count_lines(game: Game, piles: Piles, depth: int) -> int:
    """How many sequences of so many legal moves the kernels see."""
    with at_workbench(game, piles) as (engine, bench):
        bench.depth = depth
        return engine.call("count_lines")


def is_stuck_by_outlines(game: Game, piles: Piles) -> bool:
    """One of the proofs that `status` has, by itself."""
    with at_workbench(game, piles) as (engine, _):
        return bool(engine.call("stuck_by_outlines"))


def reasons_for(game: Game, piles: Piles, plan: Sequence[Move]) -> tuple[Fact, ...]:
    """What a hint would say of any line."""
    with at_workbench(game, piles, plan) as (engine, _):
        engine.call("explain_moves")
        return read_facts(engine.answer)
