"""Finds the move that lost a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from itertools import islice

from yukon import engine
from yukon.core.moves import Move
from yukon.core.position import Position
from yukon.core.record import MAX_MOVES, play_out
from yukon.engine import Cancelled
from yukon.solver import require_all_cards, require_win


class Outcome(StrEnum):
    WON = "won"
    STILL_WINNABLE = "still winnable"
    LOST_BY_A_MOVE = "lost by a move"
    NEVER_WINNABLE = "never winnable"
    UNDECIDED = "undecided"


@dataclass(frozen=True)
class Review:
    outcome: Outcome
    losing_move: int | None = None
    """Counted from 1: the game was winnable before it, and is proven unwinnable after it."""
    range: tuple[int, int] | None = None
    """The first and last move that may have lost the game, where undecided positions lie between."""
    last_winnable: int | None = None
    """How many moves lead to the last position proven winnable."""
    better_move: Move | None = None
    """A move in that position that keeps the win."""


def review(start: Position, moves: Iterable[Move | str], *, cancelled: Cancelled | None = None) -> Review:
    """Reviews the game that `moves` play from `start`, seeing the face-down cards."""
    require_all_cards(start)
    texts = [str(move) for move in islice(moves, MAX_MOVES + 1)]
    positions, last = list(play_out(start, texts)), len(texts)
    if positions[last].piles.is_won():
        return Review(Outcome.WON, last_winnable=last)
    won, lost, win = engine.boundary(start.game, start.piles, list(map(Move.parse, texts)), cancelled)
    if won < 0:
        return Review(Outcome.NEVER_WINNABLE if lost == 0 else Outcome.UNDECIDED)
    require_win(positions[won], win)
    better_move = next(iter(win), None)
    if lost > last:
        outcome = Outcome.STILL_WINNABLE if won == last else Outcome.UNDECIDED
        return Review(outcome, None, None, won, better_move)
    if lost == won + 1:
        return Review(Outcome.LOST_BY_A_MOVE, lost, None, won, better_move)
    return Review(Outcome.LOST_BY_A_MOVE, None, (won + 1, lost), won, better_move)
