"""What the page's review says of a won game, held against the plain rules."""

import random

import yukon
from tests.support.node import page_answers
from tests.support.plain import plainly_winnable
from tests.support.positions import after, endgame


def test_a_won_game_s_closest_call_and_shortest_win_are_true():
    chance, games = random.Random(2), []
    while len(games) < 60:
        start = endgame("yukon-classic", chance, 14)
        if win := yukon.solve(start, positions=2000).moves:
            games.append((start, win))
    cases = [{"board": str(start), "moves": list(map(str, win))} for start, win in games]
    calls = 0
    for (start, win), found in zip(games, page_answers("hindsight", cases), strict=True):
        assert 52 - sum(start.piles.foundations) <= found["shortest"] <= len(win)
        if call := found["closestCall"]:
            position = after(start, win[: call["count"]])
            choices = {
                frozenset(position.play(move).piles.columns): position.play(move)
                for move in position.legal_moves()
            }
            choices.pop(frozenset(position.piles.columns), None)
            verdicts = [plainly_winnable(each, returns=True) for each in choices.values()]
            assert call["all"] == len(verdicts)
            assert verdicts.count(False) <= call["losing"] <= len(verdicts) - verdicts.count(True)
            calls += verdicts.count(False) > 0
    assert calls > 0
