from playwright.sync_api import expect

import yukon
from tests.browser.cases import LAST_MOVE, ONE_FROM_THE_END, QUIET_MOVES, TURNING, hold_requests
from tests.support.page_driver import PHONE, board_link, deal_link

# The 2♥ can go up or onto the 3♠; the 2♦ can come down onto it.
CHOICES = """Game: yukon-classic
Foundations: C-K D-2 H-A S-2
: <3H> <4H> <5H> 2H
: <6H> <7H> <8H> 3S
: <9H> <TH> <JH> QH KH
: <4S> <5S> <6S> <7S> <8S> 9S
: <TS> <JS> <QS> KS
: <3D> <4D> <5D> <6D> 7D
: <8D> <9D> <TD> <JD> <QD> KD
"""


def lit(table, mark):
    return set(table.page.locator(f".{mark}").evaluate_all("(all) => all.map((each) => each.dataset.card)"))


def test_a_drag_keeps_the_grab_offset_carries_the_group_and_lights_the_targets(table):
    start, grab = table.card("5C").bounding_box(), table.strip_of("5C")
    landing = table.landing_of(TURNING)
    table.drag(TURNING, drop=False)
    carried = table.page.locator(".hand .card")
    assert carried.count() == 2
    held = carried.first.bounding_box()
    assert abs(held["x"] - start["x"] - (landing[0] - grab[0])) < 1
    assert abs(held["y"] - start["y"] - (landing[1] - grab[1])) < 1
    assert lit(table, "target") == {"6H"}
    table.page.mouse.up()
    assert table.moves() == [TURNING]
    assert table.screen()["columns"][6]["cards"][-3:] == ["6H", "5C", "8C"]


def test_a_drop_goes_to_the_legal_pile_that_it_touches(table):
    table.drag("5C6", drop=False)
    x, y = table.landing_of("5C6")
    table.page.mouse.move(x + table.card("5C").bounding_box()["width"] * 0.4, y)
    table.page.mouse.up()
    assert table.moves() == [TURNING]


def test_a_bad_drop_goes_back_and_says_why(table):
    home = table.card("5C").bounding_box()
    for move, reason in [
        ("5C4", "5♣ needs a red 6"),
        ("5CF", "5♣ must be uncovered to go up"),
        ("3DF", "A♦ must go up before 3♦"),
    ]:
        table.drag(move)
        expect(table.page.locator("#toast")).to_have_text(reason)
    table.tap_at(table.strip_of("9H"))
    expect(table.page.get_by_role("log")).to_contain_text("Only the reserve’s top card can be played")
    expect(table.page.get_by_role("log")).to_contain_text("5 of clubs needs a red 6")
    assert table.card("5C").bounding_box() == home
    assert table.moves() == []


def test_a_finger_can_drift_while_tapping_and_can_drag(visit):
    table = visit(PHONE, touch=True).open("yukonic-plague/1")
    touch = table.page.context.new_cdp_session(table.page)

    def stroke(*points):
        for index, (x, y) in enumerate(points):
            kind = "touchMove" if index else "touchStart"
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    x, y = table.strip_of("AD")
    stroke((x, y), (x + 5, y + 5))
    x, y = table.strip_of("5C")
    stroke((x, y), (x, y + 60), table.landing_of(TURNING))
    assert table.moves() == ["ADF", TURNING]


def test_taps_with_several_destinations_and_the_ways_to_send_a_card_up(visit):
    table = visit().open(board_link("yukon-classic", CHOICES))
    table.tap_at(table.strip_of("2H"))
    assert (lit(table, "selected"), lit(table, "target"), table.moves()) == ({"2H"}, {"AH", "3S"}, [])
    table.tap_at(table.strip_of("2H"))
    assert lit(table, "selected") == set()

    table.tap_at(table.strip_of("2D"))
    assert (lit(table, "selected"), table.moves()) == ({"2D"}, []), "one tap must not pull a card down"
    table.tap_at(table.strip_of("3S"))
    assert table.moves() == ["2D2"]

    table.button("Undo").click()
    table.page.mouse.click(*table.strip_of("2H"), button="right")
    assert table.moves() == ["2HF"]

    table.button("Undo").click()
    double_tap(table, "2H")
    assert table.moves() == ["2HF"]

    table.button("Undo").click()
    table.button("Send up").click()
    assert sorted(table.moves()) == ["2HF", "3SF"]
    assert table.saved()["cursor"] == 1


def double_tap(table, card):
    """With its own time stamps, so that a busy machine cannot pull the two taps apart."""
    x, y = table.strip_of(card)
    mouse = table.page.context.new_cdp_session(table.page)
    now = table.page.evaluate("Date.now() / 1000") + 1
    for index, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": index // 2 + 1}
        mouse.send("Input.dispatchMouseEvent", {**event, "timestamp": now + index * 0.04})


def test_a_double_tap_does_not_play_the_card_underneath_as_well(table):
    double_tap(table, "AD")
    assert table.moves() == ["ADF"]


def test_moves_show_before_the_server_answers_and_only_a_turned_card_waits(table):
    release = hold_requests(table.page, "view")
    for move in [TURNING, "ADF"]:
        table.tap(move)
    screen = table.screen()
    assert screen["foundations"]["D"] == 1
    assert screen["columns"][1] == {"hidden": 2, "cards": []}

    table.drag("JC2")  # Buried in the reserve: nothing to drop.
    table.drag("JH2")  # Waits to see what turns up, and is then refused.
    release()
    expect(table.page.locator("#toast")).to_have_text("J♥ needs a black Queen")
    expect(table.page.get_by_role("log")).to_contain_text("Queen of diamonds turned up in column 2")
    assert table.agrees_with_server()


def test_one_undo_takes_back_a_move_with_its_flip_and_the_finish(visit):
    table = visit(motion=True).open(board_link("yukon-classic", ONE_FROM_THE_END))
    before = table.screen()
    table.page.keyboard.type(LAST_MOVE)
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()
    assert table.page.evaluate("document.getAnimations().length") > 0
    table.page.keyboard.press("Control+z")
    assert table.settle().screen() == before
    expect(table.page.get_by_role("region", name="Victory")).to_be_hidden()
    table.page.keyboard.press("Control+Shift+z")
    assert table.settle().screen()["status"] == "won"


def test_with_reduced_motion_nothing_is_animated(table):
    table.page.evaluate(
        "() => { window.animated = 0; Element.prototype.animate = () => { window.animated++ } }"
    )
    table.play([TURNING])
    assert table.page.evaluate("window.animated") == 0
    assert table.page.locator(".turning").count() == 0


def test_shortcuts(visit):
    table = visit(level="any").open(deal_link("yukonic-plague", 1, QUIET_MOVES))
    for key, count in [("u", 1), ("Control+z", 0), ("r", 1), ("Control+y", 2)]:
        table.page.keyboard.press(key)
        assert table.moves() == QUIET_MOVES[:count]
    table.page.keyboard.type("qd")
    expect(table.page.locator("#toast")).to_have_text("Q♦ is not face up")
    table.page.keyboard.type("5c1")
    expect(table.page.locator("#toast")).to_have_text("5♣ needs a red 6")
    table.page.keyboard.press("?")
    expect(table.page.get_by_role("dialog", name="Keyboard")).to_be_visible()
    table.page.keyboard.press("Escape")
    table.page.keyboard.press("n")
    expect(table.page.locator("#deal-name")).not_to_have_text("Deal 1")


def test_related_and_movable_cards_are_lit_on_request(visit):
    table = visit(lightRelated=True, markMovable=True).open("yukonic-plague/1")
    table.page.mouse.move(*table.strip_of("5C"))
    assert (lit(table, "takes-it"), lit(table, "fits-it")) == ({"6H", "6D"}, {"4H", "4D"})
    assert lit(table, "movable") == {str(move)[:2] for move in yukon.deal("yukonic-plague", 1).legal_moves()}


def test_a_long_press_lights_related_cards_and_plays_nothing(visit):
    table = visit(PHONE, touch=True, lightRelated=True).open("yukonic-plague/1")
    touch = table.page.context.new_cdp_session(table.page)
    x, y = table.strip_of("5C")
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    expect(table.page.locator(".takes-it")).to_have_count(2)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert table.moves() == []


def test_a_mistyped_move_plays_no_other_card_and_takes_no_hint(table):
    for keys in ("ad", "asf", "5c", "qd7"):
        table.page.keyboard.type(keys)
    assert table.moves() == []
    table.page.keyboard.type("5c7h")
    assert table.moves() == [TURNING]
    expect(table.page.locator("#panel")).to_be_hidden()
