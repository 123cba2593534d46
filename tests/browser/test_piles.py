"""Cells, stock, waste, whole suits and ten columns: each way to play them, and their room at each size."""

import pytest
from playwright.sync_api import expect

import yukon
from tests.browser.cases import script_engine
from tests.browser.test_accessibility import violations
from tests.browser.test_input import lit
from tests.browser.test_layout import UNREADABLE
from tests.browser.test_reach import SIZES
from tests.support.games import EVERYTHING
from tests.support.page_driver import PHONE, board_link, deal_link

SMALLEST = {"width": 320, "height": 568}

# The clubs are whole. The 2♦ can go onto the 3♦, or into any of three empty columns.
A_WHOLE_SUIT = """Game: wasp
Foundations: C-0 D-0 H-K S-K
: <AD> KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC
: KD QD JD TD 9D 8D 7D 6D 3D
: 5D 2D
: 4D
:
:
:
"""

# The 5♣ can go onto the 6♥ or into a cell, and the 6♥ only into a cell.
A_CELL_IS_FREE = """Game: yukon-cells
Foundations: C-3 D-K H-4 S-K
Cells: 4C -
: 7C 5C
: 5H 6H
: 6C 8C
: 9C TC JC
: QC KC 7H
: 8H 9H TH
: JH QH KH
"""

MISPLACED = """() => {
  const table = document.getElementById("table").getBoundingClientRect();
  const parts = [...document.querySelectorAll(".pile:not([hidden]), .column-number, #deal-name, .score")]
    .filter((each) => each.offsetWidth > 0)
    .map((each) => [each.dataset.pile ?? each.textContent, each.getBoundingClientRect(), each.dataset.pile]);
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  const spills = (box) => box.left < table.left || box.right > table.right || box.bottom > table.bottom;
  return parts.flatMap(([name, box, isPile], index) => [
    ...(isPile && spills(box) ? [name] : []),
    ...parts.slice(0, index).filter(([, other]) => meet(box, other)).map(([other]) => `${name} on ${other}`),
  ]);
}"""


def a_tour():
    """A deal of EVERYTHING, and moves that use the stock, the waste, a cell, the reserve and column 10."""
    for number in range(1, 500):
        start = yukon.deal(EVERYTHING, number)
        position = start.play("deal")
        turned = position.piles.waste[-1]
        moves = ["deal", f"{turned}C", f"{start.piles.reserve[-1]}C", f"{turned}10"]
        if moves[-1] in map(str, position.legal_moves()):
            return number, moves
    raise AssertionError("no such deal")


@pytest.mark.parametrize("how", ["tap", "drag", "type"])
def test_every_kind_of_pile_plays_on_the_smallest_phone(visit, how):
    number, moves = a_tour()
    table = visit(SMALLEST, touch=how == "tap").open(deal_link(EVERYTHING, number, []))
    table.play(moves, getattr(table, how))
    assert table.moves() == moves
    assert table.agrees_with_library()
    expect(table.page.locator("#toast")).to_be_hidden()


@pytest.mark.parametrize(
    ("game", "settings"),
    [
        (EVERYTHING, {}),
        (EVERYTHING, {"leftHanded": True, "print": "large"}),
        ("australian+cells=4+columns=0/3,0/3,1/2,1/2,1/2+reserve=20", {}),
        ("australian+cells=1", {"leftHanded": True}),
    ],
    ids=["everything", "left-handed in large print", "five columns and twenty in reserve", "a row of eight"],
)
def test_no_pile_meets_another_and_every_card_can_be_read(visit, game, settings):
    table = visit(**settings).open(deal_link(game, 1, ["deal"] * 4))
    for width, height in SIZES:
        table.page.set_viewport_size({"width": width, "height": height})
        table.page.evaluate(
            "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
        )
        assert table.page.evaluate(MISPLACED) + table.page.evaluate(UNREADABLE) == [], (width, height)


def test_the_stock_is_counted_and_never_named_and_a_deal_is_told(visit):
    table = visit(openCards=True).open("australian/1")
    page, log = table.page, table.page.get_by_role("log")
    stock = yukon.deal("australian", 1).piles.stock
    markup = page.locator("#table").inner_html()
    assert [card for card in stock if f'"{card}"' in markup] == []
    page.get_by_role("button", name="Deal from the stock, 23 cards left").press("Enter")
    spoken = table.card(stock[-1]).get_attribute("aria-label").removesuffix(", waste, on top")
    expect(log).to_contain_text(f"Dealt {spoken} to the waste; 22 cards left in the stock.")
    expect(page.get_by_role("button", name="Deal from the stock, 22 cards left")).to_be_focused()
    page.keyboard.type("ddd")
    assert page.locator(".waste [data-card]:not([inert])").count() == 3
    assert table.agrees_with_library()

    table.open("scorpion/1").page.keyboard.type("dd")
    expect(log).to_contain_text("to column 3; the stock is empty.")
    expect(page.locator("#toast")).to_have_text("The stock is empty")
    assert table.moves() == ["deal"]


def test_nothing_is_dealt_by_a_card_s_name_or_by_a_tap_with_a_card_in_hand(visit):
    table = visit().open("queenie/1")
    card = str(next(iter(yukon.deal("queenie", 1).legal_moves())))[:2]
    table.page.keyboard.type("5d10dkd")
    table.page.keyboard.type(card)
    table.tap("deal")
    expect(table.page.locator("#toast")).to_contain_text("go onto the stock")
    assert (table.moves(), lit(table, "selected")) == ([], set())
    table.tap("deal")
    assert table.moves() == ["deal"]


def test_quick_taps_deal_on_in_one_tap_play_and_the_cards_fly_from_the_stock(visit):
    table = visit(oneTap=True, motion=True).open("australian/1")
    table.let_cards_land()
    table.page.mouse.dblclick(*table.landing_of("deal"))
    assert table.moves() == ["deal", "deal"]
    start = table.page.evaluate(
        """() => {
          dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
          const corner = (selector) => document.querySelector(selector).getBoundingClientRect();
          return [corner(".waste > :last-child").y, corner(".stock").y];
        }"""
    )
    assert start[0] == pytest.approx(start[1], abs=1)


def test_a_whole_suit_goes_up_by_any_of_its_cards_and_a_space_is_a_last_resort(visit):
    table = visit().open(board_link("wasp", A_WHOLE_SUIT))
    mouse = table.page.mouse
    for gesture, move in [
        (lambda: table.tap("KCF"), "KCF"),
        (lambda: table.drag("KCF"), "KCF"),
        (lambda: table.drag("ACF"), "KCF"),
        (lambda: mouse.dblclick(*table.strip_of("7C")), "KCF"),
        (lambda: mouse.click(*table.strip_of("AC"), button="right"), "KCF"),
        (lambda: table.tap_at(table.landing_of("KCF")), "KCF"),
        (lambda: mouse.dblclick(*table.strip_of("2D")), "2D2"),
    ]:
        gesture()
        assert table.moves() == [move]
        assert table.agrees_with_library()
        table.page.keyboard.press("u")
    table.drag("KDF")
    expect(table.page.locator("#toast")).to_contain_text("Only a whole suit goes up")
    mark = "(slot) => getComputedStyle(slot, '::before').content"
    assert table.page.locator('[data-pile="7"] .slot').evaluate(mark) == "none"
    assert table.open("scorpion/1").page.locator('[data-pile="7"] .slot').evaluate(mark) == '"K"'


def test_a_cell_is_a_last_resort_and_a_drop_on_a_full_one_takes_the_next(visit):
    table = visit().open(board_link("yukon-cells", A_CELL_IS_FREE))
    for card, move in [("5C", "5C2"), ("6H", "6HC")]:
        table.page.mouse.dblclick(*table.strip_of(card))
        assert table.moves() == [move]
        table.page.keyboard.press("u")
    table.tap_at(table.strip_of("6H"))
    table.tap_at(table.strip_of("4C"))
    expect(table.page.locator("#toast")).to_have_text("That cell is taken: 6♥ needs a free one")
    mouse = table.page.mouse
    mouse.move(*table.strip_of("6H"))
    mouse.down()
    mouse.move(*table.strip_of("4C"))
    mouse.up()
    assert table.screen()["cells"] == ["4C", "6H"]


def test_the_arrows_reach_every_pile_and_the_sheet_has_only_the_game_s_keys(visit):
    table = visit().open(deal_link(EVERYTHING, 1, []))
    page, reached = table.page, []
    piles = page.locator("[data-pile]").evaluate_all("(all) => all.map((pile) => pile.dataset.pile)")
    for _ in piles:
        page.keyboard.press("ArrowRight")
        reached.append(page.locator("[data-pile]:focus-within").get_attribute("data-pile"))
    assert (sorted(reached), len(piles)) == (sorted(piles), 21)

    def keys():
        page.keyboard.press("?")
        page.get_by_role("dialog").wait_for()
        return {"C", "D", "10"} & set(page.locator("kbd").all_inner_texts())

    assert keys() == {"C", "D", "10"}
    table.open("yukon/1")
    assert keys() == set()


def test_a_hint_lights_the_stock_or_a_cell_and_axe_finds_nothing(visit):
    number, moves = a_tour()
    table = visit(PHONE).open(deal_link(EVERYTHING, number, []))
    script_engine(table.page, "hint", {"result": 0, "line": moves[:2]})
    table.button("Hint").click()
    expect(table.page.locator(".stock > .advised")).to_have_count(1)
    table.button("Play it").click()
    expect(table.page.locator('[data-pile="cell1"] > .advised')).to_have_count(1)
    assert violations(table.page) == []


def test_the_piles_change_with_the_game_in_one_tab(visit):
    table = visit().open(deal_link(EVERYTHING, 1, ["deal"]))
    table.page.evaluate("location.hash = '#deal=2&cells=1'")
    expect(table.page.locator(".column-number")).to_have_count(7)
    assert table.page.locator(".stock, .waste").count() == 0
    assert table.agrees_with_library()
