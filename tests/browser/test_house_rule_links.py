"""House rules in links, the address bar, storage and files."""

from playwright.sync_api import expect

import yukon
from tests.browser.cases import another_tab, export, import_file
from tests.support.page_driver import deal_link

HOUSE = "russian+cells=1+empty=any"


def address(table):
    return table.page.url.removeprefix(table.site)


def to_a_cell(table):
    move = table.screen()["columns"][1]["cards"][-1] + "C"
    table.play([move])
    return move


def test_a_link_s_house_rules_outlast_a_reload_and_reach_another_tab_and_another_browser(visit):
    table = visit().open("russian/#deal=17&cells=1&empty=any")
    move = to_a_cell(table)
    assert address(table) == "russian/#deal=17&cells=1&empty=any"
    assert table.reload().screen()["cells"] == [move[:2]]
    saved = table.saved()
    assert (saved["game"], saved["version"], table.moves()) == (HOUSE, 3, [move])

    second = another_tab(table)
    for link in ("", "russian/#empty=any&cells=1", f"{HOUSE}/17"):
        assert second.open(link).saved()["id"] == saved["id"]
    assert second.open("russian/").saved()["game"] == "russian"

    table.choose("Share")
    link = table.page.get_by_role("textbox", name="Link to this position").input_value()
    assert link == table.site + deal_link(HOUSE, 17, [move])
    table.button("Close").click()
    elsewhere = visit().open()
    assert import_file(elsewhere, export(table)).startswith("Imported 1 game")
    assert (elsewhere.screen(), address(elsewhere)) == (table.screen(), "russian/#cells=1&empty=any")


def test_house_rules_are_typed_into_the_address_bar_and_back_returns(visit):
    table = visit(level="any").open("russian/#deal=17")
    page, cell = table.page, table.page.locator('[data-pile="cell1"]')
    page.goto(f"{table.site}russian/#cells=1")
    expect(cell).to_be_visible()
    move = to_a_cell(table)
    page.goto(f"{table.site}russian/#deal=17&cells=9")
    expect(page.locator("#notices")).to_contain_text("Cells must be a whole number from 0 to 4, not '9'")
    assert (table.moves(), address(table)) == ([move], "russian/#cells=1")
    page.evaluate("history.go(-2)")
    expect(cell).to_be_hidden()
    assert (table.saved()["game"], table.saved()["deal"]) == ("russian", "17")


def test_a_first_visit_under_house_rules_gets_a_winnable_deal_or_is_told(visit):
    table = visit().open("yukon/#returns=no")
    assert yukon.solve(yukon.deal("yukon+returns=no", table.saved()["deal"])).verdict == "winnable"
    expect(table.page.locator("#deal-name")).to_contain_text("Winnable")

    table.page.route("**/engine.wasm", lambda route: route.abort())
    assert "winnable" not in table.open("alaska/#returns=no").saved()
    expect(table.page.locator("#notices")).to_contain_text("may have no win")
