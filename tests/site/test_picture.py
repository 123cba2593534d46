import pytest

import yukon
from tests.support.plain import reachable
from yukon.site.picture import FIRST_MOVE, playable_position


@pytest.mark.parametrize("game", yukon.GAMES.values(), ids=list(yukon.GAMES))
def test_the_picture_s_move_turns_a_card_and_no_way_on_is_lost(game):
    start = yukon.Position.parse(str(playable_position(game)))
    assert start.play(FIRST_MOVE).piles.face_down() == 0
    for position in (start, start.play(FIRST_MOVE)):
        ways = [yukon.Position(game, piles) for piles in reachable(position, limit=300)]
        assert {yukon.solve(way, positions=10_000).verdict for way in ways} == {"winnable"}
