"""The first minute, large text, and the pause."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.cases import LAST_MOVE, ONE_FROM_THE_END, TURNING, panel, sample_link
from tests.support.page_driver import PHONE, board_link, deal_link, saved_game
from tests.support.positions import A_MISTAKE

GUIDED_MOVES = ["TS1", "KH4", "9S5", "9S1", "8SF"]
"""In Alaska."""
TABLET = {"width": 820, "height": 1180}

SMALL_OR_SPILLING = """() => {
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const faults = [];
  let labels = 0;
  for (const element of scope.querySelectorAll("*")) {
    if (!element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest(".unseen")) continue;
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const tag = getComputedStyle(element, "::before");
    const sizes = [hasText && getComputedStyle(element), /^".+"/.test(tag.content) && tag].filter(Boolean);
    if (sizes.length === 0) continue;
    labels += 1;
    const { left, right } = element.getBoundingClientRect();
    const isCut = hasText && element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
    if (sizes.some(({ fontSize }) => parseFloat(fontSize) < 17) || isCut || left < 0 || right > innerWidth)
      faults.push(element.outerHTML.slice(0, 120));
  }
  const body = scope.querySelector(".dialog-body") ?? document.documentElement;
  if (body.scrollWidth > body.clientWidth) faults.push("it scrolls sideways");
  return labels > 1 ? faults : ["nothing to check"];
}"""


def with_large_text(table):
    sizes = {"fontSizes": {"standard": 24, "fixed": 24}}
    table.page.context.new_cdp_session(table.page).send("Page.setFontSizes", sizes)
    return table


def rank_height(table):
    return table.card("3D").locator(".card-rank").bounding_box()["height"]


@pytest.mark.parametrize("hand", ["touch", "mouse", "keyboard"])
def test_the_guided_game_is_offered_once_and_can_be_won(visit, hand):
    table = visit(PHONE, touch=hand == "touch", welcomed=False).open("alaska/1")
    opening = table.screen()
    expect(panel(table)).to_contain_text(
        "Like Klondike, but there is no stock, and any face-up card can move"
    )
    offer = table.button("Learn in two minutes")
    offer.press("Enter") if hand == "keyboard" else offer.click()
    make = {"touch": table.tap, "mouse": table.drag, "keyboard": table.type}[hand]
    expect(panel(table)).to_contain_text("1 of 5")
    make("KS4")
    expect(table.page.locator("#toast")).to_contain_text("Follow the arrow")
    for step, move in enumerate(GUIDED_MOVES, 1):
        expect(panel(table)).to_contain_text(f"{step} of 5")
        make(move)
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()
    expect(panel(table)).to_contain_text("Your own game is Alaska")
    table.page.get_by_role("switch", name="One-tap play").check()
    table.button("Play").press("Enter")
    assert (table.screen(), table.saved()["started"], table.saved()["help"]) == (opening, False, [])

    expect(panel(table.reload())).to_be_hidden()
    table.choose("Guided game")
    expect(panel(table)).to_contain_text("Tap the 10♠, or drag it")
    table.tap_at(table.strip_of("TS"))
    expect(panel(table)).to_contain_text("2 of 5")


@pytest.mark.parametrize(
    ("game", "moves"),
    [
        ("yukonic-plague", "TH1 KH4 9S1 8H1 8HF"),
        ("scorpion", "3S1 KH4 2S1 deal 2H4 KSF"),
        ("australian", "TS1 KH4 9S1 deal 8S1 8SF"),
        ("russian+cells=1+empty=any", "TS1 QH4 8SC 9S1 8S1 8SF"),
    ],
)
def test_the_guided_game_is_played_by_the_game_s_own_rules(visit, game, moves):
    table, moves = visit(PHONE, touch=True).open(deal_link(game, 1, [])), moves.split()
    table.choose("Guided game")
    for step, move in enumerate(moves, 1):
        expect(panel(table)).to_contain_text(f"{step} of {len(moves)}")
        table.tap(move)
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_under_house_rules_how_to_play_gives_the_rules_that_are_played(visit):
    table = visit(PHONE, touch=True).open(deal_link("russian+cells=1+empty=any", 1, []))
    table.button("How to play").tap()
    sheet = table.page.get_by_role("dialog")
    for words in ("1 cell and any card in a space", "Any card fills an empty column", "Build down in suit"):
        expect(sheet).to_contain_text(words)
    expect(sheet).not_to_contain_text("Only a King")
    sheet.get_by_role("link", name="How to play Russian").tap()
    table.page.get_by_role("link", name="Back to the table").tap()
    assert table.settle().saved()["game"] == "russian+cells=1+empty=any"


def test_the_picture_of_a_game_of_whole_suits_can_be_won(table):
    table.page.goto(f"{table.site}rules/scorpion/")
    for move in ("JH2", "4H1", "9H2", "5H2"):
        table.drag(move)
    expect(table.page.get_by_text("You won!")).to_be_visible()


def test_the_guided_game_outlasts_a_look_at_the_rules_and_a_reload(visit):
    table = visit(PHONE, touch=True).open("alaska/1")
    opening = table.screen()
    table.choose("Guided game")
    table.play(GUIDED_MOVES[:2])
    reached = table.screen()
    table.button("How to play").tap()
    table.page.get_by_role("link", name="Back to the table").tap()
    expect(panel(table)).to_contain_text("3 of 5")
    assert table.screen() == reached
    table.play(GUIDED_MOVES[2:])
    table.reload().button("Play").tap()
    assert table.screen() == opening


@pytest.mark.parametrize("game", ["yukonic-plague", "alaska"])
def test_how_to_play_is_one_tap_away_with_a_picture_to_play_and_a_way_back(visit, game):
    table = visit(PHONE, touch=True).open(f"{game}/1")
    table.button("How to play").tap()
    expect(table.page.locator(".in-short li")).to_have_count(5)
    table.card("JH").wait_for()
    assert table.page.evaluate("scrollY") == 0
    table.drag("JH2")
    expect(table.card("KC")).to_be_visible()
    for move in ("KS7", "KSF"):
        if table.page.get_by_text("You won!").count() == 0:
            table.drag(move)
    expect(table.page.get_by_text("You won!")).to_be_visible()
    table.page.get_by_role("heading", name="Sister games").scroll_into_view_if_needed()
    way_back = table.page.get_by_role("link", name="Back to the table")
    expect(way_back).to_be_in_viewport()
    way_back.tap()
    assert (table.settle().saved()["game"], table.saved()["deal"]) == (game, "1")


def test_the_picker_says_how_hard_each_game_is(table):
    table.choose("Choose a game")
    for name in (r"Yukon Build.* hints win .*% Gentle", r"Russian Build.* hints win \d+% Brutal"):
        expect(table.page.get_by_role("radio", name=re.compile(name))).to_be_attached()


def test_with_large_text_on_a_tablet_no_label_is_small_and_nothing_overflows(visit):
    table, faults = with_large_text(visit(TABLET, welcomed=False)), {}

    def check(name):
        faults[name] = table.page.evaluate(SMALL_OR_SPILLING)

    table.open(deal_link("yukonic-plague", 22, A_MISTAKE))
    table.store([saved_game(1), saved_game(2, won={}), saved_game(3, won={"help": ["hint"]})])
    check("welcome")
    table.choose("Review this game")
    table.button("Show me").wait_for()
    check("review")
    table.button("Menu").click()
    check("menu")
    for name in table.page.locator(".menu button").all_inner_texts():
        table.page.keyboard.press("Escape")
        if name not in ("Guided game", "Restart", "Review this game"):
            table.choose(name)
            table.page.get_by_role("dialog").wait_for()
            check(name)
    table.open(sample_link("stuck"))
    check("loss")
    table.open(board_link("yukon-classic", ONE_FROM_THE_END)).play([LAST_MOVE], table.drag)
    table.page.locator(".suggestion button").wait_for()
    check("win")
    table.page.goto(f"{table.site}rules/yukonic-plague/")
    check("rules")
    assert {name: found for name, found in faults.items() if found} == {}
    assert len(faults) > 15


def test_large_print_comes_with_large_text_unless_the_player_says_otherwise(visit):
    usual = rank_height(visit(TABLET).open("yukonic-plague/1"))
    assert rank_height(with_large_text(visit(TABLET)).open("yukonic-plague/1")) > usual * 1.4
    assert rank_height(visit(TABLET, print="large").open("yukonic-plague/1")) > usual * 1.4
    assert rank_height(with_large_text(visit(TABLET, print="normal")).open("yukonic-plague/1")) < usual * 1.1


def test_a_large_screen_gets_large_cards(visit):
    table = visit({"width": 2560, "height": 1440}).open("yukonic-plague/1")
    assert table.card("3D").bounding_box()["width"] > 200


def test_the_pause_hides_the_cards_and_stops_the_clock(visit):
    table = visit()
    table.page.clock.install()
    table.open("yukonic-plague/1").play([TURNING], table.drag)
    table.page.keyboard.press("p")
    expect(table.card("5C")).to_be_hidden()
    table.page.clock.fast_forward("10:00")
    table.button("Resume").click()
    expect(table.card("5C")).to_be_visible()
    table.page.clock.fast_forward("01:00")
    expect(table.page.locator("#clock")).to_have_text(re.compile(r"^1:\d\d$"))


def test_a_card_back_and_a_table_are_kept(table):
    table.button("Settings").click()
    for name in ("Aurora", "Wine"):
        table.page.get_by_role("radio", name=name).check()
    back = table.reload().page.locator("#table .back").first
    expect(back).to_have_css("background-image", re.compile("back-aurora"))
    expect(table.page.locator("html")).to_have_attribute("data-theme", "wine")
