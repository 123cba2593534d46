"""Several moves in one text."""

import random

import pytest

import yukon
from tests.support.games import EVERYTHING
from tests.support.positions import wander

START = yukon.deal("yukon-classic", 21)
MOVES = ["5C5", "ASF", "3D6", "KD2", "ADF"]


def listed(form, first=1):
    return "".join(form.format(number, move) for number, move in enumerate(MOVES, first))


@pytest.mark.parametrize(
    "text",
    [
        ".".join(MOVES),
        *map(listed, ["{}. {} ", "{}.{} ", "{}) {}, ", "{}: {}\r\n", "{}\t{}\n", "{},{}\n"]),
        listed("{}. {}\n", first=0),
        "\ufeffMy game\r" + listed("{}. {}\r"),
        "Yukon Classic, deal 21\nDeal #21\nA good deal\n" + listed("{}. {}\n"),
        "1. 5c5 a♠f 2. 3d6 kd2 3. adf",
    ],
)
def test_a_list_as_people_write_it(text):
    assert START.play_all(text) == START.play_all(MOVES)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1. 5C5 2. ASX 3. 3D6", "move 2: 'ASX' is not a move"),
        ("1. 5C5 ASX 2. 3D6", "move 2: 'ASX' is not a move"),
        ("1. 5C5  3. 3D6\n2. ASF  4. KD2", "numbered out of order: 3 follows 1"),
        ("5C 5 ASF 3D 6 KD2", "move 1: '5C' is not a move"),
        ("5C5.ASF.3", "move 3: '3' is not a move"),
        ("5C5\n1. 5C5", "move 2"),
        ("0. deal\n1. 5C5", "move 1 .*no stock"),
    ],
)
def test_nothing_that_may_be_a_move_is_passed_over(text, message):
    with pytest.raises(yukon.MoveError, match=message):
        START.play_all(text)


def test_a_card_that_comes_back_down_in_such_a_list():
    position = yukon.Position.parse("Game: russian\nFoundations: C-K D-K H-K S-T\n: JS\n: KS QS" + "\n:" * 5)
    assert position.play_all(f"1. TS1  {position.describe('TS1')}") == position.play("TS1")


@pytest.mark.parametrize("form", ["{1}.", "{0}. {1} ", "{0} {1}\n", "{0}) {1}  {2}\n"])
def test_the_tenth_column_the_cells_and_the_stock_in_a_list(form):
    position = start = yukon.deal(EVERYTHING, 1)
    moves, end = wander(start, random.Random(1), 150)
    assert {"10", "C", "F", "deal"} <= {move.to for move in moves}
    text = ""
    for number, move in enumerate(moves, 1):
        text += form.format(number, move, position.describe(move))
        position = position.play(move)
    assert start.play_all(text) == start.play_all(text.lower()) == end
