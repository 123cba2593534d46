"""What the player sees at the end of a record."""

from yukon import engine
from yukon.record import Replay
from yukon.rules.cards import SUITS
from yukon.rules.safe import finishing_moves, safe_moves
from yukon.server import schemas


def view_of(replay: Replay) -> schemas.View:
    position, piles = replay.position, replay.position.piles
    return schemas.View(
        columns=[
            schemas.ColumnView(hidden=len(hidden), cards=list(cards)) for hidden, cards in piles.columns
        ],
        reserve=list(piles.reserve),
        cells=list(piles.cells),
        stock=len(piles.stock),
        waste=list(piles.waste),
        foundations=dict(zip(SUITS, piles.foundations, strict=True)),
        legal=[str(move) for move in position.legal_moves()],
        status=engine.status(position.game, replay.start.piles, replay.moves),
        finish=[str(move) for move in finishing_moves(position.game, piles)],
        safe=[str(move) for move in safe_moves(position.game, piles, leave=replay.brought_down)],
        turned=[
            list(reversed(dealt.hidden[len(column.hidden) :]))
            for dealt, column in zip(replay.start.piles.columns, piles.columns, strict=True)
        ],
    )
