"""Finds the move that lost a game."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from yukon import engine
from yukon.core.moves import Move
from yukon.core.position import Position
from yukon.core.record import read_game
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
    blame: Literal["mistake", "bad luck"] | None = None
    """For `losing_move`: a mistake if, going by what could be seen, it was clearly worse than the hint."""


def review(start: Position, moves: Iterable[Move | str], *, cancelled: Cancelled | None = None) -> Review:
    """Reviews the game that `moves` play from `start`, seeing the face-down cards."""
    require_all_cards(start)
    played, positions = read_game(start, moves)
    last = len(played)
    if positions[last].piles.is_won():
        return Review(Outcome.WON, last_winnable=last)
    won, lost, win = engine.boundary(start.game, start.piles, played, cancelled)
    if won < 0:
        return Review(Outcome.NEVER_WINNABLE if lost == 0 else Outcome.UNDECIDED)
    require_win(positions[won], win)
    better_move = next(iter(win), None)
    if lost > last:
        outcome = Outcome.STILL_WINNABLE if won == last else Outcome.UNDECIDED
        return Review(outcome, None, None, won, better_move)
    if lost == won + 1:
        judged = engine.judge_last_move(start.game, start.piles, played[:lost], cancelled)
        if judged.win:
            require_win(positions[won], judged.win)
            better_move = judged.win[0]
        blame: Literal["mistake", "bad luck"] = "mistake" if judged.is_mistake else "bad luck"
        return Review(Outcome.LOST_BY_A_MOVE, lost, None, won, better_move, blame)
    return Review(Outcome.LOST_BY_A_MOVE, None, (won + 1, lost), won, better_move)
