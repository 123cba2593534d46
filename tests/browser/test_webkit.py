"""Safari's engine, which freezes a page that is left in its back/forward cache, with whatever it holds."""

import warnings
from contextlib import closing

import pytest

from tests.support.servers import yukon_server
from tests.support.webkit import Window, missing_programs, webkit_driver

# Yukonic Plague deal 1. Each is a whole move as it is typed.
MOVES = ["adf", "5s7\ue007", "2c1\ue007"]
LOCKS = "navigator.locks.query().then(({ held }) => held.map(({ name }) => name).sort())"


@pytest.fixture(scope="module")
def driver():
    if missing := missing_programs():
        reason = f"THE WEBKIT TESTS DID NOT RUN, so Safari is untested. Missing: {', '.join(missing)}."
        warnings.warn(reason, stacklevel=1)
        pytest.skip(reason)
    with webkit_driver() as port:
        yield port


@pytest.fixture
def window(driver):
    with closing(Window(driver)) as window:
        yield window


def play(window, count):
    """Makes the move of that number, and waits until it is stored."""
    window.find("body[data-confirmed=true] #moves", str(count - 1))
    window.type(MOVES[count - 1])
    window.find("body[data-saving=saved] #moves", str(count))


def test_games_are_saved_after_a_trip_to_the_rules_and_after_back(window, site):
    window.open(f"{site}yukonic-plague/1")
    play(window, 1)
    window.find("body[data-offline=ready]")
    locks = window.evaluate(LOCKS)
    assert len(locks) == 2, "one for the game on the table, and one for its release"
    window.evaluate("window.wasFrozen = true")
    window.click("How to play")
    window.click("Back to the table")
    play(window, 2)

    window.back()
    window.find("a", "Play Yukonic Plague")
    window.back()
    window.find("body[data-saving=saved] #moves", "2")
    assert window.evaluate("window.wasFrozen"), "the page came from the back/forward cache"
    play(window, 3)
    assert window.evaluate(LOCKS) == locks

    window.evaluate("localStorage.clear()")
    window.open(site)
    window.find("#moves", "3")
    window.click("Menu")
    window.click("Statistics")
    window.find(".outcome", "In progress")
    assert window.evaluate("document.querySelector('#notices').textContent") == ""


def test_with_no_server_a_deal_opens_and_gets_a_hint(window):
    with yukon_server() as server:
        window.open(f"{server.url}about/")
        window.find("body[data-offline=ready]")
    window.open(f"{server.url}alaska/#deal=7")
    window.click("Hint")
    window.click("Play it")
    window.find("body[data-saving=saved] #moves", "1")
