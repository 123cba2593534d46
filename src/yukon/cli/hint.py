"""`yukon hint`."""

import json

from yukon.cli.arguments import (
    GameArgument,
    JsonOption,
    MovesOption,
    TargetArgument,
    read_position,
)
from yukon.cli.wording import heading
from yukon.coach import hints
from yukon.position import Position, in_words
from yukon.record import read_game
from yukon.rules.games import find_game
from yukon.rules.status import Status

_NO_MOVE = {
    Status.WON: "The game is won.",
    Status.LOST: "No move is left.",
}
_STUCK = "Moves are left, but none of them leads anywhere."


def hint(
    game: GameArgument, target: TargetArgument, moves: MovesOption = "", as_json: JsonOption = False
) -> None:
    """Suggest what to play, without looking at the face-down cards."""
    start = read_position(find_game(game), target)
    played, positions = read_game(start, moves)
    found = hints.hint(start, played)
    if as_json:
        plan = [str(move) for move in found.plan]
        move = plan[0] if plan else None
        print(json.dumps({"move": move, "plan": plan, "reasons": found.reasons, "outlook": found.outlook}))
    else:
        _print_plan(positions[-1], found)


def _print_plan(position: Position, found: hints.Hint) -> None:
    print(heading(position.game))
    if not found.plan:
        print(_NO_MOVE.get(position.status, _STUCK))
    elif found.outlook == "poor":
        print("The outlook is poor.")
    piles = position.piles
    for move, reason in zip(found.plan, found.reasons, strict=True):
        print(f"{move!s:4} {in_words(position.game, piles, move)}: {reason}")
        piles = piles.after(position.game, move)
