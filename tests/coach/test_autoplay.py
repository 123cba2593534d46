import random
from itertools import takewhile

import pytest

import yukon
from tests.support.games import EVERYTHING, VARIED
from tests.support.positions import after, board, endgame
from yukon import engine
from yukon.engine import Ending, Pruning
from yukon.record import Record
from yukon.rules import safe

# The solver's own safe moves follow the same rule, so they must be off for it to be a judge.
JUDGE = Pruning(("force_safe_moves", "skip_idle_returns", "refute_easier_games"))


def safe_moves(position, leave=()):
    return safe.safe_moves(position.game, position.piles, leave)


@pytest.mark.parametrize("game", [game for game in VARIED if game != EVERYTHING])
def test_safe_autoplay_never_loses_a_win(game):
    def ending(position):
        return engine.decide(position.game, position.piles, positions=5000, pruning=JUDGE).ending

    chance, checked = random.Random(game), 0
    while checked < 60:
        position = endgame(game, chance, chance.randint(6, 48))
        if position.game.goal == "suits":  # A whole suit is never there by chance.
            win = yukon.solve(position, positions=500).moves
            position = after(position, takewhile(lambda move: move.to != "F", win))
        if (moves := safe_moves(position)) and ending(position) is Ending.FOUND:
            assert ending(after(position, moves)) is not Ending.EXHAUSTED, str(position)
            checked += 1


@pytest.mark.parametrize("name", ["two-must-stay", "ace-must-stay"])
def test_a_card_that_may_be_needed_stays(name):
    assert "F" in {move.to for move in board(name).legal_moves()}
    assert safe_moves(board(name)) == []


def test_a_card_just_brought_down_is_left_alone():
    text = "Game: russian\nFoundations: C-K D-K H-K S-J\n: <QS> KS" + "\n:" * 6
    replay = Record("russian", board=text, moves=["KC2"]).replay()
    assert list(map(str, safe_moves(replay.position))) == ["KCF"]
    assert safe_moves(replay.position, replay.brought_down) == []


def test_autoplay_stops_at_a_card_being_turned():
    text = "Game: russian\nFoundations: C-K D-K H-K S-J\n: <KS> QS" + "\n:" * 6
    assert list(map(str, safe_moves(yukon.Position.parse(text)))) == ["QSF"]
