"""Moves that the game may make for the player."""

from collections.abc import Collection
from functools import cache

from yukon.core.cards import RANK, SUIT, Card, card_of
from yukon.core.games import Game
from yukon.core.moves import Move
from yukon.core.position import Position


@cache
def dependants(game: Game, card: Card) -> frozenset[Card]:
    """Every card that could rest on this one or be shut in by it on a foundation, and so on from those.

    Once all of them are on the foundations, the card can hold nothing but cards brought back down,
    and those can hold nothing else in turn. So no win needs it in a column, and it is safe to send
    up. A Two is not safe by rank alone: a buried Ace can carry its whole pile onto it.
    """
    found: set[Card] = set()
    frontier = [card]
    while frontier:
        last = frontier.pop()
        beneath = [card_of(RANK[last] - 1, SUIT[last])] if RANK[last] > 1 else []
        fresh = {*game.children[last], *beneath} - found
        found |= fresh
        frontier += fresh
    return frozenset(found - {card})


def safe_moves(position: Position, leave: Collection[Card] = ()) -> list[Move]:
    """Foundation moves that cannot lose a win, in order, up to the first that turns a card."""
    moves: list[Move] = []
    piles = position.piles
    while piles.face_down() == position.piles.face_down():
        for move in piles.moves_up():
            if move.card not in leave and all(map(piles.is_home, dependants(position.game, move.card))):
                moves.append(move)
                piles = piles.after(move)
                break
        else:
            break
    return moves


def finishing_moves(position: Position) -> list[Move]:
    """The foundation moves that win, lowest card first; none if the game needs anything else."""
    moves: list[Move] = []
    piles = position.piles
    if piles.face_down():
        return []
    while move := min(piles.moves_up(), key=lambda move: RANK[move.card], default=None):
        moves.append(move)
        piles = piles.after(move)
    return moves if piles.is_won() else []
