import pytest
from playwright.sync_api import expect

from tests.browser.cases import sample_link
from tests.support.page_driver import DESKTOP, PHONE, board_link

SMALL_PHONES = [{"width": 360, "height": 640}, {"width": 640, "height": 360}]
SIDEWAYS = {"width": 844, "height": 390}

UNREADABLE = """() => [...document.querySelectorAll("[data-card]:not([inert])")].filter((card) => {
  card.scrollIntoView({ block: "nearest" });
  const shows = (x, y) => document.elementFromPoint(x, y) === card;
  return ![...card.querySelectorAll(".card-index svg")].every((glyph) => {
    const { left, right, top, bottom, height } = glyph.getBoundingClientRect();
    return height >= 11 && shows(left + 1, top + 1) && shows(right - 1, bottom - 1);
  });
}).map((card) => card.dataset.card)"""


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


def test_the_deal_name_stays_off_the_cards_in_a_squarish_window(visit):
    table = visit({"width": 600, "height": 600}).open("yukonic-plague/1")
    expect(table.page.locator("#deal-name")).to_be_hidden()
