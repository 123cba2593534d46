import re

import pytest

from tools import survey as publish
from tools.chart import draw_chart
from yukon import GAMES, YukonError
from yukon.survey.journal import Entry, open_journal
from yukon.survey.settings import Player, Settings
from yukon.survey.summary import Figures, Summary
from yukon.survey.tally import Fate, Tally

LETTERS = {"W": Fate.WON, "L": Fate.LOST, "?": Fate.UNKNOWN}


def write_run(path, settings, letters):
    path.unlink(missing_ok=True)
    with open_journal(path, writable=True) as journal:
        list(
            journal.extended(Entry(deal, LETTERS[letter], settings) for deal, letter in enumerate(letters, 1))
        )


@pytest.fixture
def folder(tmp_path):
    for game in GAMES:
        write_run(tmp_path / f"{game}.solver.jsonl", Settings(game, Player.SOLVER, (10, 99)), "WWWLL??W")
        write_run(
            tmp_path / f"{game}.no-returns.jsonl", Settings(game, Player.SOLVER, (10,), False), "WL?L?WL"
        )
        write_run(tmp_path / f"{game}.fair.jsonl", Settings(game, Player.FAIR), "WLL")
    return tmp_path


def test_raw_files_become_a_summary(folder):
    summary = publish.summarise(folder)
    assert summary.games["alaska"] == Figures(Tally(4, 2, 2), Tally(1, 2, 0), needs_returns=Tally(1, 4, 2))
    assert summary.commands[1].endswith("1-8 --out $GAME.solver.jsonl --positions 99 --retry-undecided")
    summary.write(folder / "summary.json")
    assert Summary.read(folder / "summary.json") == summary


def test_the_hints_figures_can_be_replaced_alone(folder):
    earlier = publish.summarise(folder)
    for game in GAMES:
        write_run(folder / f"{game}.fair.jsonl", Settings(game, Player.FAIR), "WWWL")
    assert publish.with_new_hints(earlier, folder) == publish.summarise(folder) != earlier


@pytest.mark.parametrize(
    ("settings", "named"),
    [(Settings("yukon", Player.FAIR), "different"), (Settings("alaska", Player.FAIR), "is not")],
)
def test_files_that_do_not_belong_together_are_refused(folder, settings, named):
    write_run(folder / "yukon.fair.jsonl", settings, "WL")
    with pytest.raises(YukonError, match=named):
        publish.summarise(folder)


def test_the_page_shows_the_summary(pytestconfig):
    page = (pytestconfig.rootpath / publish.PAGE).read_text("utf-8")
    assert publish.GENERATED.search(page)[0] == publish.results_in_markdown(Summary.read())


def test_the_chart_shows_the_summary(pytestconfig, tmp_path):
    def labels(chart):
        return re.findall(r">([^<>]+)</text>", chart.read_text("utf-8"))

    summary = Summary.read()
    draw_chart(summary, tmp_path / "chart.svg")
    assert labels(pytestconfig.rootpath / publish.CHART) == labels(tmp_path / "chart.svg")
    assert summary.games["alaska"].solver.share_text() in labels(tmp_path / "chart.svg")
