"""Positions and small helpers that several browser tests share."""

from pathlib import Path

import yukon
from tests.support.page_driver import board_link

BOARDS = Path(__file__).parent.parent / "boards"

# Yukonic Plague deal 1. None of these turns a card; after them, TURNING turns the Q♦.
QUIET_MOVES = ["ADF", "5S7"]
TURNING = "5C7"

# The Q♥ onto the K♠ turns the last card, and then the game finishes itself.
ONE_FROM_THE_END = """Game: yukon-classic
Foundations: C-K D-K H-9 S-J
: <TH> QH
: KS
: KH QS JH
:
:
:
:
"""
LAST_MOVE = "QH2"


def sample_board(name):
    return (BOARDS / f"{name}.txt").read_text(encoding="utf-8")


def sample_link(name):
    board = sample_board(name)
    return board_link(yukon.Position.parse(board).game.id, board)


def first_move(position):
    return str(next(iter(position.legal_moves())))


def hold_requests(page, route):
    """Keeps the page's requests to an API route waiting. Calling the result lets them all go."""
    held, pattern = [], f"**/api/{route}"
    page.route(pattern, lambda request: held.append(request) if held is not None else request.continue_())

    def release():
        nonlocal held
        waiting, held = held, None
        for request in waiting:
            request.continue_()

    return release


def figures(table):
    """Opens the statistics and reads the figures."""
    table.button("Statistics").click()
    tiles = table.page.locator(".tiles")
    tiles.wait_for()
    return dict(
        zip(tiles.locator("dt").all_inner_texts(), tiles.locator("dd").all_inner_texts(), strict=True)
    )
