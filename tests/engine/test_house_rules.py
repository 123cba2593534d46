"""The engine under random house rules, against the plain rules and against itself unpruned."""

import random
from collections import Counter

import pytest

import yukon
from tests.engine.test_soundness import HASTY, UNPRUNED, compare_with_unpruned, verdict
from tests.support.games import house_rules
from tests.support.plain import count_lines, plainly_shortest, plainly_stuck, plainly_winnable
from tests.support.positions import endgame, wander
from tools import workshop
from yukon.engine import Pruning
from yukon.engine.interface import SWITCHES

ALONE = [Pruning(tuple(set(SWITCHES) - {switch}), first_probe=1) for switch in SWITCHES]
WITHOUT = [Pruning((switch,), first_probe=1) for switch in SWITCHES]


def endgames(chance, count, sizes, **options):
    """Ten of each game. They are some moves in, so that cards have been dealt and have gone to cells."""
    for _ in range(count // 10):
        game = yukon.game(house_rules(chance), **options)
        for _ in range(10):
            yield wander(endgame(game, chance, chance.choice(sizes)), chance, chance.randint(0, 4))[1]


def test_the_engine_sees_the_moves_of_the_plain_rules():
    chance = random.Random(1)
    for _ in range(150):
        game = house_rules(chance)
        start = chance.choice([yukon.deal(game, 1), endgame(game, chance, chance.randint(10, 30))])
        piles = wander(start, chance, chance.randint(0, 20))[1].piles
        depth = 3 if len(piles.moves(game)) < 12 else 2
        assert workshop.count_lines(game, piles, depth) == count_lines(game, piles, depth), yukon.Position(
            game, piles
        )


def test_small_endgames_agree_with_a_plain_search():
    chance, compared = random.Random(2), Counter()
    for position in endgames(chance, 1000, range(4, 16)):
        returns = chance.random() < 0.5
        if (winnable := plainly_winnable(position, returns, limit=80)) is not None:
            expected = "winnable" if winnable else "unwinnable"
            for pruning in (Pruning(), UNPRUNED):
                assert verdict(position, returns, pruning) == expected, f"{position}\n{returns=} {pruning}"
            compared[expected] += 1
    assert min(compared["winnable"], compared["unwinnable"]) >= 80


# Most proofs are off where there are cells, and are busiest where the building is by suit.
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"cells": 0, "direction": "down", "goal": "cards"},
        {"cells": 0, "build": "suit"},
        {"cells": 0, "build": "suit", "direction": "down", "goal": "suits"},
        {"cells": 0, "direction": "down", "goal": "cards", "stock": "waste"},
    ],
    ids=lambda options: "+".join(map(str, options.values())) or "any",
)
def test_each_proof_alone_and_left_out_agrees_with_an_unpruned_search(options):
    chance = random.Random(str(options))
    compare_with_unpruned(endgames(chance, 500, range(12, 53), **options), chance, ALONE + WITHOUT)


@pytest.mark.parametrize("game", list(yukon.GAMES)[5:])
def test_no_position_near_a_winning_line_is_falsely_lost(game):
    """A few random moves off such a line often leave a narrow win, which shows a false proof best."""
    chance, compared = random.Random(game), 0
    while compared < 30:
        start = yukon.deal(game, chance.randint(1, 10**6))
        if line := yukon.solve(start, positions=500).moves:
            position = wander(start.play_all(line[: chance.randint(0, 30)]), chance, 3)[1]
            if (expected := verdict(position, True, UNPRUNED, positions=2000)) != "unknown":
                assert {verdict(position, True, each) for each in HASTY} == {expected}, position
                compared += 1


def test_stuck_agrees_with_a_plain_search():
    chance, compared = random.Random(3), Counter()
    for start in endgames(chance, 1000, range(8, 45)):
        position = wander(start, chance, 12)[1]
        if position.legal_moves() and not position.piles.is_won():
            is_stuck = plainly_stuck(position, sum(position.piles.foundations), limit=100)
            if is_stuck is not None:
                assert position.status == ("stuck" if is_stuck else "playing"), position
                compared[is_stuck] += 1
    assert min(compared[True], compared[False]) >= 15


@pytest.mark.parametrize(
    "options", [{"goal": "cards"}, {"goal": "suits", "build": "suit", "cells": 0}], ids=str
)
def test_a_win_that_is_called_shortest_is(options):
    compared = 0
    for start in endgames(random.Random(4), 200, range(3, 14), **options):
        position = start.play_all(yukon.solve(start, positions=500).moves[:-5])
        if length := plainly_shortest(position, 100):
            found = yukon.shortest_win(position)
            assert (len(found.moves), found.is_shortest) == (length, True), position
            compared += 1
    assert compared >= 20


def test_whole_suits_that_cannot_be_built_are_lost_at_once():
    solution = yukon.solve(yukon.deal("yukon+goal=suits", 1), positions=10)
    assert solution.verdict == "unwinnable"


def test_a_card_of_the_reserve_is_not_forced_onto_a_parent_that_must_go_to_a_cell():
    position = yukon.Position.parse(
        "Game: yukonic-plague+build=suit+cells=1\nFoundations: C-K D-K H-K S-9\nReserve: JS\n: <KS> <TS> QS"
        + "\n:" * 6
    )
    assert yukon.solve(position.play("JS1").play("JSC"), positions=100).verdict == "unwinnable"
    assert yukon.solve(position, positions=100).verdict == "winnable"
