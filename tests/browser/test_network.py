from pathlib import Path

from playwright.sync_api import expect

from tests.browser.cases import QUIET_MOVES, TURNING
from tests.support.servers import yukon_server

MONKEY = Path(__file__).parent / "monkey.js"


def test_the_game_survives_a_server_restart(visit):
    table = visit()
    with yukon_server() as server:
        table.site = server.url
        table.open("yukonic-plague/1").play(["ADF"])
    table.tap(TURNING)
    expect(table.page.locator("#notices")).to_contain_text("can’t be reached")
    table.button("New deal").click()
    expect(table.page.locator("#toast")).to_contain_text("Your game is kept")

    with yukon_server(port=server.port):
        expect(table.card("QD")).to_be_visible()
        expect(table.page.locator("#notices")).to_be_empty()
        assert table.reload().moves() == ["ADF", TURNING]
        assert table.agrees_with_server()


def test_a_proxy_that_loses_a_server_does_not_stop_the_game(table):
    failures = [
        lambda request: request.fulfill(status=502, body="<h1>Bad Gateway</h1>"),
        lambda request: request.fulfill(status=504, json={"message": "Gateway Timeout"}),
        lambda request: request.abort("connectionreset"),
    ]
    table.page.route(
        "**/api/view", lambda request: failures.pop()(request) if failures else request.continue_()
    )
    table.play([TURNING])
    assert failures == []
    assert table.agrees_with_server()


def test_a_busy_coach_is_explained_kindly_and_can_be_asked_again(table):
    busy = {"detail": "the search queue is full", "code": "busy"}
    table.page.route("**/api/hint", lambda request: request.fulfill(status=503, json=busy), times=1)
    table.button("Hint").click()
    expect(table.page.locator("#panel")).to_contain_text("Please ask again in a moment")
    table.button("Try again").click()
    expect(table.button("Play it")).to_be_visible()


def test_the_page_works_under_a_path_prefix_and_asks_nothing_of_other_hosts(visit, site):
    table = visit()
    table.site = f"{site}games/solitaire/"
    strays = []

    def proxy(route):
        url = route.request.url
        if url.startswith(table.site):
            route.fulfill(response=route.fetch(url=site + url.removeprefix(table.site)))
        else:
            strays.append(url)
            route.abort()

    table.page.route("**/*", proxy)
    table.open("yukonic-plague/1").play(QUIET_MOVES)
    table.choose("Share")
    expect(table.page.get_by_role("textbox", name="Link to this deal")).to_have_value(
        f"{table.site}yukonic-plague/1"
    )
    table.button("Close").click()
    table.button("New deal").click()
    expect(table.page).to_have_url(table.site)
    table.button("Menu").click()
    table.page.get_by_role("link", name="How to play").click()
    expect(table.page).to_have_url(f"{table.site}rules/yukonic-plague")
    table.page.unroute_all(behavior="ignoreErrors")
    assert strays == []


def test_a_monkey_on_a_bad_line_cannot_part_the_screen_from_the_record(visit):
    table = visit({"width": 640, "height": 400}, level="any", safeAutoplay=True, markMovable=True).open(
        "yukon/1"
    )
    table.page.evaluate(MONKEY.read_text())
    for seed in range(1, 5):
        # Drawing the animation takes most of the time, so only the last quarter has it.
        table.page.emulate_media(reduced_motion="no-preference" if seed == 4 else "reduce")
        tally = table.page.evaluate("(seed) => window.monkey(seed, 500)", seed)
        assert tally["moves"] > 50
        assert tally["dropped"] > 5
        assert table.agrees_with_server()
    assert len(table.stored()) > 4
    assert table.page.locator(".hand, .lifted").count() == 0

    table.let_cards_land()
    strays = """(cards) => cards.filter((card) => getComputedStyle(card).transform !== "none").length"""
    assert table.page.locator(".pile .card").evaluate_all(strays) == 0
    screen = table.screen()
    assert table.reload().screen() == screen
