"""Many deals at once, on all cores, as rows for a data frame."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain
from typing import Any, TypeAlias, TypeVar

from yukon.position import Position, deal
from yukon.rules.deals import deal_number
from yukon.rules.errors import YukonError, quoted
from yukon.rules.games import Game, find_game
from yukon.running.parallel import all_cores, batched, map_on_cores
from yukon.running.progress import progress_bar
from yukon.solver import DEFAULT_MEMORY_MB, Solution, check_limits, solve
from yukon.survey.journal import Entry
from yukon.survey.settings import DEFAULT_POSITIONS, Player, Settings
from yukon.survey.tally import Fate, Tally
from yukon.survey.workers import on_cores

Row: TypeAlias = dict[str, Any]
Item = TypeVar("Item")

MOST_DEALS = 1_000_000
"""Every row is kept. The commands keep none, and have no limit."""
_BATCH = 8
"""Most deals are solved faster than they can be sent to a worker one by one."""


@dataclass(frozen=True)
class Survey(Tally):
    rows: list[Row] = field(repr=False)

    def __str__(self) -> str:
        return f"{self.share_text()} of {self.deals:,} deals, 95% interval {self.interval_text()}"


def solve_many(
    game: Game | str,
    deals: Iterable[int | str],
    *,
    seconds: float | None = None,
    positions: int | None = None,
    foundation_return: bool = True,
    memory_mb: float = DEFAULT_MEMORY_MB,
    jobs: int | None = None,
    progress: bool = True,
) -> list[Row]:
    """`solve` for each deal. A row has `game`, `deal`, `verdict`, `length`, `moves`, `positions` and `ms`."""
    check_limits(seconds, positions, memory_mb)
    game, numbers = find_game(game), _deal_numbers(deals)
    solver = partial(
        solve, seconds=seconds, positions=positions, foundation_return=foundation_return, memory_mb=memory_mb
    )
    solutions = solve_on_cores(solver, game, numbers, len(numbers), _jobs(jobs))
    return [
        {
            "game": game.id,
            "deal": number,
            "verdict": str(solution.verdict),
            "length": len(solution.moves) or None,
            "moves": ".".join(map(str, solution.moves)),
            "positions": solution.positions,
            "ms": solution.ms,
        }
        for number, solution in zip(numbers, _watched(solutions, len(numbers), progress), strict=True)
    ]


def run_survey(
    game: Game | str,
    deals: Iterable[int | str],
    *,
    player: str = "solver",
    positions: int | None = None,
    foundation_return: bool = True,
    jobs: int | None = None,
    progress: bool = True,
) -> Survey:
    """How often the solver, or the "fair" player who follows the hints, wins these deals."""
    check_limits(None, positions, DEFAULT_MEMORY_MB)
    if player not in list(Player):
        raise YukonError(f"unknown player {quoted(player)}: choose solver or fair")
    if player == Player.FAIR and (positions or not foundation_return):
        raise YukonError("positions and foundation_return are only for the solver")
    budgets = () if player == Player.FAIR else (positions or DEFAULT_POSITIONS,)
    game = find_game(game)
    settings = Settings(game.id, Player(player), budgets, foundation_return)
    numbers = _deal_numbers(deals)
    if not numbers or len(set(numbers)) < len(numbers):
        raise YukonError("a survey needs at least one deal, and each deal once")
    played = on_cores(_jobs(jobs), game, (Entry(number, Fate.UNKNOWN, settings) for number in numbers))
    entries = list(_watched(played, len(numbers), progress))
    tally = Tally.of(Counter(entry.outcome for entry in entries))
    rows = [{"game": settings.game, "deal": each.deal, "outcome": str(each.outcome)} for each in entries]
    return Survey(tally.won, tally.lost, tally.unknown, rows)


def solve_on_cores(
    solver: Callable[[Position], Solution],
    game: Game,
    targets: Iterable[int | Position],
    total: int,
    jobs: int,
) -> Iterator[Solution]:
    """The solutions of so many deals and positions, in order."""
    jobs = max(1, min(jobs, total))
    batches = batched(targets, max(1, min(_BATCH, total // (jobs * _BATCH))))
    return chain.from_iterable(map_on_cores(partial(_solve_batch, solver, game), batches, jobs))


def _solve_batch(
    solver: Callable[[Position], Solution], game: Game, targets: list[int | Position]
) -> list[Solution]:
    return [solver(target if isinstance(target, Position) else deal(game, target)) for target in targets]


def _deal_numbers(deals: Iterable[int | str]) -> list[int]:
    if isinstance(deals, str | bytes):
        raise YukonError(f"deals must be numbers, such as range(1, 1001), not the text {quoted(deals)}")
    numbers = next(batched(deals, MOST_DEALS + 1), [])
    if len(numbers) > MOST_DEALS:
        raise YukonError(f"at most {MOST_DEALS:,} deals at once: the `yukon` command takes more")
    return list(map(deal_number, numbers))


def _jobs(jobs: int | None) -> int:
    if jobs is not None and jobs not in range(1, 257):
        raise YukonError(f"jobs must be a whole number from 1 to 256, not {quoted(jobs)}")
    return int(jobs or all_cores())


def _watched(items: Iterable[Item], total: int, shows_bar: bool) -> Iterator[Item]:
    with progress_bar(total if shows_bar else 0) as advance:
        for item in items:
            yield item
            advance()
