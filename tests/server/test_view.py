import random

import pytest

import yukon
from tests.support.games import VARIED

PLAGUE_1 = {"game": "yukonic-plague", "deal": "1"}


def view(client, record, *moves):
    return client.post("api/view", json=record | {"moves": moves})


def test_the_opening_view(client):
    seen = view(client, PLAGUE_1).json()
    assert seen["columns"][:2] == [{"hidden": 0, "cards": ["3D"]}, {"hidden": 2, "cards": ["5C", "8C"]}]
    assert seen["reserve"][0] == "JD"
    assert seen["reserve"][-1] == "AD"
    assert seen["foundations"] == {"C": 0, "D": 0, "H": 0, "S": 0}
    assert {"ADF", "5C7"} <= set(seen["legal"])
    assert (seen["status"], seen["finish"], seen["safe"]) == ("playing", [], ["ADF"])


def test_turned_cards_are_listed_by_column(client):
    assert view(client, PLAGUE_1, "5C7").json()["turned"] == [[], ["QD"], [], [], [], [], []]


def test_cells_the_stock_and_the_waste(client):
    seen = view(client, {"game": "australian+cells=2", "deal": "1"}, "ASC", "deal", "AHC", "ASF").json()
    assert (seen["cells"], seen["stock"], seen["waste"]) == ([None, "AH"], 22, ["4H", "AC"])
    assert "deal" in seen["legal"]
    seen = view(client, PLAGUE_1).json()
    assert (seen["cells"], seen["stock"], seen["waste"]) == ([], 0, [])


def test_a_card_from_the_stock_does_not_count_as_turned(client):
    board = "Foundations: C-9 D-K H-K S-K\nStock: <TC>\n: <KC> <QC> JC" + "\n:" * 6
    seen = view(client, {"game": "chinese", "board": board}, "deal", "JC2").json()
    assert seen["turned"] == [["QC"], *[[]] * 6]


def test_dealing_an_unknown_card_names_no_column(client):
    board = "Foundations: C-J D-K H-K S-K\nStock: <??> <??>" + "\n:" * 7
    refusal = view(client, {"game": "queenie", "board": board}, "deal").json()
    assert (refusal["code"], refusal["candidates"]) == ("unknown_card", ["QC", "KC"])
    assert "column" not in refusal


def test_safe_autoplay_leaves_a_card_that_was_brought_down(client):
    board = "Game: russian\nFoundations: C-K D-K H-K S-J\n: KS\n: QS\n:\n:\n:\n:\n:"
    record = {"game": "russian", "board": board}
    assert view(client, record).json()["safe"] == ["QSF", "KSF"]
    assert view(client, record, "JS2").json()["safe"] == []


def test_the_finish_wins(client):
    record = {"game": "yukon", "board": "Foundations: C-K D-K H-Q S-J\n: KH QS\n: KS\n:\n:\n:\n:\n:"}
    finish = view(client, record).json()["finish"]
    assert view(client, record, *finish).json()["status"] == "won"


@pytest.mark.parametrize(("game", "status"), [("yukonic-plague", "lost"), ("yukon-classic", "stuck")])
def test_the_two_ways_to_lose(client, board_text, game, status):
    assert view(client, {"game": game, "board": board_text(status)}).json()["status"] == status


@pytest.mark.parametrize("game", VARIED)
def test_no_view_names_a_face_down_card(client, game):
    chance = random.Random(game)
    for number in 1, 2:
        position, moves = yukon.deal(game, number), []
        while len(moves) < 15 and position.legal_moves():
            answer = view(client, {"game": game, "deal": str(number)}, *moves)
            assert answer.json()["legal"] == [str(move) for move in position.legal_moves()]
            assert not [card for card in position.piles.unseen() if f'"{card}' in answer.text]
            moves.append(str(chance.choice(position.legal_moves())))
            position = position.play(moves[-1])


def test_turning_an_unknown_card_asks_which_it_is(client, board_text):
    answer = view(client, {"game": "yukonic-plague", "board": board_text("unknown-cards")}, "ADF", "5C7")
    refusal = answer.json()
    assert (answer.status_code, refusal["code"], refusal["move"], refusal["column"]) == (
        422,
        "unknown_card",
        2,
        2,
    )
    assert len(refusal["candidates"]) == 12
    assert "QD" in refusal["candidates"]


def test_an_illegal_move_is_numbered_and_explained(client):
    refusal = view(client, PLAGUE_1, "ADF", "5C1").json()
    assert (refusal["code"], refusal["move"]) == ("illegal_move", 2)
    assert "5♣ needs a red 6" in refusal["detail"]


@pytest.mark.parametrize(
    ("record", "named"),
    [
        ({"deal": "1"}, "game"),
        ({"game": "klondike", "deal": "1"}, "game"),
        ({"game": "yukon+cells=5", "deal": "1"}, "cells must be"),
        ({"game": "yukon+columns=0/1", "deal": "1"}, "columns must list"),
        ({"game": "yukon" + "+cells=1" * 40, "deal": "1"}, "300"),
        ({"game": "yukon"}, "deal"),
        ({"game": "yukon", "deal": 1}, "deal"),
        ({"game": "yukon", "deal": "0"}, "deal"),
        ({"game": "yukon", "deal": str(10**20 + 1)}, "deal"),
        ({"game": "yukon", "deal": "1", "board": ":"}, "board"),
        ({"game": "yukon", "board": ": 5C 5X"}, "board"),
        (PLAGUE_1 | {"move": ["ADF"]}, "move"),
        (PLAGUE_1 | {"moves": "ADF"}, "moves"),
        (PLAGUE_1 | {"moves": ["ADF", 7]}, "moves.1"),
        (PLAGUE_1 | {"moves": ["ADF", "what"]}, "move 2"),
        (PLAGUE_1 | {"moves": ["ADF"] * 5001}, "5000"),
    ],
)
@pytest.mark.parametrize("route", ["view", "hint"])
def test_a_bad_record_is_refused_by_name(client, route, record, named):
    answer = client.post(f"api/{route}", json=record)
    assert answer.status_code == 422
    assert named in answer.json()["detail"]


def test_a_record_may_be_as_long_as_the_limit(client):
    record = {"game": "yukon", "board": "Foundations: C-K D-K H-K S-Q\n: KS\n:\n:\n:\n:\n:\n:"}
    assert view(client, record, *["KS2", "KS1"] * 2500).json()["columns"][0]["cards"] == ["KS"]


def test_a_typed_board_is_made_canonical(client, board_text):
    answer = client.post("api/board", json={"board": board_text("typed-by-hand")})
    assert answer.json() == {"game": "yukonic-plague", "board": str(yukon.deal("yukonic-plague", 1))}


def test_a_board_without_a_game_needs_one(client, board_text):
    typed = {"board": board_text("pysol-cards-output")}
    assert client.post("api/board", json=typed).json()["code"] == "needs_game"
    assert client.post("api/board", json=typed | {"game": "moosehide"}).json()["game"] == "yukon"
    typed["game"] = "moosehide+empty=any+cells=0"
    assert client.post("api/board", json=typed).json()["game"] == "yukon+empty=any"


def test_an_impossible_board_is_refused_by_line_and_card(client, board_text):
    refusal = client.post("api/board", json={"board": board_text("bad-duplicate")}).json()
    assert refusal["code"] == "bad_board"
    assert refusal["detail"].startswith("line ")
    assert "6C" in refusal["detail"]
