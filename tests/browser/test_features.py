"""Parts of the page that are fetched when they are first asked for."""

import pytest
from playwright.sync_api import expect

from tests.support.page_driver import winning_line


def hold_back(table, file):
    held = []
    table.page.route(f"**/{file}", lambda route: held.append(route))
    return held


def release(table, held, file):
    expect(table.page.locator("#notices")).to_have_text("Loading…")
    assert len(held) == 1
    table.page.unroute(f"**/{file}")


def test_asking_twice_while_a_feature_loads_does_it_once(table):
    held = hold_back(table, "picker.js")
    table.page.evaluate("""() => {
      window.opened = 0;
      new MutationObserver((changes) => { opened += changes.flatMap((each) => [...each.addedNodes]).length; })
        .observe(document.body, { childList: true });
    }""")
    table.page.keyboard.type("gg")
    release(table, held, "picker.js")
    expect(table.page.get_by_role("dialog")).to_contain_text("Choose a game")
    expect(table.page.locator("#notices")).to_be_empty()
    assert table.page.evaluate("opened") == 1


def test_a_move_is_played_while_a_hint_loads_and_the_hint_is_dropped(table):
    held = hold_back(table, "hint.js")
    table.button("Hint").click()
    expect(table.page.locator("#notices")).to_have_text("Loading…")
    move = winning_line("yukonic-plague", 1)[0]
    table.play([move])
    expect(table.page.locator("#notices")).to_be_empty()
    with table.page.expect_request_finished(lambda request: request.resource_type == "script"):
        held[0].continue_()
        table.page.unroute("**/hint.js")
    table.choose("Settings")
    expect(table.page.get_by_role("dialog")).to_contain_text("Settings")
    expect(table.page.locator("#panel")).to_be_hidden()
    assert (table.moves()[0], table.saved()["help"]) == (move, [])


@pytest.mark.also_in_firefox
def test_a_feature_that_cannot_be_fetched_says_so_and_can_be_tried_again(table):
    table.page.route("**/css/statistics.css", lambda route: route.abort())
    table.choose("Statistics")
    expect(table.page.locator("#notices")).to_contain_text("could not be loaded")
    table.page.unroute("**/css/statistics.css")
    table.button("Try again").click()
    expect(table.page.locator(".tiles").first).to_have_css("display", "grid")
    expect(table.page.locator("#notices")).to_be_empty()


def test_a_script_that_fails_only_as_it_is_imported_can_be_tried_again(table):
    table.page.route(
        "**/picker.js",
        lambda route: route.abort() if route.request.resource_type == "script" else route.continue_(),
    )
    table.page.evaluate("window.isSamePage = true")
    table.page.keyboard.press("g")
    expect(table.page.locator("#notices")).to_contain_text("could not be loaded")
    table.page.unroute("**/picker.js")
    table.button("Try again").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("Choose a game")
    assert table.page.evaluate("window.isSamePage")
