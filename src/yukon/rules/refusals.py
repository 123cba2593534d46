"""Why a move is illegal, in a player's words."""

from yukon.rules.cards import KING, RANK, SUIT, Card, card_of, pretty
from yukon.rules.games import Game
from yukon.rules.moves import FOUNDATION, Move
from yukon.rules.piles import Piles


def refusal(game: Game, piles: Piles, move: Move) -> str | None:
    """None for a legal move. A refusal never gives away where a face-down card lies."""
    card = move.card
    source = piles.column_of(card)
    if source is None and (reason := _cannot_lift(piles, card)):
        return reason
    if move.to == FOUNDATION:
        return _cannot_go_up(piles, card, source)
    target = int(move.to) - 1
    if target == source:
        return f"{pretty(card)} is already in column {move.to}"
    landing = piles.columns[target].cards
    if not landing:
        return None if RANK[card] == KING else "only a King goes into an empty column"
    return None if landing[-1] in game.parents[card] else f"{pretty(card)} needs {game.needs(card)}"


def _cannot_lift(piles: Piles, card: Card) -> str | None:
    if piles.is_home(card):
        on_top = RANK[card] == piles.foundations[SUIT[card]]
        return None if on_top else f"{pretty(card)} is not the top card of its foundation"
    if card in piles.reserve:
        return None if card == piles.reserve[-1] else f"{pretty(card)} is not the reserve's top card"
    return f"{pretty(card)} is face down"


def _cannot_go_up(piles: Piles, card: Card, source: int | None) -> str | None:
    if piles.is_home(card):
        return f"{pretty(card)} is already on its foundation"
    height = piles.foundations[SUIT[card]]
    if RANK[card] != height + 1:
        return f"{pretty(card_of(height + 1, SUIT[card]))} must go up before {pretty(card)}"
    if source is not None and piles.columns[source].cards[-1] != card:
        return f"{pretty(card)} must be uncovered to go up"
    return None
