"""At every size, with each kind of message on show, no playable card or control is out of reach."""

import pytest
from playwright.sync_api import expect

import yukon
from tests.browser.cases import sample_link, script_engine, scripted_review
from tests.support.page_driver import board_link

SIZES = [
    (320, 568),
    (390, 664),
    (390, 844),
    (568, 260),
    (750, 290),
    (802, 293),
    (844, 390),
    (820, 1180),
    (1440, 900),
    (2560, 1440),
]

# A whole reserve, and a column of 18 whose deepest card can move.
CROWDED = """Game: yukonic-plague
Reserve: JD 2D 9H JC 5D 7H 7C 5H KD KC 9S 5S AD
: 3D
: <QC> <QD> 5C 8C TS 7S TC QH 3S 8H 6S 4H TD 2C 6D 9C AC 4S JH 8S
: <KH> JS
: <3H> AS
: <2S> AH
: <KS> <3C> QS 2H
: <9D> <4C> 4D TH 7D 8D 6C 6H
"""

FAULTS = """() => {
  const faults = [];
  const shows = (element, x, y) => element.contains(document.elementFromPoint(x, y));
  const toast = document.getElementById("toast");
  toast.style.pointerEvents = "auto";
  const cards = [...document.querySelectorAll("[data-card]:not([inert])")];
  for (const card of cards) {
    if (card.parentElement.matches(".scrolls")) card.scrollIntoView({ block: "nearest" });
    const { left, top, bottom, width } = card.querySelector(".card-rank").getBoundingClientRect();
    if (![top + 1, bottom - 1].every((y) => shows(card, left + width / 2, y))) faults.push(card.dataset.card);
  }
  const isUnderToast = (control) =>
    !toast.hidden && control.closest("header, #extras") && control.id !== "menu";
  const controls = [...document.querySelectorAll(":is(header, nav, #panel, #notices, #toast) button")]
    .filter((control) => control.checkVisibility({ visibilityProperty: true }))
    .filter((control) => !control.closest(".rivals") && !isUnderToast(control));
  for (const control of controls) {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const edges = [[left + 1, y], [right - 1, y], [x, top + 1], [x, bottom - 1]];
    const isWhole = edges.every((at) => shows(control, ...at));
    const spills =
      control.scrollWidth > control.clientWidth + 1 || control.scrollHeight > control.clientHeight + 1;
    if (!isWhole || spills) faults.push(control.ariaLabel ?? control.textContent);
  }
  toast.style.pointerEvents = "";
  return cards.length > 10 && controls.length > 5 ? faults : ["nothing to check"];
}"""


def messages(table):
    """Brings up each kind of message in turn, and yields its name."""
    page = table.page

    def ask(key, button):
        page.keyboard.press(key)
        table.button(button).wait_for()

    table.open(board_link("yukonic-plague", CROWDED))
    yield "welcome"
    script_engine(page, "hint", {"result": 0, "line": ["5C7"]})
    ask("h", "Play it")
    yield "hint"
    page.keyboard.type("8c")
    yield "refusal and hint"
    script_engine(page, "evaluate", {"ranking": [{"move": move, "chance": 0.5} for move in ("5C7", "ADF")]})
    table.button("Why not another move?").click()
    table.button("My last move").wait_for()
    yield "rivals"
    page.keyboard.press("Escape")
    script_engine(page, "solve", {"result": 2})
    table.type("5C7")
    ask("w", "Go back to where I could win")
    yield "verdict"
    script_engine(page, "review", scripted_review("never winnable", -1, 0))
    table.button("Review").click()
    table.button("Play from here").wait_for()
    yield "review"
    page.keyboard.press("Escape")
    page.evaluate("location.hash = '#deal=0'")
    table.button("Dismiss").wait_for()
    yield "notice"
    table.button("Dismiss").click()
    ask("n", "Go back to it")
    yield "way back"
    table.open("yukonic-plague/1")
    ask("w", "Play it out")
    yield "winnable"
    table.open(sample_link("stuck"))
    yield "loss"


@pytest.mark.parametrize("size", SIZES, ids=lambda size: "x".join(map(str, size)))
def test_cards_and_controls_stay_in_reach(visit, size):
    table = visit({"width": size[0], "height": size[1]}, welcomed=False)
    faults = {}
    for message in messages(table):
        table.page.evaluate(
            "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
        )
        faults[message] = table.page.evaluate(FAULTS)
    assert {message: found for message, found in faults.items() if found} == {}
    assert len(faults) == 10


def test_a_hint_leaves_the_last_of_18_cards_in_view_on_a_phone(visit):
    assert len(yukon.Position.parse(CROWDED).piles.columns[1].cards) == 18
    table = visit({"width": 390, "height": 664}).open(board_link("yukonic-plague", CROWDED))
    script_engine(table.page, "hint", {"result": 0, "line": ["5C7"]})
    table.button("Hint").click()
    table.button("Play it").wait_for()
    assert table.page.evaluate(FAULTS) == []
    assert table.page.locator(".scrolls").count() == 0


def test_a_message_that_makes_a_column_scroll_leaves_its_card_in_view(visit):
    table = visit({"width": 375, "height": 553}).open(board_link("yukonic-plague", CROWDED))
    script_engine(table.page, "hint", {"result": 0, "line": ["5C7"]})
    table.button("Hint").click()
    expect(table.page.locator(".points-down")).to_have_text("2")
    expect(table.card("5C").locator(".card-index")).to_be_in_viewport(ratio=1)
