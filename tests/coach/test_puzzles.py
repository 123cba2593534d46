import pytest

import yukon
from tools import puzzles
from yukon.coach.catalogue import all_puzzles


@pytest.mark.parametrize("game", ["yukonic-plague", "yukon", "yukon-classic"])
def test_every_puzzle_is_proven_and_they_run_from_easy_to_hard(game):
    rows = all_puzzles()[game]
    assert len({number for number, _, _ in rows}) == len(rows) >= 200
    assert puzzles.unproven(rows) == []
    easiest, hardest = (puzzles.prove(yukon.Position.parse(row[1], game)) for row in (rows[0], rows[-1]))
    assert easiest.difficulty * 2 < hardest.difficulty


def test_a_wrong_answer_and_a_position_with_several_are_not_proven():
    name, board, _ = all_puzzles()["yukon"][0]
    assert puzzles.unproven([(name, board, "ACF.ADF"), (1, str(yukon.deal("yukon", 1)), "ACF")]) == [name, 1]


def test_mining_finds_the_stored_puzzles():
    stored = list(map(tuple, all_puzzles()["yukon-classic"]))
    found = puzzles.mined("yukon-classic", 2, jobs=1)
    assert len(found) == 2
    assert set(found) <= set(stored)
