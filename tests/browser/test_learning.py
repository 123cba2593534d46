"""The review as a lesson, open cards and the warning of a loss."""

import pytest
from playwright.sync_api import expect

import yukon
from tests.browser.cases import TURNING, panel
from tests.support.page_driver import PHONE, deal_link
from tests.support.positions import A_MISTAKE, after

INDEXES_UNDER_THE_ARROW = """() => {
  const table = document.querySelector("#table").getBoundingClientRect();
  const holes = [...document.querySelectorAll(".arrow mask rect[rx]")];
  const covers = (start, size, from, to) =>
    start.baseVal.value <= from + 1 && to <= start.baseVal.value + size.baseVal.value + 1;
  const isInAHole = ({ left, right, top, bottom }) => holes.some(({ x, y, width, height }) =>
    covers(x, width, left - table.left, right - table.left) &&
    covers(y, height, top - table.top, bottom - table.top));
  const ranks = [...document.querySelectorAll("[data-card]:not([inert]) .card-rank")];
  return [ranks.length, ranks.filter((rank) => !isInAHole(rank.getBoundingClientRect())).length];
}"""


def revealed(table):
    return table.page.locator("[data-revealed]").evaluate_all(
        "(all) => all.map((each) => each.dataset.revealed)"
    )


def losing_and_winning_moves(position):
    verdicts = {
        str(move): yukon.solve(position.play(move), positions=10**5).verdict
        for move in position.legal_moves()
    }
    return ([move for move in verdicts if verdicts[move] == wanted] for wanted in ("unwinnable", "winnable"))


@pytest.mark.also_in_firefox
def test_a_review_explains_a_mistake_and_judges_each_try(visit):
    table = visit().open(deal_link("yukonic-plague", 22, A_MISTAKE))
    table.choose("Review this game")
    expect(panel(table)).to_contain_text("Move 20, 10♥ onto")
    expect(panel(table)).to_contain_text("A mistake.")
    expect(table.page.locator(".culprit").first).to_be_visible()

    expect(table.page.locator(".shows-loser .advised[data-card=TH]")).to_be_visible()
    losing, winning = losing_and_winning_moves(after(yukon.deal("yukonic-plague", 22), A_MISTAKE[:-1]))
    table.drag(losing[0])
    expect(panel(table)).to_contain_text("loses")
    table.button("Try another").click()
    table.drag(winning[0])
    expect(panel(table)).to_contain_text("keeps the win")
    assert table.moves() == A_MISTAKE, "trying changes nothing"
    table.button("Play on").click()
    assert table.moves() == [*A_MISTAKE[:-1], winning[0]]


def test_after_bad_luck_the_better_move_stays_on_offer_and_the_hint_warns(visit):
    start = yukon.deal("yukon-classic", 25)
    plan = list(map(str, yukon.hint(start).plan))
    table = visit().open("yukon-classic/25")
    table.play(plan, table.drag)
    table.choose("Review this game")
    expect(panel(table)).to_contain_text("Bad luck: it is the hint’s own move")
    table.button("Play from here").click()
    expect(panel(table)).to_contain_text("From here you can win")
    table.button("Show the next move").click()
    better = yukon.review(start, plan).better_move
    assert "advised" in table.card(better.card).get_attribute("class")

    table.reload().button("Hint").click()
    expect(panel(table)).to_contain_text("Careful")
    table.button("Show a better move").click()
    expect(panel(table)).to_contain_text("in a winning line")


@pytest.mark.parametrize("size", [PHONE, {"width": 1440, "height": 900}], ids=["phone", "desktop"])
def test_the_arrow_hides_no_rank(visit, size):
    table = visit(size).open("yukonic-plague/1")
    table.button("Hint").click()
    table.button("Play it").wait_for()
    assert table.page.evaluate(INDEXES_UNDER_THE_ARROW) == [40, 0]


def test_open_cards_can_be_read_and_mark_the_deal_for_good(table):
    for is_on in (True, False):
        table.button("Settings").click()
        table.page.get_by_role("switch", name="Open cards").set_checked(is_on)
        table.button("Close").click()
        hidden = [card for column in yukon.deal("yukonic-plague", 1).piles.columns for card in column.hidden]
        assert revealed(table) == (hidden if is_on else [])
        assert table.agrees_with_library()
    table.reload().play([TURNING])
    assert table.saved()["help"] == ["open"]


@pytest.mark.parametrize("is_on", [True, False])
def test_the_warning_comes_with_the_losing_move_after_a_reload_and_when_switched_on(visit, is_on):
    table = visit(**({"warnOfLoss": True} if is_on else {})).open("yukonic-plague/252")
    table.play(["QS2"], table.drag)
    assert ("warning" in table.saved()["help"]) == is_on
    if is_on:
        expect(panel(table)).to_contain_text("The game can’t be won from here")
        table.reload()
    else:
        expect(panel(table)).to_be_hidden()
        table.button("Settings").click()
        table.page.get_by_role("switch", name="Warn when the game is lost").check()
        table.button("Close").click()
    table.button("Go back to where I could win").click()
    expect(table.button("Show the next move")).to_be_visible()


def test_after_the_warning_and_an_undo_the_hint_does_not_lead_back_unwarned(visit):
    table = visit(warnOfLoss=True).open("yukon-classic/25")
    plan = list(map(str, yukon.hint(yukon.deal("yukon-classic", 25)).plan))
    table.play(plan, table.drag)
    expect(panel(table)).to_contain_text("The game can’t be won from here")
    for _ in plan:
        table.button("Undo").click()
    table.button("Hint").click()
    table.button("Show a better move").click()
    assert "solver" in table.saved()["help"]


def test_a_review_outlasts_a_reload_and_back_leads_to_the_game(visit):
    table = visit().open("yukonic-plague/252")
    table.play(["QS2"], table.drag)
    table.choose("Review this game")
    table.button("Show me").wait_for()
    table.button("Next").click()
    expect(panel(table.reload())).to_contain_text("Play from here")
    expect(table.page.locator("#moves")).to_have_text("1")
    table.page.go_back()
    expect(panel(table)).to_be_hidden()
    assert table.moves() == ["QS2"]
    table.page.go_forward()
    table.button("Back").click()
    table.button("Show me").wait_for()
    table.button("Play from here").click()
    expect(table.button("Show the next move")).to_be_visible()
    assert table.moves() == []
