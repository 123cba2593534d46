"""How many losing moves are explained: `python -m benchmarks.explanations games [DEALS [GAME...]] | puzzles`.

games: the moves that lose careless games. puzzles: every wrong try, with the answer's card kept secret.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial

import yukon
from benchmarks.patterns import FIRST_DEAL, PLAYERS, steps_to_the_loss
from benchmarks.traffic import report
from yukon import engine
from yukon.coach.catalogue import Puzzle, all_puzzles
from yukon.coach.words import SENTENCES
from yukon.engine import Claim, Fact
from yukon.rules.games import Game
from yukon.running.parallel import all_cores, map_on_cores

PROVEN_SHARE = 0.9


def traits_of(facts: tuple[Fact, ...]) -> Counter[str]:
    is_proven = bool(facts) and SENTENCES[facts[-1].claim].startswith("Now ")
    return Counter(moves=1, explained=int(bool(facts)), proven=int(is_proven))


def count_losses(game: Game, number: int) -> Counter[str]:
    counts = Counter[str]()
    for player in PLAYERS:
        for piles, move in steps_to_the_loss(game, player, number)[-1:]:
            counts += traits_of(engine.explain(game, piles, [move], may_peek=True))
    return counts


def count_tries(puzzle: Puzzle) -> Counter[str]:
    start, counts = yukon.Position.parse(puzzle.board), Counter[str]()
    answer = yukon.Move.parse(puzzle.answers.split(".")[0])
    for move in start.legal_moves():
        if str(move) not in f"{puzzle.answers}.{puzzle.idle}".split("."):
            facts = engine.explain(start.game, start.piles, [move], may_peek=True, secret=answer.card or None)
            counts += traits_of(facts)
            counts["with a card unnamed"] += any(fact.claim == Claim.VEILED_FATE for fact in facts)
    return counts


def summed_up(name: str, found: Iterator[Counter[str]]) -> bool:
    counts = sum(found, Counter[str]())
    total = counts.pop("moves", 0)
    shares = ", ".join(f"{count / total:.1%} {trait}" for trait, count in counts.items())
    return report(counts["proven"] >= PROVEN_SHARE * total, f"{name}: {total} losing moves: {shares}")


def main() -> int:
    name, count, *games = [*sys.argv[1:], *["", "300"][len(sys.argv) - 1 :]]
    if name not in ("games", "puzzles") or not count.isdecimal():
        sys.exit(__doc__)
    if name == "puzzles":
        met = [
            summed_up(game, map_on_cores(count_tries, rows, all_cores()))
            for game, rows in all_puzzles().items()
        ]
    else:
        deals = range(FIRST_DEAL, FIRST_DEAL + int(count))
        met = [
            summed_up(game.id, map_on_cores(partial(count_losses, game), deals, all_cores()))
            for game in map(yukon.game, games or yukon.GAMES)
        ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
