"""Mines the puzzles: `python -m tools.puzzles`. With `check`, it proves the stored ones again.

A puzzle is a position in which exactly one choice keeps the win. Play seldom meets one, so the miner takes
the position where aimless play lost a deal, and swaps cards in it for as long as that sharpens the choice.
Budgets are in positions, so every machine writes the same file.
"""

import math
import random
import sys
import zlib
from collections.abc import Sequence
from functools import partial
from itertools import count, islice
from typing import NamedTuple, TypeVar

from tools.catalogue import write_catalogue
from yukon import engine
from yukon.coach.catalogue import PUZZLE_FILE, all_puzzles
from yukon.position import Position, deal
from yukon.rules.cards import PACK, Card
from yukon.rules.games import Game
from yukon.rules.moves import Move
from yukon.rules.piles import Column, Piles
from yukon.running.parallel import all_cores, map_on_cores
from yukon.solver import Verdict, solve

GAMES_WITH_PUZZLES = ("yukonic-plague", "yukon", "yukon-classic")
PUZZLES_A_GAME = 210
_FIRST_DEAL = 2_000_001
_LONGEST_WALK = 80
_SWAPS = 1500
_SPARE_WIN_COST = 1.5
_WRONG_CHOICES = range(2, 8)
_GLANCE_POSITIONS = 120
_PROOF_POSITIONS = 20_000

Item = TypeVar("Item")
Row = tuple[int, str, str]


class Proof(NamedTuple):
    answers: list[Move]
    """More than one only where a King has several empty columns."""
    difficulty: float


def prove(position: Position) -> Proof | None:
    """None unless one choice is proven to win, and each of the others to lose."""
    answers, efforts = list[Move](), []
    for moves in _choices(position):
        solution = solve(position.play(moves[0]), positions=_PROOF_POSITIONS)
        if solution.verdict is Verdict.UNWINNABLE:
            efforts.append(math.log2(1 + solution.positions))
        elif solution.verdict is Verdict.UNKNOWN or answers:
            return None
        else:
            answers = moves
    # More wrong choices are harder, and so is one that takes long to refute.
    return Proof(answers, round(len(efforts) + max(efforts) / 2, 3)) if answers and efforts else None


def _choices(position: Position) -> list[list[Move]]:
    """The legal moves, grouped by the position that they lead to."""
    choices: dict[object, list[Move]] = {}
    for move in position.legal_moves():
        after = position.piles.after(position.game, move)
        choices.setdefault((frozenset(after.columns), after.reserve), []).append(move)
    return list(choices.values())


def mined(game: str, wanted: int, jobs: int) -> list[Row]:
    """The first so many, from easy to hard."""
    found = map_on_cores(partial(_mine, game), count(_FIRST_DEAL), jobs, window=8 * jobs)
    return [row for _, row in sorted(islice(filter(None, found), wanted))]


def _mine(game: str, number: int) -> tuple[float, Row] | None:
    twister = random.Random(number)
    if not (position := _where_it_was_lost(deal(game, number), twister)):
        return None
    wanted = _WRONG_CHOICES[number % len(_WRONG_CHOICES)]
    sharpness = _sharpness(position, wanted, -math.inf)
    for _ in range(_SWAPS):
        if sharpness == wanted:
            break
        changed = _with_a_swap(position, twister)
        if (found := _sharpness(changed, wanted, sharpness)) >= sharpness:
            position, sharpness = changed, found
    if sharpness < _WRONG_CHOICES[0] or not (proof := prove(position)):
        return None
    board = str(position).rstrip()
    return proof.difficulty, (zlib.crc32(board.encode()), board, ".".join(map(str, proof.answers)))


def _pick(items: Sequence[Item], twister: random.Random) -> Item:
    """`random.choice` may change between releases of Python."""
    return items[int(twister.random() * len(items))]


def _glance(game: Game, piles: Piles) -> engine.Ending:
    return engine.probe(game, piles, _GLANCE_POSITIONS)


def _where_it_was_lost(start: Position, twister: random.Random) -> Position | None:
    """The last position of an aimless game that is won at a glance, if the game's end is lost."""
    game, along = start.game, [start.piles]
    while len(along) <= _LONGEST_WALK and (legal := along[-1].moves(game)):
        along.append(along[-1].after(game, _pick(legal, twister)))
    if _glance(game, along[-1]) is not engine.Ending.EXHAUSTED:
        return None
    winnable = (piles for piles in reversed(along) if _glance(game, piles) is engine.Ending.FOUND)
    return next((Position(game, piles) for piles in winnable), None)


def _sharpness(position: Position, wanted: int, least: float) -> float:
    """How many choices lose, up to `wanted`, less a cost for each but one that does not."""
    if _glance(position.game, position.piles) is not engine.Ending.FOUND:
        return -math.inf
    losing, cost = 0, -_SPARE_WIN_COST
    for moves in _choices(position):
        if _glance(position.game, position.piles.after(position.game, moves[0])) is engine.Ending.EXHAUSTED:
            losing += 1
        elif wanted - (cost := cost + _SPARE_WIN_COST) < least:
            break
    return min(losing, wanted) - cost


def _with_a_swap(position: Position, twister: random.Random) -> Position:
    piles = position.piles
    cards = [card for card in PACK if not piles.is_home(card)]
    first, second = _pick(cards, twister), _pick(cards, twister)

    def swapped(pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple({first: second, second: first}.get(card, card) for card in pile)

    columns = tuple(Column(swapped(hidden), swapped(shown)) for hidden, shown in piles.columns)
    return Position(position.game, piles._replace(columns=columns, reserve=swapped(piles.reserve)))


def unproven(puzzles: list[Row]) -> list[int]:
    """The ids of those whose stored answers are not the proven ones."""
    proofs = ((name, answers, prove(Position.parse(board))) for name, board, answers in puzzles)
    return [
        name for name, answers, proof in proofs if not proof or ".".join(map(str, proof.answers)) != answers
    ]


def main() -> None:
    if sys.argv[1:] == ["check"]:
        failures = {game: unproven(puzzles) for game, puzzles in all_puzzles().items()}
        sys.exit(f"not proven: {failures}" if any(failures.values()) else 0)
    if sys.argv[1:]:
        sys.exit(__doc__)
    write_catalogue(
        PUZZLE_FILE, {game: mined(game, PUZZLES_A_GAME, all_cores()) for game in GAMES_WITH_PUZZLES}
    )


if __name__ == "__main__":
    main()
