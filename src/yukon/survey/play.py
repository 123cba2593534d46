"""The work for each deal. It runs in this process, on other cores or on a cluster."""

from yukon import __version__
from yukon.coach.hints import follow_hints
from yukon.position import deal
from yukon.rules.errors import YukonError
from yukon.rules.games import Game
from yukon.solver import Verdict, solve
from yukon.survey.journal import Entry
from yukon.survey.settings import Player
from yukon.survey.tally import Fate

_FATES = {Verdict.WINNABLE: Fate.WON, Verdict.UNWINNABLE: Fate.LOST, Verdict.UNKNOWN: Fate.UNKNOWN}


def decide(game: Game, batch: list[Entry]) -> list[Entry]:
    """The same entries, with those that were undecided played."""
    return [
        entry._replace(outcome=_play(game, entry)) if entry.outcome is Fate.UNKNOWN else entry
        for entry in batch
    ]


def _play(game: Game, entry: Entry) -> Fate:
    settings = entry.settings
    if not settings.can_go_on:
        raise YukonError(f"a worker has Yukon {__version__}, but the survey needs {settings.release}")
    position = deal(game, entry.deal)
    if settings.player is Player.FAIR:
        return Fate.WON if follow_hints(position) else Fate.LOST
    solution = solve(position, positions=settings.budgets[-1], foundation_return=settings.foundation_return)
    return _FATES[solution.verdict]
