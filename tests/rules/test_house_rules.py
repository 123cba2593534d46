"""`yukon.game`, and ids with house rules."""

import pickle
import random

import pytest

import yukon
from tests.support.games import house_rules
from yukon.rules.options import OPTIONS

RUSSIAN = yukon.GAMES["russian"]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("russian+cells=1+empty=any", {}),
        (" Russian + EMPTY = any + cells=1+build=suit+cells=1", {}),
        ("russian cells=1 empty=any", {}),
        ("russian&cells=1&empty=any", {}),
        ("russian+empty=any", {"cells": "1"}),
        (RUSSIAN, {"empty": "any", "cells": 1, "returns": True}),
        (yukon.game("russian+cells=4+empty=any+returns=no"), {"cells": 1, "returns": "yes"}),
    ],
)
def test_every_spelling_is_one_game(game, options):
    found = yukon.game(game, **options)
    assert (found.id, found.name) == ("russian+cells=1+empty=any", "Russian with house rules")
    assert {found} == {yukon.game("russian", cells=1, empty="any")} != {RUSSIAN}


@pytest.mark.parametrize(
    ("typed", "canonical"),
    [
        ("moosehide+build=colors", "yukon+build=colours"),
        ("Scorpion II+returns=no", "scorpion-ii"),
        ("russian+returns=no+goal=suits", "russian+goal=suits"),
        ("scorpion+goal=cards+returns=no", "scorpion+goal=cards+returns=no"),
        ("russian+stock=waste", "russian"),
        ("queenie+stock=waste", "queenie+stock=waste"),
        ("russian+columns=0/1 1/5 2/5 3/5 4/5 5/5 06 / 5", "russian"),
    ],
)
def test_an_id_leaves_out_what_changes_nothing(typed, canonical):
    assert yukon.game(typed).id == canonical
    assert yukon.deal(typed, 1) == yukon.deal(canonical, 1)


def test_a_game_is_a_value():
    assert yukon.game("russian", cells=0) is RUSSIAN
    chance = random.Random(1)
    for game in [*yukon.GAMES.values(), *(house_rules(chance) for _ in range(100))]:
        copies = yukon.game(game.id), pickle.loads(pickle.dumps(game)), eval(repr(game))
        assert {*copies} == {game}
        start = yukon.deal(game, 1)
        assert {start} == {pickle.loads(pickle.dumps(start)), eval(repr(start), {"Position": yukon.Position})}


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        ("yukon+cells=5", "^cells must be a whole number from 0 to 4, not '5'$"),
        ("yukon+cells", "^cells must be"),
        ("yukon+reserve=21", "^reserve must be a whole number from 0 to 20"),
        ("yukon+build=red", "^build must be colours, other, suit or any, not 'red'$"),
        ("yukon+jokers=2", "^unknown option 'jokers': choose build, cells"),
        ("yukon+cells=1+cells=2", "^cells is given twice"),
        ("yukon+reserve=1", "^columns and reserve ask for 53 cards"),
        ("yukon+columns=9/9,9/9,9/9,0/1,0/1", "^columns and reserve ask for 56 cards"),
        ("yukon+columns=0/1,0/1,0/1,0/1", "^columns must list 5 to 10 columns, not 4$"),
        ("yukon+columns=" + "0/1," * 11, "^columns must list 5 to 10 columns, not 11$"),
        ("yukon+columns=0/1,0/1,3/0,0/1,0/1", "^columns .* column 3 has none$"),
        ("yukon+columns=7", "^columns must give"),
        ("scorpion+returns=yes", "^returns cannot be yes with goal=suits"),
        ("yukon" + "+cells=1" * 40, "at most 300 characters"),
        ("+cells=1", "^unknown game ''"),
    ],
)
def test_an_impossible_option_is_named(game, cause):
    with pytest.raises(yukon.YukonError, match=cause):
        yukon.deal(game, 1)


@pytest.mark.parametrize("option", OPTIONS)
def test_an_odd_value_gets_a_short_error(option):
    odd = [10**5000, [10**5000], 1.5, float("nan"), -1, None, [], [1], {}, "", b"1", "\ud800", " " * 10**6]
    for value in odd if option == "returns" else [*odd, True]:
        with pytest.raises(yukon.YukonError, match=f"^{option} must .{{1,140}}$"):
            yukon.game("queenie", **{option: value})
