"""Won, lost, stuck or still playing."""

from collections import deque
from enum import StrEnum

from yukon.core.cards import KING, PACK, RANK, SUIT, Card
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
    mark = min(mark, 51)
    if not might_progress(game, piles, mark) or find_progress(game, piles, mark) == ():
        return Status.STUCK
    return Status.PLAYING


def might_progress(game: Game, piles: Piles, mark: int) -> bool:
    """False only if nothing makes progress even though every card, once uncovered, stayed a parent.

    This settles at once most of the stuck positions whose cards can shuttle in thousands of ways.
    """
    beneath = {
        card: cards[i - 1] if i else None for _, cards in piles.columns for i, card in enumerate(cards)
    }
    unlocking = _unlocking(piles)
    uncovered = {cards[-1] if cards else None for _, cards in piles.columns}  # None is an empty column.
    highest, lowest = list(piles.foundations), list(piles.foundations)
    movers = [*beneath, *piles.reserve[-1:], *filter(piles.is_home, reversed(PACK))]
    while True:
        before = len(uncovered), sum(highest), sum(lowest)
        for card in movers:
            rank, suit = RANK[card], SUIT[card]
            fits = not uncovered.isdisjoint(game.parents[card]) or (rank == KING and None in uncovered)
            goes_up = rank == highest[suit] + 1 and (card in uncovered or card in piles.reserve)
            highest[suit] += goes_up
            if piles.is_home(card):
                if fits and rank == lowest[suit]:
                    lowest[suit] -= 1
                    uncovered.add(card)
            elif fits or goes_up:
                if card in unlocking or sum(highest) > mark:
                    return True
                uncovered.add(beneath[card])
        if before == (len(uncovered), sum(highest), sum(lowest)):
            return False


def _unlocking(piles: Piles) -> set[Card]:
    """The cards whose move turns a card or takes one from the reserve."""
    return {cards[0] for hidden, cards in piles.columns if hidden}.union(piles.reserve[-1:])


def find_progress(game: Game, start: Piles, mark: int) -> tuple[Move, ...] | None:
    """The fewest moves that turn a card, take a reserve card or get more than `mark` cards up.

    No moves if there is proven to be no such way, and None if the budget runs out first.
    """
    # The order of the columns changes nothing, and the columns imply the foundations.
    seen = {frozenset(start.columns)}
    queue: deque[tuple[Piles, tuple[Move, ...]]] = deque([(start, ())])
    while queue:
        piles, path = queue.popleft()
        unlocking = _unlocking(piles)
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
