import pytest
from playwright.sync_api import expect

from tests.browser.cases import panel, sample_link
from tests.support.page_driver import DESKTOP, PHONE, board_link, deal_link
from tests.support.positions import A_MISTAKE

SMALL_PHONES = [{"width": 360, "height": 640}, {"width": 640, "height": 360}]
SIDEWAYS = {"width": 844, "height": 390}

UNREADABLE = """(least) => [...document.querySelectorAll("[data-card]:not([inert])")].filter((card) => {
  card.scrollIntoView({ block: "nearest" });
  const shows = (x, y) => document.elementFromPoint(x, y) === card;
  return ![...card.querySelectorAll(".card-index svg")].every((glyph) => {
    const { left, right, top, bottom, height } = glyph.getBoundingClientRect();
    return height >= (least ?? 11) && shows(left + 1, top + 1) && shows(right - 1, bottom - 1);
  });
}).map((card) => card.dataset.card)"""

# Numbers, dots and captions take no pointer, so these are found by their boxes.
COVERED_OR_CUT = """() => {
  const glyphs = [...document.querySelectorAll("[data-card]:not([inert]) .card-index svg")];
  const meet = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const box = (element) => element.getBoundingClientRect();
  const numbers = [...document.querySelectorAll(".column-number")]
    .filter((number) => glyphs.some((glyph) => meet(box(number), box(glyph))));
  const dots = [...document.querySelectorAll(".movable .card-index")].filter((index) => {
    const dot = parseFloat(getComputedStyle(index, "::after").width);
    return !(dot >= 3 && box(index).right - dot >= box(index.lastChild).right);
  });
  const reserve = document.querySelector(".reserve");
  const caption = getComputedStyle(reserve, "::before");
  const left = box(reserve).left + parseFloat(caption.left);
  const stage = box(document.getElementById("stage"));
  const isWhole = left >= stage.left && left + parseFloat(caption.width) <= stage.right;
  return [...numbers, ...dots, ...(isWhole ? [] : [reserve])].map((each) => each.outerHTML.slice(0, 80));
}"""


def name(size):
    return f"{size['width']}x{size['height']}"


@pytest.mark.parametrize("size", [*SMALL_PHONES, PHONE, SIDEWAYS, DESKTOP], ids=name)
def test_the_whole_reserve_and_the_tall_column_can_be_read(visit, size):
    table = visit(size, touch=True).open("yukonic-plague/1")
    assert len(table.screen()["reserve"]) == 13
    assert table.page.evaluate(UNREADABLE) == []
    assert table.page.locator(".scrolls").count() == 0
    table.tap("ADF")
    assert table.moves() == ["ADF"]

    table.open(sample_link("tall-column"))
    assert len(table.screen()["columns"][5]["cards"]) == 40
    assert table.page.evaluate(UNREADABLE) == []
    assert table.page.locator(".scrolls").count() <= 1
    assert table.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("size", SMALL_PHONES, ids=name)
def test_every_card_of_the_tall_column_answers_a_tap(visit, size):
    table = visit(size, touch=True).open(sample_link("tall-column"))
    log = table.page.get_by_role("log")
    for card in table.screen()["columns"][5]["cards"]:
        spoken = table.card(card).get_attribute("aria-label").split(",")[0]
        log.evaluate("(log) => log.replaceChildren()")
        table.page.touchscreen.tap(*table.strip_of(card))
        assert log.text_content().startswith(spoken)
        table.page.keyboard.press("Escape")


def test_a_tall_column_scrolls_under_a_finger_and_a_sideways_pull_lifts_a_card(visit):
    table = visit(SMALL_PHONES[0], touch=True).open(sample_link("tall-column"))
    column = table.page.locator('[data-pile="6"]')
    touch = table.page.context.new_cdp_session(table.page)

    def stroke(x, y, dx, dy):
        for step in range(7):
            point = {"x": x + dx * step / 6, "y": y + dy * step / 6}
            kind = "touchMove" if step else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    x, y = table.strip_of("KS")
    stroke(x, y, table.landing_of("KS3")[0] - x, 0)
    assert table.moves()[0] == "KS3"
    table.button("Undo").click()

    expect(column).not_to_contain_class("more-below")
    stroke(x, column.bounding_box()["y"] + 50, 0, 200)
    expect(column).to_contain_class("more-below")
    assert table.moves() == []


def test_the_left_handed_layout_mirrors_the_sides(table):
    def is_reserve_left():
        reserve, clubs = (
            table.page.locator(f'[data-pile="{pile}"]').bounding_box() for pile in ("reserve", "FC")
        )
        return reserve["x"] < clubs["x"]

    assert is_reserve_left()
    table.button("Settings").click()
    table.page.get_by_role("switch", name="Left-handed layout").check()
    assert not is_reserve_left()
    table.reload()
    assert not is_reserve_left()


def test_a_sideways_phone_fits_a_column_of_twenty_without_scrolling(visit):
    cards = [rank + suit for suit in "CD" for rank in "KQJT98765432A"]
    board = f"Foundations: C-0 D-0 H-K S-K\n: {' '.join(cards[:20])}\n: {' '.join(cards[20:])}" + "\n:" * 5
    table = visit(SIDEWAYS, touch=True).open(board_link("russian", board))
    assert table.page.locator(".scrolls").count() == 0
    assert table.page.evaluate(UNREADABLE) == []


def test_a_tall_column_keeps_its_last_card_in_view_when_the_coach_speaks(visit):
    table = visit(SMALL_PHONES[0], touch=True).open(sample_link("tall-column"))
    table.button("Can I still win?").click()
    table.button("Play it out").wait_for()
    expect(table.card("3C")).to_be_in_viewport(ratio=0.9)


def test_large_print_stays_large_on_a_sideways_phone(visit):
    table = visit({"width": 844, "height": 340}, print="large").open("yukonic-plague/1")
    assert table.page.evaluate(UNREADABLE, 16) == []
    assert table.open(sample_link("tall-column")).page.evaluate(UNREADABLE, 16) == []


@pytest.mark.parametrize("settings", [{}, {"leftHanded": True}, {"print": "large"}], ids=str)
def test_no_number_or_dot_covers_a_suit_and_the_reserve_s_name_is_whole(visit, settings):
    # The 10♥ of this deal can move, and no index is wider.
    table = visit({"width": 667, "height": 320}, markMovable=True, **settings).open("yukonic-plague/5")
    expect(table.card("TH")).to_contain_class("movable")
    assert table.page.evaluate(COVERED_OR_CUT) == []


def test_the_columns_make_room_for_a_message_that_replaces_one_of_its_size(visit):
    table = visit({"width": 844, "height": 340}).open("yukonic-plague/6")
    for card in ("AH", "6C", "5D"):
        table.page.mouse.dblclick(*table.settle().strip_of(card))
    expect(panel(table)).to_contain_text("No moves are left")
    table.page.wait_for_function(
        """() => document.querySelector('[data-pile="7"] > :last-child').getBoundingClientRect().bottom
          <= document.getElementById("panel").getBoundingClientRect().top"""
    )


def test_a_review_on_a_small_phone_shows_the_cards_that_it_names(visit):
    table = visit({"width": 375, "height": 553}).open(deal_link("yukonic-plague", 22, A_MISTAKE))
    table.choose("Review this game")
    expect(panel(table)).to_contain_text("10♥ onto J♠, lost the game")
    for card in ("TH", "JS", "8C", "TD"):
        expect(table.card(card).locator(".card-index")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("theme", ["felt", "light"])
def test_a_browser_s_forced_dark_mode_leaves_the_cards_alone(visit, theme):
    table = visit(PHONE, theme=theme).open("yukonic-plague/1")
    table.page.emulate_media(color_scheme="dark")
    usual = table.card("3D").screenshot()
    browser = table.page.context.new_cdp_session(table.page)
    browser.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert table.card("3D").screenshot() == usual


def test_the_deal_name_stays_off_the_cards_in_a_squarish_window(visit):
    table = visit({"width": 600, "height": 600}).open("yukonic-plague/1")
    expect(table.page.locator("#deal-name")).to_be_hidden()
