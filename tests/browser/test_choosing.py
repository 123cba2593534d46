"""The picker, links, pasted boards, sharing and the settings."""

import pytest
from playwright.sync_api import expect

import yukon
from tests.browser.cases import QUIET_MOVES, TURNING, cards_pictured, outcomes, sample_board, sample_link
from tests.support.page_driver import board_link, deal_link, winning_line
from tests.support.servers import yukon_server


def clipboard(table):
    expect(table.page.get_by_role("dialog").get_by_role("status")).to_contain_text("copied")
    return table.page.evaluate("navigator.clipboard.readText()")


def allow_clipboard(table):
    table.page.context.grant_permissions(["clipboard-read", "clipboard-write"])


def test_the_picker_shows_each_rule_and_deals_by_number(table):
    page = table.page
    page.get_by_role("button", name="Yukonic Plague").click()
    page.get_by_role("dialog").wait_for()
    rows = [row.split("\n")[:2] for row in page.locator(".games .words").all_inner_texts()]
    games = [[game.name, game.rule] for game in yukon.GAMES.values()]
    assert (rows[:2], sorted(rows)) == (games[:2], sorted(games))
    wasp = page.get_by_role("group", name="Whole suits").locator("label:has([value=wasp])")
    expect(wasp).to_contain_text("stock of 3, any card in a space")
    assert [cards_pictured(wasp, kind) for kind in ("down", "up")] == [12 + 1, 37]
    page.locator("input[value=russian]").check()
    page.get_by_role("textbox", name="Deal number").fill("100000000000000000001")
    table.button("Play").click()
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 100,000,000,000,000,000,000")
    page.get_by_role("textbox", name="Deal number").fill("#99,999,999,999,999,999,999")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert (table.saved()["game"], table.saved()["deal"]) == ("russian", "9" * 20)
    assert table.agrees_with_library()
    assert table.reload().saved()["deal"] == "9" * 20


def test_on_the_smallest_phone_a_new_deal_and_a_game_in_progress_are_in_reach(visit):
    table = visit({"width": 320, "height": 568}, touch=True).open("yukonic-plague/1")
    table.play(QUIET_MOVES[:1])
    table.open("raw-prawn/1").page.locator("#pick").tap()
    for control in (table.button("New deal"), table.page.get_by_role("radio", name="Raw Prawn")):
        expect(control).to_be_in_viewport(ratio=1)
    table.page.get_by_role("radio", name="In progress").tap()
    expect(table.button("New deal")).to_be_in_viewport(ratio=1)
    table.button("Continue").tap()
    expect(table.page.locator("#moves")).to_have_text("1")

    table.page.locator("#pick").tap()
    table.button("Deal number").tap()
    table.page.keyboard.type("17\n")
    expect(table.page.locator("#deal-name")).to_have_text("Deal 17")


def test_a_copied_link_opens_the_same_position_for_someone_else(table, visit):
    allow_clipboard(table)
    table.play(["ADF", TURNING])
    table.choose("Share")
    table.button("Copy link to this position").click()
    link = clipboard(table)
    assert link == table.site + deal_link("yukonic-plague", 1, ["ADF", TURNING])

    friend = visit().open(link.removeprefix(table.site))
    assert friend.screen() == table.screen()
    friend.button("Undo").click()
    assert friend.reload().moves() == ["ADF"]
    friend.page.evaluate("location.hash = '#deal=1&moves=adf.5s7'")
    expect(friend.page.locator("#moves")).to_have_text("2")
    assert friend.moves() == QUIET_MOVES


def test_a_bad_link_says_why_as_plain_text_and_keeps_the_game(table):
    table.play(QUIET_MOVES)
    for link, reason in [
        (deal_link("yukonic-plague", 1, ["ADF", "5C1"]), "5♣ needs a red 6"),
        (board_link("yukonic-plague", sample_board("bad-duplicate")), "twice"),
        (deal_link("yukon", 1, ["<img/src=x>"]), "can’t be opened"),
        ("yukon/#daily=2026-02-31", "'2026-02-31' is not a day of the calendar"),
        ("yukon/#daily=2099-01-01", "opens on that day"),
        ("yukon/#deal=0", "not a deal number"),
    ]:
        table.open(link)
        expect(table.page.locator("#notices")).to_contain_text(reason)
    assert table.page.locator("img").count() == 0
    assert [game["lines"][0]["actions"] for game in table.stored()] == [" ".join(QUIET_MOVES)]


def test_a_link_s_moves_may_be_written_as_people_write_them(visit):
    table = visit().open("yukonic-plague/#deal=402&moves=10c5")
    table.play(["9C1"], table.drag)
    assert table.reload().moves() == ["TC5", "9C1"]
    assert table.stored("setAside") == []


def test_a_friend_s_position_never_stands_in_for_the_deal(visit):
    line = winning_line("yukon", 1)
    table = visit().open(deal_link("yukon", 1, line))
    expect(table.page.get_by_role("heading", name="A won game")).to_be_visible()
    table.open(deal_link("yukon", 1, line[:5])).play(line[5:6], table.drag)
    assert table.open("yukon/#deal=1").moves() == []


@pytest.mark.also_in_firefox
def test_the_back_button_takes_back_a_new_deal(table):
    table.play(QUIET_MOVES)
    table.button("New deal").click()
    expect(table.page.locator("#toast")).to_contain_text("You left a game unfinished")
    dealt = table.screen()
    table.page.evaluate("history.back()")
    expect(table.page.locator("#moves")).to_have_text("2")
    assert outcomes(table) == ["In progress"]
    table.page.evaluate("history.forward()")
    expect(table.page.locator("#moves")).to_have_text("0")
    assert table.screen() == dealt


def test_a_hint_asked_straight_after_new_deal_is_for_the_new_deal(table):
    table.play(QUIET_MOVES)
    table.page.evaluate("for (const key of 'nh') dispatchEvent(new KeyboardEvent('keydown', { key }))")
    table.page.wait_for_selector("body[data-hint]")
    assert (table.saved()["help"], table.moves()) == (["hint"], [])


def test_a_slow_new_deal_gives_way_to_a_move(visit):
    table, held = visit(), []
    table.page.route("**/deals/*.json", lambda request: held.append(request))
    with table.page.expect_request("**/deals/*.json"):
        table.open("yukonic-plague/1").button("New deal").click()
    table.play(QUIET_MOVES)
    with table.page.expect_response("**/deals/*.json"):
        held[0].continue_()
    assert outcomes(table) == ["In progress"]
    assert table.moves() == QUIET_MOVES


def test_a_pasted_board_is_played_or_refused_by_line(table):
    dealt = table.screen()
    table.choose("Paste a board")
    board = table.page.get_by_role("textbox", name="Board")
    board.fill(sample_board("bad-face-down-on-top"))
    table.button("Play this board").click()
    expect(table.page.get_by_role("alert")).to_contain_text("line", ignore_case=True)
    board.fill(sample_board("typed-by-hand"))
    table.page.mouse.click(2, 2)
    table.choose("Paste a board")
    table.button("Play this board").click()
    expect(table.page.locator("#deal-name")).to_have_text("Your own board")
    assert table.settle().screen() == dealt


def test_an_unknown_card_is_asked_for_and_written_into_the_board(visit):
    table = visit().open(sample_link("unknown-cards"))
    table.tap(TURNING)
    table.page.get_by_role("dialog", name="Which card turned up in column 2?").get_by_label("Close").click()
    expect(table.page.locator("#moves")).to_have_text("0")

    table.settle().tap(TURNING)
    table.button("Queen of diamonds").click()
    expect(table.card("QD")).to_be_visible()
    table.button("Change it").click()
    table.button("King of spades").click()
    expect(table.card("KS")).to_be_visible()
    assert ": <??> <KS> 5C 8C\n" in table.line()["board"]
    assert table.agrees_with_library()


def test_a_report_can_be_typed_and_is_copied_only_when_asked(table):
    allow_clipboard(table)
    table.page.evaluate("navigator.clipboard.writeText('mine')")
    table.play(QUIET_MOVES)
    table.choose("Report a problem or suggest an idea")
    table.page.keyboard.type("More sounds")
    table.page.keyboard.press("Escape")
    table.choose("Report a problem or suggest an idea")
    assert table.page.evaluate("navigator.clipboard.readText()") == "mine"
    mail = table.page.get_by_role("link", name="Send by e-mail").get_attribute("href")
    assert mail.startswith("mailto:host@example.org?body=More%20sounds")
    table.button("Copy report").click()
    assert table.site + deal_link("yukonic-plague", 1, QUIET_MOVES) in clipboard(table)


def test_with_nobody_to_report_to_the_menu_does_not_offer_it(visit):
    table = visit()
    with yukon_server() as server:
        table.site = server.url
        table.open().button("Menu").click()
    expect(table.button("Share")).to_be_visible()
    assert table.page.get_by_role("button", name="Report").count() == 0


def test_the_deck_has_two_colours_or_four(table):
    def colours():
        return {
            table.card(card).evaluate("(card) => getComputedStyle(card).color")
            for card in ("5C", "5D", "5H", "5S")
        }

    assert len(colours()) == 2
    table.button("Settings").click()
    table.page.get_by_role("radio", name="Four colours").check()
    assert len(colours()) == 4


def test_sounds_are_off_until_asked_for(table):
    table.page.evaluate(
        "() => { window.notes = 0; OscillatorNode.prototype.stop = () => { window.notes++ } }"
    )
    table.play(QUIET_MOVES[:1])
    assert table.page.evaluate("window.notes") == 0
    table.button("Settings").click()
    table.page.get_by_role("switch", name="Sounds").check()
    table.button("Close").click()
    table.play(QUIET_MOVES[1:])
    assert table.page.evaluate("window.notes") > 0
