"""`yukon hint`."""

import json
from typing import Annotated

import typer

from yukon.cli.arguments import GameArgument, JsonOption, read_position
from yukon.coach import hints
from yukon.core.games import find_game
from yukon.core.position import Position, in_words
from yukon.core.status import Status

_NO_MOVE = {
    Status.WON: "The game is won.",
    Status.LOST: "No move is left.",
    Status.STUCK: "Moves are left, but none of them leads anywhere.",
    Status.PLAYING: "No way to make progress was found.",
}


def hint(
    game: GameArgument,
    target: Annotated[
        str, typer.Argument(metavar="TARGET", help="A deal number, a board file, or - for stdin.")
    ],
    as_json: JsonOption = False,
) -> None:
    """Suggest what to play, without looking at the face-down cards."""
    position = read_position(find_game(game), target)
    found = hints.hint(position)
    if as_json:
        plan = [str(move) for move in found.plan]
        move = plan[0] if plan else None
        print(json.dumps({"move": move, "plan": plan, "reasons": found.reasons, "outlook": found.outlook}))
    else:
        _print_plan(position, found)


def _print_plan(position: Position, found: hints.Hint) -> None:
    print(f"{position.game.name} (a card goes onto {position.game.rule})")
    if not found.plan:
        print(_NO_MOVE[position.status])
    elif found.outlook == "poor":
        print("The outlook is poor, but this makes progress.")
    piles = position.piles
    for move, reason in zip(found.plan, found.reasons, strict=True):
        print(f"{move}  {in_words(piles, move)}: {reason}")
        piles = piles.after(move)
