"""`yukon games` and `yukon deal`."""

import json
from typing import Annotated

import typer

from yukon import position as positions
from yukon.cli.arguments import GameArgument, JsonOption
from yukon.rules.deals import deal_number
from yukon.rules.games import GAMES


def games(as_json: JsonOption = False) -> None:
    """List the games, each with its building rule."""
    for game in GAMES.values():
        if as_json:
            print(json.dumps({"id": game.id, "name": game.name, "rule": game.rule}))
        else:
            reserve = f"; a reserve of {game.reserve}" if game.reserve else ""
            print(f"{game.id:16}{game.name:16}{game.rule}{reserve}")


def deal(
    game: GameArgument,
    number: Annotated[str, typer.Argument(metavar="NUMBER", help="From 1 to 10^20, as in PySolFC.")],
    as_json: JsonOption = False,
) -> None:
    """Print a deal as board text."""
    number = str(deal_number(number))
    position = positions.deal(game, number)
    print(
        json.dumps({"game": position.game.id, "deal": number, "board": str(position)})
        if as_json
        else position
    )
