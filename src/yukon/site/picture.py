"""The position in the picture that can be played on a "How to play" page."""

from yukon.position import Position
from yukon.rules.cards import KING, Card
from yukon.rules.games import Game
from yukon.rules.piles import WHOLE_SUITS, Column, Piles
from yukon.site.words import face_down_in

FIRST_MOVE = "JH2"


def playable_position(game: Game) -> Position:
    """The end of a game. The J♥ lies under cards that do not fit it, and on a face-down one if it can."""
    beneath, piles, foundations = _last_suit() if game.goal == "suits" else _court_cards(game)
    first = Column((beneath,), piles[0]) if face_down_in(game) else Column((), (beneath, *piles[0]))
    columns = [first, *(Column((), cards) for cards in piles[1:])]
    columns += [Column((), ())] * (len(game.shape) - len(columns))
    return Position(game, Piles(tuple(columns), (), foundations, (None,) * game.cells))


def _court_cards(game: Game) -> tuple[Card, list[tuple[Card, ...]], tuple[int, ...]]:
    landing = game.parents["JH"][-1]
    placed = {"KC", "JH", "KS", landing}
    rest = [tuple(card for card in suit[:3] if card not in placed) for suit in WHOLE_SUITS.values()]
    return "KC", [("JH", "KS"), (landing,), *rest], (10,) * 4


def _last_suit() -> tuple[Card, list[tuple[Card, ...]], tuple[int, ...]]:
    piles = [tuple(rank + "H" for rank in ranks) for ranks in ("JT432A", "KQ", "9876")]
    return "5H", piles, (KING, KING, 0, KING)
