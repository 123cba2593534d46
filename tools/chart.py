"""The survey's chart."""

from pathlib import Path

import matplotlib
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from yukon.rules.games import GAMES
from yukon.survey.summary import Summary
from yukon.survey.tally import Tally

BAR_HEIGHT = 0.38
ROW_INCHES = 0.46


def draw_chart(summary: Summary, path: Path) -> None:
    games = sorted(summary.games, key=lambda game: summary.games[game].solver.share_won)
    figures = [summary.games[game] for game in games]
    figure = Figure(figsize=(8.5, 1.2 + ROW_INCHES * len(games)), layout="constrained")
    axes = figure.subplots()
    _draw_bars(axes, [each.solver for each in figures], BAR_HEIGHT / 2, "#3f9b76", "Winnable")
    _draw_bars(
        axes, [each.fair for each in figures], -BAR_HEIGHT / 2, "#e9c46a", "Won by hints, without peeking"
    )
    for row, game in enumerate(GAMES[game] for game in games):
        beside = {"transform": axes.get_yaxis_transform(), "ha": "right", "va": "center"}
        axes.text(-0.012, row + 0.17, game.name, beside, size=10, weight="bold")
        axes.text(-0.012, row - 0.2, game.rule, beside, size=8, color="#555")
    axes.set(xlim=(0, 1.1), ylim=(-0.6, len(games) - 0.4), yticks=[], axisbelow=True)
    axes.set_xlabel("Share of deals, with its 95% interval")
    axes.xaxis.set_major_formatter(PercentFormatter(xmax=1))
    axes.grid(axis="x", color="#e6e6e6")
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper right", ncols=2, frameon=False)
    # A fixed salt and no date, so that the same figures give the same file.
    with matplotlib.rc_context({"svg.hashsalt": "yukon", "svg.fonttype": "none"}):
        figure.savefig(path, metadata={"Date": None})


def _draw_bars(axes: Axes, tallies: list[Tally], offset: float, colour: str, label: str) -> None:
    bars = axes.barh(
        [row + offset for row in range(len(tallies))],
        [tally.share_won for tally in tallies],
        BAR_HEIGHT,
        xerr=[
            [tally.share_won - tally.low for tally in tallies],
            [tally.high - tally.share_won for tally in tallies],
        ],
        color=colour,
        label=label,
        capsize=2,
        error_kw={"elinewidth": 1},
    )
    axes.bar_label(bars, [tally.share_text() for tally in tallies], padding=4, size=9)
