"""`yukon evaluate`."""

import json

from yukon.cli.arguments import GameArgument, JsonOption, MovesOption, TargetArgument, read_position
from yukon.cli.wording import heading, in_percent
from yukon.coach import choices
from yukon.coach.patterns import PATTERNS
from yukon.engine import calibration_of
from yukon.position import in_words
from yukon.record import read_game
from yukon.rules.games import find_game


def evaluate(
    game: GameArgument, target: TargetArgument, moves: MovesOption = "", as_json: JsonOption = False
) -> None:
    """Give each legal move's chance of winning, without looking at the face-down cards."""
    start = read_position(find_game(game), target)
    played, positions = read_game(start, moves)
    found, piles = choices.evaluate(start, played), positions[-1].piles
    if as_json:
        print(json.dumps({"choices": [vars(each) | {"move": str(each.move)} for each in found]}))
        return
    print(heading(start.game))
    if not found:
        print("The game is won." if piles.is_won() else "No move is left.")
    elif not calibration_of(start.game).is_honest:
        print("In this game the chances are rough: go by their order.")
    for each in found:
        mistake = f" ({PATTERNS[each.pattern].name})" if each.pattern else ""
        print(
            f"{each.move!s:4} {in_percent(each.chance):>4}  {in_words(start.game, piles, each.move)}{mistake}"
        )
