import json
from pathlib import Path

import pytest

import yukon

# Played in PySolFC. `choices` counts its legal moves before each move; it brings no card back down.
RECORDED = [*map(json.loads, Path(__file__).with_name("pysolfc_games.jsonl").read_bytes().splitlines())]


@pytest.mark.parametrize("record", RECORDED, ids=lambda record: record["game"])
def test_a_game_is_dealt_and_played_as_in_pysolfc(record):
    position = yukon.deal(record["game"], record["deal"])
    assert str(position) == record["board"]
    for move, choices in zip(record["moves"].split(), record["choices"].split(), strict=True):
        assert sum(not position.piles.brings_down(each) for each in position.legal_moves()) == int(choices)
        position = position.play(move)
    assert position.piles.is_won() == (record["game"] in yukon.GAMES)


def test_house_rules_keep_the_deal_unless_they_change_its_shape():
    assert yukon.deal("russian+cells=1+empty=any", 7).columns == yukon.deal("russian", 7).columns
    # Microsoft's deal 1 begins JD 2D 9H JC 5D 7H 7C 5H KD KC 9S.
    start = yukon.deal("russian+reserve=2+columns=0/1,1/2,0/2,0/1,0/1+stock=waste", 1)
    assert start.reserve == ("JD", "2D")
    assert start.columns[:3] == (((), ("9H",)), (("JC",), ("5H", "KC")), ((), ("5D", "KD")))
    assert (start.waste, len(start.stock)) == (("9S",), 41)


@pytest.mark.parametrize(
    ("game", "number", "last_column"),
    [
        ("yukonic-plague", 1, ": <9D> <4C> 4D TH 7D 8D 6C 6H"),
        ("yukonic-plague", 31999, ": <7C> <9C> 3C TD KC 9S KD 3S"),
        ("yukonic-plague", 32000, ": <8S> <6H> TC JH 8C 2D KS AS"),
        ("yukonic-plague", 32001, ": <TD> <QD> 2S 5C QS AD 3H 7C"),
        ("yukonic-plague", 100000000000000000000, ": <9S> <KD> JD 5S 2S 6S 5H 8C"),
        ("yukon", 1, ": <7H> <9S> <KH> <KS> <QD> <JS> TS 3S JH 6C 6H"),
        ("yukon", 31999, ": <6S> <AS> <8D> <7H> <5D> <7S> 5C 5H 4S KD 3S"),
        ("yukon", 32000, ": <3H> <2C> <9C> <6S> <9S> <TS> 5H AH 7H KS AS"),
        ("yukon", 32001, ": <6S> <7H> <3D> <2H> <8S> <9C> QC 9D 5H 3H 7C"),
        ("yukon", 100000000000000000000, ": <8H> <QC> <QS> <KS> <AS> <JC> 3D 3S 2D 5H 8C"),
    ],
)
def test_deal_numbers_are_those_of_pysolfc(game, number, last_column):
    assert str(yukon.deal(game, number)).splitlines()[-1] == last_column


@pytest.mark.parametrize(
    "number", [0, -1, 10**20 + 1, 1.5, True, None, "", "1e3", "seven", pytest.param(10**5000, id="huge")]
)
def test_other_numbers_are_refused(number):
    with pytest.raises(yukon.YukonError, match="from 1 to 10"):
        yukon.deal("yukon", number)


@pytest.mark.parametrize("game", yukon.GAMES)
def test_a_game_s_row_deals_the_whole_pack_and_reads_back_as_itself(game):
    start = yukon.deal(game, 1)
    assert start.piles.unplaced() == ()
    assert tuple((len(hidden), len(cards)) for hidden, cards in start.columns) == start.game.shape
    assert yukon.Position.parse(str(start)) == start


def test_moosehide_is_yukon():
    assert yukon.deal("moosehide", 7) == yukon.deal("yukon", 7) != yukon.deal("yukon-classic", 7)


def test_an_unknown_game_lists_the_known_ones():
    with pytest.raises(yukon.YukonError, match=r"unknown game 'klondike'.*alaska"):
        yukon.deal("klondike", 1)


@pytest.mark.parametrize("typed", ["#7002", "7,002", "# 7 002", "#ms7002", "MS7002"])
def test_a_deal_number_as_people_paste_it(typed):
    assert yukon.deal("yukon", typed) == yukon.deal("yukon", 7002)


def test_pysolfc_s_larger_ms_numbers_are_not_ours():
    assert yukon.deal("yukon", "#ms31999") == yukon.deal("yukon", 31999)
    with pytest.raises(yukon.YukonError, match="only below 32000"):
        yukon.deal("yukon", "#ms32000")
