"""`python -m tools.survey FOLDER`: from raw survey files to the summary, its table and its chart."""

import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import typer

from tools.chart import draw_chart
from yukon.rules.errors import YukonError
from yukon.rules.games import GAMES
from yukon.survey.journal import Entry, open_journal
from yukon.survey.settings import Player
from yukon.survey.summary import Figures, Summary
from yukon.survey.tally import Fate, Tally

PAGE = Path("docs/survey.md")
CHART = Path("docs/images/survey.svg")
GENERATED = re.compile(r"(?<=<!-- generated -->\n).*(?=<!-- end generated -->)", re.DOTALL)

# Each game has three files, GAME.RUN.jsonl. For each run: its player, and whether cards may return.
RUNS = {"solver": (Player.SOLVER, True), "fair": (Player.FAIR, True), "no-returns": (Player.SOLVER, False)}


def summarise(folder: Path) -> Summary:
    games: dict[str, Figures] = {}
    methods: set[tuple[str, ...]] = set()
    for game in GAMES:
        runs = {run: _read_run(folder, game, run) for run in RUNS}
        games[game] = Figures(
            solver=Tally.of(Counter(entry.outcome for entry in runs["solver"])),
            fair=Tally.of(Counter(entry.outcome for entry in runs["fair"])),
            needs_returns=_needs_returns(runs["solver"], runs["no-returns"]),
        )
        commands = [command for run, entries in runs.items() for command in _commands(run, entries)]
        methods |= {(entries[0].settings.release, *commands) for entries in runs.values()}
    if len(methods) > 1:
        raise YukonError("the games were surveyed with different releases, ranges or budgets")
    release, *commands = methods.pop()
    return Summary(release, commands, games)


def with_new_hints(summary: Summary, folder: Path) -> Summary:
    """The solver's figures stand, for a change to the hints alone."""
    runs = {game: _read_run(folder, game, "fair") for game in GAMES}
    methods = {(entries[0].settings.release, *_commands("fair", entries)) for entries in runs.values()}
    release, command = methods.pop()
    if methods:
        raise YukonError("the games were surveyed with different releases or ranges")
    games = {
        game: replace(figures, fair=Tally.of(Counter(entry.outcome for entry in runs[game])))
        for game, figures in summary.games.items()
    }
    return Summary(release, [command if "--player fair" in old else old for old in summary.commands], games)


def results_in_markdown(summary: Summary) -> str:
    winnable = [
        "| Game | Rule | Winnable | 95% interval | Deals | Won | Lost | Undecided |",
        "|---|---|--:|--:|--:|--:|--:|--:|",
    ]
    fair = ["| Game | Won by hints | 95% interval | Deals | Won |", "|---|--:|--:|--:|--:|"]
    returns = [
        "| Game | Need a return | 95% interval | Deals | Do | Do not | Undecided |",
        "|---|--:|--:|--:|--:|--:|--:|",
    ]
    for game_id, figures in summary.games.items():
        game = GAMES[game_id]
        winnable.append(_row(game.name, game.rule, *_cells(figures.solver)))
        fair.append(_row(game.name, *_cells(figures.fair)[:-2]))
        returns.append(_row(game.name, *_cells(figures.needs_returns)))
    commands = ["```sh", f"for GAME in {' '.join(summary.games)}; do"]
    commands += [*(f"  {command}" for command in summary.commands), "done", "```"]
    sections = {
        "With every card known": winnable,
        "Without peeking": fair,
        "What foundation returns add": returns,
        f"The commands, for release {summary.release}": commands,
    }
    return "".join("\n".join([f"### {title}", "", *lines, "", ""]) for title, lines in sections.items())


def _read_run(folder: Path, game: str, run: str) -> list[Entry]:
    with open_journal(folder / f"{game}.{run}.jsonl", writable=False) as journal:
        entries = list(journal.entries())
    if not entries:
        raise YukonError(f"{journal.path} is empty")
    settings = entries[0].settings
    if (settings.game, settings.player, settings.foundation_return) != (game, *RUNS[run]):
        raise YukonError(f"{journal.path} is not the {run} survey of {game}")
    return entries


def _needs_returns(with_returns: list[Entry], without: list[Entry]) -> Tally:
    """Compares deal by deal, which is far tighter than comparing two shares."""
    outcomes = {entry.deal: entry.outcome for entry in with_returns}
    counts = Counter[Fate]()
    for entry in without:
        match outcomes.get(entry.deal), entry.outcome:
            case Fate.LOST, Fate.WON:
                raise YukonError(
                    f"{entry.settings.game} deal {entry.deal} is won without returns, but not with"
                )
            case Fate.WON, Fate.LOST:
                counts[Fate.WON] += 1
            case (Fate.LOST, _) | (_, Fate.WON):
                counts[Fate.LOST] += 1
            case _:
                counts[Fate.UNKNOWN] += 1
    return Tally.of(counts)


def _commands(run: str, entries: list[Entry]) -> list[str]:
    settings = entries[0].settings
    command = f"yukon survey $GAME {entries[0].deal}-{entries[-1].deal} --out $GAME.{run}.jsonl"
    if settings.player is Player.FAIR:
        return [f"{command} --player fair"]
    if not settings.foundation_return:
        command += " --no-foundation-return"
    first, *retries = (f"{command} --positions {budget}" for budget in settings.budgets)
    return [first, *(f"{retry} --retry-undecided" for retry in retries)]


def _cells(tally: Tally) -> list[str]:
    counts = tally.deals, tally.won, tally.lost, tally.unknown
    return [f"**{tally.share_text()}**", tally.interval_text(), *(f"{count:,}" for count in counts)]


def _row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def main(folder: Path, hints_only: bool = False) -> None:
    """Run from the root of a checkout. FOLDER holds the files that docs/survey.md's commands write."""
    try:
        summary = with_new_hints(Summary.read(), folder) if hints_only else summarise(folder)
        page = PAGE.read_text(encoding="utf-8")
    except (YukonError, OSError) as error:
        print(f"publish: {error}", file=sys.stderr)
        raise typer.Exit(2) from None
    summary.write()
    PAGE.write_text(GENERATED.sub(lambda _: results_in_markdown(summary), page), encoding="utf-8")
    draw_chart(summary, CHART)


if __name__ == "__main__":
    typer.run(main)
