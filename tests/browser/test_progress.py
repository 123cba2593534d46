"""The line after a game, and the progress view."""

import json
import re

from playwright.sync_api import expect

import yukon
from tests.browser.cases import LAST_MOVE, ONE_FROM_THE_END, export, import_file, panel, shortest_loss
from tests.browser.test_accessibility import violations
from tests.support.page_driver import board_link, saved_game

ACCURACY = re.compile(r"Accuracy \d+.100\.")


def open_progress(table):
    table.choose("Statistics")
    table.page.get_by_role("radio", name="Progress").check()
    return table.page.get_by_role("dialog")


def test_a_loss_gets_one_line_which_is_no_help_and_a_closed_tab_loses_nothing(visit):
    number, moves = shortest_loss()
    table = visit().open(f"russian/{number}")
    table.play(moves)
    expect(panel(table)).to_contain_text(ACCURACY)
    table.open("yukon/1")
    table.page.wait_for_function("() => localStorage['yukon.debriefs'].includes('[]')")
    [lost] = table.stored()
    assert (lost["debrief"]["moves"], lost["help"], lost["unwinnable"]) == (len(moves), [], False)


def test_the_line_after_a_win_leads_to_the_review(visit):
    table = visit().open(board_link("yukon-classic", ONE_FROM_THE_END))
    table.play([LAST_MOVE])
    table.page.get_by_role("button", name=ACCURACY).click()
    expect(table.page.locator(".timeline")).to_be_visible()


def test_older_games_catch_up_and_a_habit_leads_to_its_drill(table):
    dialog = open_progress(table)
    expect(dialog).to_contain_text("After two lost games")
    table.button("Close").click()
    table.store([saved_game(number, level="easy") for number in range(3)])
    expect(open_progress(table)).to_contain_text("Looked at 3 earlier games")
    expect(dialog).to_contain_text("Left with a win still there 3 of 3")
    expect(dialog).to_contain_text("Easy 0% · 0 of 3")
    table.button("Close").click()

    file, (key, pattern) = json.loads(export(table)), next(iter(yukon.PATTERNS.items()))
    games = [game for game in file["games"] if game["started"]]
    for game in games[:2]:
        losing = {"index": 0, "pattern": key, "blame": "mistake"}
        game["debrief"] |= {"at": game["debrief"]["at"] + 1, "outcome": "lost by a move", "losing": losing}
    games[2]["debrief"]["accuracy"] = "<b>"
    assert "notes on 1 game could not be read" in import_file(table, json.dumps(file).encode())
    expect(open_progress(table)).to_contain_text(
        f"2 of your last 3 losses were this:{pattern.name}{pattern.check}"
    )
    assert violations(table.page, ["felt", "light"]) == []
    table.button("Drill it").click()
    expect(table.page.locator("#deal-name")).to_contain_text("Drill")
