import random
from collections import Counter

import pytest

import yukon
from tests.support.games import FIRST_FIVE
from tests.support.made_up import MADE_UP, random_game
from tests.support.plain import plainly_winnable
from tests.support.positions import after, endgame, wander
from tools import workshop
from yukon import engine
from yukon.engine import Ending, Pruning
from yukon.engine.interface import SWITCHES

UNPRUNED = Pruning(SWITCHES)
HASTY = [Pruning(first_probe=1), Pruning(("learn_dead_ends",), first_probe=1)]
VARIANTS = [UNPRUNED, *HASTY, *(Pruning((switch,)) for switch in SWITCHES)]

each_game = pytest.mark.parametrize("game", FIRST_FIVE)


def verdict(position, returns, pruning, positions=100_000):
    found = engine.decide(
        position.game, position.piles, positions=positions, returns=returns, pruning=pruning
    )
    if found.ending is Ending.FOUND:
        assert after(position, found.win).piles.is_won()
    return {Ending.FOUND: "winnable", Ending.EXHAUSTED: "unwinnable"}.get(found.ending, "unknown")


@each_game
def test_small_endgames_agree_with_a_plain_search(game):
    chance, compared = random.Random(game), Counter()
    while compared.total() < 1000:
        position, returns = endgame(game, chance, chance.randint(4, 13)), chance.random() < 0.5
        winnable = plainly_winnable(position, returns, limit=250)
        if winnable is not None:
            expected = "winnable" if winnable else "unwinnable"
            for pruning in (Pruning(), chance.choice(VARIANTS)):
                assert verdict(position, returns, pruning) == expected, f"{position}\n{returns=} {pruning}"
            compared[returns, winnable] += 1
    assert len(compared) == 4
    assert min(compared.values()) >= 10


def compare_with_unpruned(positions, chance, others=()):
    """A search that is ordered otherwise may miss a lucky win, but seldom."""
    compared = Counter()
    for position in positions:
        returns = chance.random() < 0.5
        if (expected := verdict(position, returns, UNPRUNED, positions=2000)) != "unknown":
            for pruning in (*HASTY, *chance.sample(others, min(2, len(others)))):
                found = verdict(position, returns, pruning, positions=30_000)
                assert found in (expected, "unknown"), f"{position}\n{returns=} {pruning}"
                compared[found] += 1
    assert min(compared["winnable"], compared["unwinnable"]) >= 30
    assert compared["unknown"] <= compared.total() / 100


def endgames_of(games, chance, sizes):
    return (endgame(game, chance, chance.choice(sizes)) for game in games)


@each_game
def test_larger_endgames_agree_with_the_unpruned_kernel(game):
    chance = random.Random(game)
    compare_with_unpruned(endgames_of([game] * 500, chance, range(16, 45)), chance)


@pytest.mark.parametrize("name", MADE_UP)
def test_pruning_holds_in_a_made_up_game(name):
    chance = random.Random(name)
    compare_with_unpruned(endgames_of([MADE_UP[name]] * 400, chance, range(4, 45)), chance)
    for _ in range(100):
        position = endgame(MADE_UP[name], chance, chance.randint(4, 10))
        expected = {True: "winnable", False: "unwinnable"}.get(plainly_winnable(position, True, limit=100))
        assert expected in (None, verdict(position, True, Pruning())), position


def test_pruning_holds_whatever_goes_onto_what():
    chance = random.Random(1)
    games = [random_game(chance) for _ in range(100)]
    compare_with_unpruned(
        endgames_of([game for game in games for _ in range(20)], chance, range(4, 30)), chance
    )


@each_game
@pytest.mark.parametrize("returns", [True, False])
def test_no_outline_or_easier_game_of_a_winnable_position_is_lost(game, returns):
    """A few random moves off a winning line often leave a narrow win, which shows a false proof best."""
    chance, tried = random.Random(game), 0
    while tried < 150:
        position = yukon.deal(game, chance.randint(1, 10**6))
        line = yukon.solve(position, positions=1000, foundation_return=returns).moves
        position = wander(after(position, line[: chance.randint(0, 40)]), chance, 4)[1]
        if (
            line
            and verdict(position, returns, Pruning(("use_optimist", "learn_dead_ends")), 2000) == "winnable"
        ):
            tried += 1
            outlines = workshop.prove_outlines(position.game, position.piles, 20_000, returns=returns)
            assert outlines is not Ending.EXHAUSTED, position
            for loose in (0, chance.getrandbits(52), chance.getrandbits(52) & chance.getrandbits(52)):
                ending, _ = workshop.search_once(
                    position.game, position.piles, 2000, returns=returns, loose=loose
                )
                assert ending is not Ending.EXHAUSTED, f"{position}\n{loose=}"
