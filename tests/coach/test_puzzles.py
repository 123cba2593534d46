import gzip
import zlib
from collections import Counter

import pytest

import yukon
from tools import endgames, puzzles
from yukon.coach.catalogue import DRILL_LENGTH, PUZZLE_FILE, all_puzzles

RELEASED = 210
RELEASED_IDS = {"yukonic-plague": 3015033982, "yukon": 587867042, "yukon-classic": 4187233338}
"""A checksum of each game's ids in release 1.1.0, in their order."""


def cards_in(puzzle):
    return 52 - sum(yukon.Position.parse(puzzle.board).piles.foundations)


@pytest.mark.parametrize("game", all_puzzles())
def test_every_puzzle_is_proven_and_has_the_engine_s_themes(game):
    """After a change to a named mistake, run `python -m tools.puzzles`."""
    stored = all_puzzles()[game]
    assert len({puzzle.id for puzzle in stored}) == len(stored) > 1
    judged = [puzzles.judged(yukon.Position.parse(puzzle.board, game)) for puzzle in stored]
    assert [each._replace(rating=0) for each in judged] == [each._replace(rating=0) for each in stored]


@pytest.mark.parametrize("game", RELEASED_IDS)
def test_the_released_puzzles_keep_their_ids_and_numbers(game):
    ids = [puzzle.id for puzzle in all_puzzles()[game][:RELEASED]]
    assert zlib.crc32(str(ids).encode()) == RELEASED_IDS[game]


@pytest.mark.parametrize("game", ["yukonic-plague", "yukon", "yukon-classic", "alaska", "russian"])
def test_puzzles_begin_small_and_grow(game):
    sizes = [cards_in(puzzle) for puzzle in sorted(all_puzzles()[game], key=lambda puzzle: puzzle.rating)]
    assert max(sizes[:3]) <= 14
    assert min(sizes[-10:]) >= 30


@pytest.mark.parametrize("game", ["yukonic-plague", "yukon-classic"])
def test_every_mistake_that_can_be_made_has_a_drill(game):
    counts = Counter(theme for puzzle in all_puzzles()[game] for theme in puzzle.themes.split("."))
    assert min(counts[theme] for theme in endgames.possible_themes(yukon.game(game))) >= DRILL_LENGTH


def test_the_puzzles_stay_small_enough_to_keep_offline():
    assert len(gzip.compress(PUZZLE_FILE.read_bytes())) < 130_000


def test_a_position_with_several_wins_is_no_puzzle():
    assert puzzles.judged(yukon.deal("yukon", 1)) is None


def test_mining_finds_a_puzzle_of_the_theme_that_is_asked_for():
    found = puzzles.mined(yukon.game("russian"), 0.1, "upside-down")
    position = yukon.Position.parse(found.board)
    assert "upside-down" in found.themes
    for move in position.legal_moves():
        keeps_the_win = str(move) in f"{found.answers}.{found.idle}".split(".")
        assert yukon.solve(position.play(move)).verdict == ("winnable" if keeps_the_win else "unwinnable")
