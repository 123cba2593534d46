"""The one face of the kernels: every search and judgement that the library makes is asked for here.

Importing this loads nothing heavy. The first question loads the compiled kernels.
"""

import math
import time
from collections.abc import Iterable, Sequence
from enum import IntEnum
from typing import NamedTuple

from yukon.core.games import Game
from yukon.core.moves import Move
from yukon.core.piles import Piles
from yukon.core.status import Status
from yukon.engine import records
from yukon.engine.native import entry_point, loaded_units
from yukon.engine.packing import read_line
from yukon.engine.pruning import FULL_PRUNING, Pruning
from yukon.engine.session import Cancelled, asking
from yukon.engine.weights import weights_of

__all__ = ["Cancelled", "Pruning", "weights_of"]

_LARGEST_LIMIT = 2**61
_MOST_BYTES = 2**36
"""More would hold nodes past the reach of their 32-bit indices."""


class Ending(IntEnum):
    """How a search ended."""

    UNDECIDED = records.UNDECIDED
    FOUND = records.FOUND
    EXHAUSTED = records.EXHAUSTED
    OUT_OF_MEMORY = records.FULL


class Decision(NamedTuple):
    ending: Ending
    win: tuple[Move, ...]
    positions: int
    seconds: float


class Boundary(NamedTuple):
    """Counts of moves played. Where none is proven, they lie just outside the game."""

    last_winnable: int
    first_unwinnable: int
    win: tuple[Move, ...]
    """From the last winnable position."""


class Judgement(NamedTuple):
    """Of a losing move."""

    is_mistake: bool
    win: tuple[Move, ...]
    """From before the move, and beginning as the hint does. Empty if none was found."""


def prepare(*, coach: bool = False) -> None:
    """Loads the searches now, compiling them if this machine never has, so that none waits for that."""
    entry_point("search", "solve")
    if coach:
        entry_point("coach", "hint")


def has_status() -> bool:
    """Whether `status` will answer at once."""
    return "status" in loaded_units


def status(game: Game, start: Piles, moves: Sequence[Move] = ()) -> Status:
    with asking(game, start, moves) as session:
        return list(Status)[session.run("status", "status")]


def decide(
    game: Game,
    piles: Piles,
    *,
    positions: float = math.inf,
    seconds: float = math.inf,
    memory_bytes: float = records.COACH_BYTES,
    returns: bool = True,
    pruning: Pruning = FULL_PRUNING,
    cancelled: Cancelled | None = None,
) -> Decision:
    prepare()
    with asking(
        game, piles, returns=returns, pruning=pruning, seconds=seconds, cancelled=cancelled
    ) as session:
        session.question.positions = int(min(positions, _LARGEST_LIMIT))
        session.question.memory_bytes = int(min(memory_bytes, _MOST_BYTES))
        began = time.perf_counter()
        ending = Ending(session.run("search", "solve"))
        took = time.perf_counter() - began
        if ending is Ending.FOUND:
            session.run("search", "shorten")
        return Decision(ending, read_line(session.answer.line), session.answer.positions, took)


def short_win(game: Game, piles: Piles, effort: int, cancelled: Cancelled | None) -> tuple[Decision, bool]:
    """With the shortest win found, and whether none is shorter."""
    entry_point("lesson", "find_short_win")
    with asking(game, piles, cancelled=cancelled) as session:
        session.question.effort, answer, began = effort, session.answer, time.perf_counter()
        ending = Ending(session.run("lesson", "find_short_win"))
        took = time.perf_counter() - began
        return Decision(ending, read_line(answer.line), answer.positions, took), bool(answer.is_shortest)


def glance(game: Game, piles: Piles, positions: int) -> Ending:
    """How a small search ends, without the work of shortening a win."""
    with asking(game, piles) as session:
        session.question.positions, session.question.memory_bytes = positions, records.COACH_BYTES
        return Ending(session.run("search", "solve"))


def plan(
    game: Game, start: Piles, moves: Sequence[Move], cancelled: Cancelled | None
) -> tuple[tuple[Move, ...], bool]:
    """The hint's moves, and whether they lead to a win of some guess at the face-down cards."""
    with asking(game, start, moves, cancelled=cancelled) as session:
        session.teach(weights_of(game))
        is_promising = bool(session.run("coach", "hint"))
        return read_line(session.answer.line), is_promising


def judge_last_move(
    game: Game, start: Piles, moves: Sequence[Move], cancelled: Cancelled | None
) -> Judgement:
    with asking(game, start, moves, cancelled=cancelled) as session:
        session.teach(weights_of(game))
        is_mistake = session.run("coach", "blame") == records.MISTAKE
        return Judgement(is_mistake, read_line(session.answer.line))


def boundary(game: Game, start: Piles, moves: Sequence[Move], cancelled: Cancelled | None) -> Boundary:
    """Where a game went from winnable to unwinnable."""
    with asking(game, start, moves, cancelled=cancelled) as session:
        last_winnable = session.run("coach", "review")
        return Boundary(last_winnable, session.answer.first_unwinnable, read_line(session.answer.line))


def casual_wins(game: Game, piles: Piles, whims: Iterable[Sequence[int]]) -> int:
    """How many games the casual player wins. Each has its whims: an added cost for each card."""
    wins = 0
    with asking(game, piles) as session:
        for session.question.whims[:52] in whims:
            wins += session.run("search", "play_casually")
    return wins


def search_once(
    game: Game,
    piles: Piles,
    positions: int,
    *,
    returns: bool = True,
    loose: int = 0,
    stop_at_turn: bool = False,
) -> tuple[Ending, list[int]]:
    """For tests: one plain search, and its line as the kernels hold it."""
    with asking(game, piles, returns=returns) as session:
        question, line = session.question, session.answer.line
        question.positions, question.loose, question.stop_at_turn = positions, loose, stop_at_turn
        return Ending(session.run("check", "search_once")), line.moves[: 2 * line.length]


def prove_outlines(game: Game, piles: Piles, positions: int, *, returns: bool) -> Ending:
    """For tests: the search of outlines, by itself."""
    with asking(game, piles, returns=returns) as session:
        session.question.positions = positions
        return Ending(session.run("check", "prove_outlines"))


def count_lines(game: Game, piles: Piles, depth: int) -> int:
    """For tests: how many sequences of so many legal moves the kernels see."""
    with asking(game, piles) as session:
        session.question.depth = depth
        return session.run("check", "count_lines")


def is_stuck_by_outlines(game: Game, piles: Piles) -> bool:
    """For tests: one of the proofs that `status` has, by itself."""
    with asking(game, piles) as session:
        return bool(session.run("check", "stuck_by_outlines"))
