import pytest

import yukon
from yukon.rules.safe import finishing_moves
from yukon.site.picture import FIRST_MOVE, playable_position

WAYS_TO_CHECK = 25


def explore(game, start):
    """Each position in turn, the nearest first, by the plain rules."""
    queue, seen = [start], {start}
    for piles in queue:
        yield piles
        for move in piles.moves(game):
            if (following := piles.after(game, move)) not in seen:
                seen.add(following)
                queue.append(following)


def plain_win(game, start):
    """Depth first, with moves up before the others, and none back down."""
    stack, seen = [(start, [])], set()
    while stack:
        piles, line = stack.pop()
        if (ending := finishing_moves(game, piles)) or piles.is_won():
            return line + ending
        for move in reversed(piles.moves(game)):
            following = piles.after(game, move)
            key = frozenset(following.columns), frozenset(following.cells)
            if not piles.brings_down(move) and key not in seen:
                seen.add(key)
                stack.append((following, [*line, move]))
    return None


@pytest.mark.parametrize("game", yukon.GAMES.values(), ids=list(yukon.GAMES))
def test_the_picture_is_a_board_of_its_game_and_no_near_way_on_is_lost(game):
    start = yukon.Position.parse(str(playable_position(game)))
    assert start.piles.face_down() == any(down for down, _ in game.shape)
    moved = start.play(FIRST_MOVE)
    assert moved.piles.face_down() == 0
    assert moved.play_all(plain_win(game, moved.piles)).piles.is_won()
    for position in (start, moved):
        for _, piles in zip(range(WAYS_TO_CHECK), explore(game, position.piles), strict=False):
            assert plain_win(game, piles) is not None, yukon.Position(game, piles)
