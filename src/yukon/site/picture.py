"""The position in the picture that can be played on a "How to play" page."""

from yukon.position import Position
from yukon.rules.cards import PACK
from yukon.rules.games import Game
from yukon.rules.piles import Column, Piles

FIRST_MOVE = "JH2"


def playable_position(game: Game) -> Position:
    """Only the court cards are left. The J♥ lies on a face-down card, under a King that does not fit it."""
    landing = game.parents["JH"][-1]
    placed = {"KC", "JH", "KS", landing}
    suits = [
        [card for card in reversed(PACK[-12:]) if card[1] == suit and card not in placed] for suit in "CDHS"
    ]
    columns = [
        Column(("KC",), ("JH", "KS")),
        Column((), (landing,)),
        *(Column((), tuple(cards)) for cards in suits),
    ]
    columns += [Column((), ())] * (len(game.shape) - len(columns))
    return Position(game, Piles(tuple(columns), (), (10,) * 4, (None,) * game.cells))
