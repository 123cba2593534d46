import random
from collections import Counter

import pytest

import yukon
from tests.support.plain import plainly_winnable
from tests.support.positions import after, endgame, wander
from yukon import engine
from yukon.engine import Ending, Pruning

SWITCHES = ["force_safe_moves", "skip_idle_returns", "use_optimist", "count_places", "refute_easier_games"]
UNPRUNED = Pruning(**dict.fromkeys(SWITCHES, False))
VARIANTS = [UNPRUNED, Pruning(first_probe=1), *(Pruning(**{switch: False}) for switch in SWITCHES)]

pytestmark = pytest.mark.parametrize("game", yukon.GAMES)


def verdict(position, returns, pruning, positions=100_000):
    found = engine.decide(
        position.game, position.piles, positions=positions, returns=returns, pruning=pruning
    )
    if found.ending is Ending.FOUND:
        assert after(position, found.win).piles.is_won()
    return {Ending.FOUND: "winnable", Ending.EXHAUSTED: "unwinnable"}.get(found.ending, "unknown")


def test_small_endgames_agree_with_a_plain_search(game):
    chance, compared = random.Random(game), Counter()
    while compared.total() < 2000:
        position, returns = endgame(game, chance, chance.randint(4, 13)), chance.random() < 0.5
        winnable = plainly_winnable(position, returns, limit=250)
        if winnable is not None:
            expected = "winnable" if winnable else "unwinnable"
            for pruning in (Pruning(), chance.choice(VARIANTS)):
                assert verdict(position, returns, pruning) == expected, f"{position}\n{returns=} {pruning}"
            compared[returns, winnable] += 1
    assert len(compared) == 4
    assert min(compared.values()) >= 20


def test_larger_endgames_agree_with_the_unpruned_kernel(game):
    chance, compared = random.Random(game), Counter()
    for _ in range(500):
        position, returns = endgame(game, chance, chance.randint(16, 44)), chance.random() < 0.5
        expected = verdict(position, returns, UNPRUNED, positions=3000)
        if expected != "unknown":
            assert verdict(position, returns, Pruning(first_probe=1)) == expected, f"{position}\n{returns=}"
            compared[expected] += 1
    assert min(compared["winnable"], compared["unwinnable"]) >= 15


@pytest.mark.parametrize("returns", [True, False])
def test_no_easier_game_of_a_winnable_position_is_lost(game, returns):
    """A few random moves off a winning line often leave a narrow win, which shows a false proof best."""
    chance, tried = random.Random(game), 0
    while tried < 150:
        position = yukon.deal(game, chance.randint(1, 10**6))
        line = yukon.solve(position, positions=1000, foundation_return=returns).moves
        position = wander(after(position, line[: chance.randint(0, 40)]), chance, 4)[1]
        if line and verdict(position, returns, Pruning(use_optimist=False), 2000) == "winnable":
            tried += 1
            for loose in (0, chance.getrandbits(52), chance.getrandbits(52) & chance.getrandbits(52)):
                ending, _ = engine.search_once(
                    position.game, position.piles, 2000, returns=returns, loose=loose
                )
                assert ending is not Ending.EXHAUSTED, f"{position}\n{loose=}"
