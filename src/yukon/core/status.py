"""Won, lost, stuck or still playing."""

from collections import deque
from enum import StrEnum

from yukon.core.games import Game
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
    return Status.STUCK if _is_proven_stuck(game, piles, min(mark, 51)) else Status.PLAYING


def _is_proven_stuck(game: Game, start: Piles, mark: int) -> bool:
    # The order of the columns changes nothing, and the columns imply the foundations.
    seen = {frozenset(start.columns)}
    queue = deque([start])
    while queue:
        piles = queue.popleft()
        progress = {cards[0] for hidden, cards in piles.columns if hidden}.union(piles.reserve[-1:])
        moves = piles.moves(game)
        if any(move.card in progress for move in moves):
            return False
        for move in moves:
            following = piles.after(move)
            if (key := frozenset(following.columns)) not in seen:
                if sum(following.foundations) > mark or len(seen) >= STUCK_BUDGET:
                    return False
                seen.add(key)
                queue.append(following)
    return True
