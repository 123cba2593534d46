"""What hints promise: `python -m benchmarks.hints circles | losses [GAME...]`."""

import random
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial

import yukon
from benchmarks.traffic import report
from tests.support.games import FIRST_FIVE
from tests.support.plain import key_of
from tests.support.positions import wander, with_hidden_shuffled
from yukon import engine
from yukon.running.parallel import all_cores, map_on_cores

CIRCLE_DEALS = range(60_001, 60_201)
LOSS_DEALS = range(61_001, 63_001)
ARRANGEMENTS = 20
POSITIONS = 100_000
FAULTS = {"circled", "lacked a move", "threw away"}


def ending_with_fresh_hints(game: str, number: int) -> str:
    """After some aimless moves, asks about the bare position after every move, to the end of the game."""
    position = wander(yukon.deal(game, number), random.Random(number), number % 3 * 12)[1]
    seen = set[object]()
    while move := yukon.hint(position).move:
        seen.add(key_of(position.game, position.piles))
        position = position.play(move)
        if key_of(position.game, position.piles) in seen:
            return "circled"
    return _without_a_move(position, position.status)


def _without_a_move(position: yukon.Position, status: yukon.Status) -> str:
    """Hints that never circle must give up where there is no way on, though `stuck` is not proven."""
    if status != "playing":
        return str(status)
    is_lost = yukon.solve(position, positions=POSITIONS).verdict == "unwinnable"
    return "gave up a lost game" if is_lost else "lacked a move"


def fate_of_a_hint(game: str, number: int) -> str:
    """Some way along a win, and then after aimless moves, which often leave only a way back."""
    chance, start = random.Random(number), yukon.deal(game, number)
    moves = list(yukon.solve(start, positions=20_000).moves[: chance.randint(0, 50)])
    aimless, position = wander(start.play_all(moves), chance, chance.randint(0, 25))
    if not (plan := yukon.hint(start, moves + aimless).plan):
        return _without_a_move(position, engine.status(start.game, start.piles, moves + aimless))
    guesses = [with_hidden_shuffled(position, chance) for _ in range(ARRANGEMENTS)]
    if any(yukon.solve(each.play_all(plan), positions=POSITIONS).verdict == "winnable" for each in guesses):
        return "kept a win"
    winnable = sum(yukon.solve(each, positions=POSITIONS).verdict == "winnable" for each in guesses)
    return "threw away" if winnable > ARRANGEMENTS / 2 else "had few wins or none"


def count(fate: Callable[[str, int], str], deals: range, games: list[str]) -> bool:
    met = []
    for game in games or yukon.GAMES:
        some = deals if game in FIRST_FIVE else deals[: len(deals) // 5]
        fates = Counter(map_on_cores(partial(fate, game), some, all_cores()))
        met.append(report(not FAULTS & fates.keys(), f"{game}: {dict(fates.most_common())}"))
    return all(met)


def main() -> int:
    match sys.argv[1:]:
        case ["circles", *games]:
            return not count(ending_with_fresh_hints, CIRCLE_DEALS, games)
        case ["losses", *games]:
            return not count(fate_of_a_hint, LOSS_DEALS, games)
    sys.exit(__doc__)


if __name__ == "__main__":
    sys.exit(main())
