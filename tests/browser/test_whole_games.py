"""Whole games, on deals that are quickly won."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.cases import figures, sample_link, shortest_loss
from tests.support.page_driver import PHONE, winning_line

RANKS = {"A": "Ace", "T": "10", "J": "Jack", "Q": "Queen", "K": "King"}
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def test_a_plague_deal_is_won_by_dragging(visit):
    table = visit().open("yukonic-plague/1064")
    table.play(winning_line("yukonic-plague", 1064), table.drag)
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()
    assert table.screen()["status"] == "won"
    assert table.agrees_with_library()
    assert figures(table)["Clean wins"] == "1"


def test_a_yukon_deal_is_won_by_tapping_on_a_phone(visit):
    table = visit(PHONE, touch=True).open("yukon/559")
    table.play(winning_line("yukon", 559))
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()
    assert table.agrees_with_library()


def test_a_game_with_a_stock_is_won_by_whole_suits(visit):
    table, line = visit().open("wasp/33"), winning_line("wasp", 33)
    assert "deal" in line
    table.play(line)
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()
    assert table.agrees_with_library()
    assert figures(table)["Clean wins"] == "1"


def test_a_game_is_won_by_keyboard_alone_finding_things_by_role_and_name(visit):
    table = visit().open("yukon-classic/345")
    page = table.page

    def has_focus_within(locator):
        return locator.evaluate("(element) => element.contains(document.activeElement)")

    def walk(key, goal):
        for _ in range(52):
            if has_focus_within(goal):
                return
            page.keyboard.press(key)
        raise AssertionError(f"{key} never reached {goal}")

    def play(move):
        rank, suit, destination = move
        card = page.get_by_role("button", name=re.compile(f"^{RANKS.get(rank, rank)} of {SUITS[suit]},"))
        page.keyboard.type(f"{'10' if rank == 'T' else rank}{suit.lower()}")
        expect(card).to_be_focused()
        page.keyboard.press(destination.lower())
        if destination != "F":
            page.keyboard.press("Enter")

    def play_with_arrows(move):
        rank, suit, destination = move
        name = re.compile(f"^{RANKS.get(rank, rank)} of {SUITS[suit]},")
        card = page.get_by_role("button", name=name)
        walk("ArrowRight", page.get_by_role("group", name="Column").filter(has=card))
        page.keyboard.press("End")
        walk("ArrowUp", card)
        page.keyboard.press("Enter")
        if page.get_by_role("button", name=name, pressed=True).count():
            pile = f"{SUITS[suit]} foundation" if destination == "F" else f"Column {destination},"
            walk("ArrowLeft", page.get_by_role("group", name=pile))
            page.keyboard.press("Enter")

    line = winning_line("yukon-classic", 345)
    table.play(line[:4], play_with_arrows)
    table.play(line[4:], play)
    expect(page.get_by_role("heading", name="You won!")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("You won")


def covers_a_card(table):
    return table.page.evaluate("""() => {
      const top = document.getElementById("panel").getBoundingClientRect().top;
      const cards = [...document.querySelectorAll("[data-card]")];
      return cards.some((card) => card.getBoundingClientRect().bottom > top);
    }""")


@pytest.mark.also_in_firefox
def test_a_game_is_lost_and_can_be_taken_back(visit):
    number, moves = shortest_loss()
    table = visit(PHONE).open(f"russian/{number}")
    table.play(moves)
    message = table.page.get_by_role("region", name="Message")
    expect(message).to_contain_text("No moves are left")
    assert table.screen()["status"] == "lost"
    assert {"Undo", "Restart", "New deal"} <= set(message.get_by_role("button").all_inner_texts())
    assert not covers_a_card(table)

    message.get_by_role("button", name="Undo").click()
    expect(message).to_be_hidden()
    assert table.moves() == moves[:-1]
    table.button("Redo").click()
    message.get_by_role("button", name="Restart").click()
    assert table.moves() == []


def test_a_stuck_game_is_announced_without_covering_the_cards(visit):
    table = visit().open(sample_link("stuck"))
    expect(table.page.get_by_role("log")).to_contain_text("Stuck")
    assert table.screen()["status"] == "stuck"
    assert not covers_a_card(table)
    table.button("Close message").click()
    table.button("Hint").click()
    expect(table.page.get_by_role("region", name="Message")).to_contain_text("Stuck")
