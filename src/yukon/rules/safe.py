"""Moves that the game may make for the player."""

from collections.abc import Collection
from functools import lru_cache

from yukon.rules.cards import RANK, SUIT, Card, card_of
from yukon.rules.games import Game
from yukon.rules.moves import Move
from yukon.rules.piles import WHOLE_SUITS, Piles


@lru_cache(maxsize=4096)
def dependants(game: Game, card: Card) -> frozenset[Card]:
    """Every card that could rest on this one or be shut in by it on a foundation, and so on from those.

    Once all of them are on the foundations, the card can hold nothing but cards brought back down,
    and those can hold nothing else in turn. So no win needs it in a column, and it is safe to send
    up. A Two is not safe by rank alone: a buried Ace can carry its whole pile onto it.

    Where a whole suit goes up at once, its own cards do not count.
    """
    found: set[Card] = set()
    frontier = [card]
    while frontier:
        last = frontier.pop()
        beneath = [card_of(RANK[last] - 1, SUIT[last])] if RANK[last] > 1 else []
        fresh = {*game.children[last], *beneath} - found
        found |= fresh
        frontier += fresh
    return frozenset(found.difference(WHOLE_SUITS[card[1]] if game.goal == "suits" else [card]))


def safe_moves(game: Game, start: Piles, leave: Collection[Card] = ()) -> list[Move]:
    """Foundation moves that cannot lose a win, in order, up to the first that turns a card.

    There are none while the stock can be dealt onto the columns: any card could then carry away a dealt one.
    """
    moves: list[Move] = []
    piles = start
    if piles.stock and not game.has_waste:
        return []
    while piles.face_down() == start.face_down():
        for move in piles.moves_up(game):
            if move.card not in leave and all(map(piles.is_home, dependants(game, move.card))):
                moves.append(move)
                piles = piles.after(game, move)
                break
        else:
            break
    return moves


def finishing_moves(game: Game, start: Piles) -> list[Move]:
    """The foundation moves that win, lowest card first; none if the game needs anything else."""
    moves: list[Move] = []
    piles = start
    if piles.face_down():
        return []
    while move := min(piles.moves_up(game), key=lambda move: RANK[move.card], default=None):
        moves.append(move)
        piles = piles.after(game, move)
    return moves if piles.is_won() else []
