"""Hints neither throw a win away nor go round in circles."""

import random
from collections import Counter

import pytest

import yukon
from tests.support.games import VARIED
from tests.support.plain import key_of
from tests.support.positions import after, board, endgame, wander, with_hidden_shuffled

# After these moves the last one loses however the unseen cards lie. Mostly the only win leads back.
TRAPS = [
    (
        "alaska",
        3574,
        "ACF.AHF.3S2.JH6.JD7.2HF.3HF.JC1.3S2.8H5.4HF.3S1.TH6.ASF.5S2.4S1.5HF.4D2.TS5.6C3.ADF.8H7",
        "7D4",
    ),
    (
        "yukonic-plague",
        646,
        "9S4.ASF.5S1.JS7.8H5.7H1.AHF.ADF.JD2.8S3.6C1.3C4.TC2.7C5.6H6.KH1.2DF.5H6.3H2.8D3.7S5.KS6.7D3.TH5."
        "8C6.9S5.9C6.2C2.KD5.ACF.2CF.6S3.QS5.6D6.9D1.3CF.3S4.5H3.2D4.AS4.5H1.JD5.JD1.ASF.5H3.JD5.5H5.AS4",
        "QD6",
    ),
    (
        "yukonic-plague",
        135,
        "QD6.QS2.4S5.AHF.ASF.7D3.JH5.KC2.5D4.6C5.5C3.4D3.2SF",
        "TC5",
    ),
    (
        "yukonic-plague",
        7481,
        "6D1.ACF.3C6.TD2.9H1.2CF.8S1.QH7.6S2.7S1.5S1.2H6.5H1.4H4.AHF.8D5.JS7.2C3",
        "9S7",
    ),
    (
        "alaska",
        83,
        "QH2.JC4.ADF.2DF.KS3.AHF.9H4.JD3.9S4.8C3.2HF.3HF.9D5.5C5.4S3.5S5.6S1.3DF.4DF.QD2.8S4.7D5.4C4.QH7."
        "TH3.TS2.4C7.4C2",
        "3C2",
    ),
]
# Its cards can be shuffled in so many ways that nearby positions have different anchors.
MANY_SHUFFLES = """Game: yukon
Foundations: C-0 D-3 H-A S-3
: KS QD JH TC 9H 8D 7S 6C 5D 4S 3H 2C
: KD QH JC TS 9D
: KH QC JS TD 9C 8S 7H
: KC QS JD TH 7C 6D 5S 4C
: 5H 4D
: <8C> 5C 4H 3C 2H
: <AC> <6S> <6H> 9S 8H 7D"""


def winnable(positions):
    return sum(yukon.solve(each, positions=100_000).verdict == "winnable" for each in positions)


@pytest.mark.parametrize(("game", "deal", "moves", "losing"), TRAPS, ids=[f"{g} {d}" for g, d, *_ in TRAPS])
def test_a_hint_keeps_most_wins_where_another_move_loses_them_all(game, deal, moves, losing):
    start, chance = yukon.deal(game, deal), random.Random(deal)
    position = after(start, moves)
    guesses = [with_hidden_shuffled(position, chance) for _ in range(20)]
    assert winnable(each.play(losing) for each in guesses) == 0
    for hint in (yukon.hint(start, moves), yukon.hint(position)):
        assert winnable(each.play_all(hint.plan) for each in guesses) > winnable(guesses) / 2
    assert yukon.review(start, f"{moves}.{losing}").blame == "mistake"


@pytest.mark.parametrize("game", VARIED, ids=lambda game: game[:16])
def test_after_aimless_moves_a_hint_keeps_a_win_that_needs_no_guess(game):
    chance, checked = random.Random(game), 0
    while checked < 25:
        start = endgame(game, chance, chance.randint(8, 30))
        moves, position = wander(start, chance, chance.randint(1, 30))
        if position.piles.face_down() <= 1 and position.status == "playing" and winnable([position]):
            assert winnable([position.play_all(yukon.hint(start, moves).plan)]), f"{start}\n{moves}"
            checked += 1


def end_of_fresh_hints(position):
    """Asks about the bare position after every move, and fails on coming back to one."""
    seen = set()
    while move := yukon.hint(position).move:
        seen.add(key_of(position.game, position.piles))
        position = position.play(move)
        assert key_of(position.game, position.piles) not in seen, position
    return position.status


@pytest.mark.parametrize("game", VARIED, ids=lambda game: game[:16])
def test_asking_afresh_after_every_move_never_circles(game):
    chance = random.Random(game)
    starts = [endgame(game, chance, chance.randint(10, 30)) for _ in range(20)]
    ends = Counter(end_of_fresh_hints(wander(start, chance, 10)[1]) for start in starts)
    assert ends["won"]
    assert not ends["playing"]


def test_boards_on_which_hints_are_apt_to_circle():
    circle = board("hint-circle")
    assert {end_of_fresh_hints(each) for each in (circle, circle.play("4CF"))} == {"stuck"}
    assert end_of_fresh_hints(yukon.Position.parse(MANY_SHUFFLES)) == "won"


def test_a_hint_does_not_send_up_from_a_cell_what_could_not_come_back():
    position = board("cells-must-wait")
    assert position.play_all("5HF.6HF").status == "stuck"
    assert winnable([position.play_all(yukon.hint(position).plan)])
