"""Moves that the game may make for the player."""

from collections.abc import Collection
from functools import cache

from yukon.rules.cards import RANK, SUIT, Card, card_of
from yukon.rules.games import Game
from yukon.rules.moves import Move
from yukon.rules.piles import Piles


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


def safe_moves(game: Game, start: Piles, leave: Collection[Card] = ()) -> list[Move]:
    """Foundation moves that cannot lose a win, in order, up to the first that turns a card."""
    moves: list[Move] = []
    piles = start
    while piles.face_down() == start.face_down():
        for move in piles.moves_up():
            if move.card not in leave and all(map(piles.is_home, dependants(game, move.card))):
                moves.append(move)
                piles = piles.after(move)
                break
        else:
            break
    return moves


def finishing_moves(start: Piles) -> list[Move]:
    """The foundation moves that win, lowest card first; none if the game needs anything else."""
    moves: list[Move] = []
    piles = start
    if piles.face_down():
        return []
    while move := min(piles.moves_up(), key=lambda move: RANK[move.card], default=None):
        moves.append(move)
        piles = piles.after(move)
    return moves if piles.is_won() else []
