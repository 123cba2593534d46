"""Won, lost, stuck or still playing."""

from collections import deque
from enum import StrEnum

from yukon.core.games import Game
from yukon.core.moves import FOUNDATION, Move
from yukon.core.piles import Piles

STUCK_BUDGET = 2000
"""Positions to look at before giving up on proving `stuck`."""


class Status(StrEnum):
    PLAYING = "playing"
    WON = "won"
    LOST = "lost"
    STUCK = "stuck"


def status_of(game: Game, piles: Piles, mark: int) -> Status:
    """`mark` is the count of foundation cards that a sequence must beat to be progress."""
    if piles.is_won():
        return Status.WON
    if not piles.moves(game):
        return Status.LOST
    return Status.STUCK if find_progress(game, piles, min(mark, 51)) == () else Status.PLAYING


def find_progress(game: Game, start: Piles, mark: int) -> tuple[Move, ...] | None:
    """The fewest moves that turn a card, take a reserve card or get more than `mark` cards up.

    No moves if there is proven to be no such way, and None if the budget runs out first.
    """
    # The order of the columns changes nothing, and the columns imply the foundations.
    seen = {frozenset(start.columns)}
    queue: deque[tuple[Piles, tuple[Move, ...]]] = deque([(start, ())])
    while queue:
        piles, path = queue.popleft()
        unlocking = {cards[0] for hidden, cards in piles.columns if hidden}.union(piles.reserve[-1:])
        at_mark = sum(piles.foundations) >= mark
        moves = piles.moves(game)
        for move in moves:
            if move.card in unlocking or (at_mark and move.to == FOUNDATION):
                return (*path, move)
        for move in moves:
            following = piles.after(move)
            if (key := frozenset(following.columns)) not in seen:
                if len(seen) >= STUCK_BUDGET:
                    return None
                seen.add(key)
                queue.append((following, (*path, move)))
    return ()
