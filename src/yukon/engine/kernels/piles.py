"""Cards as they lie, which is how a host gives a position and wants its moves."""

from yukon.engine.kernels.bits import count, has
from yukon.engine.kernels.compiled import copy_record, kernel, routine
from yukon.engine.records import FLOOR, HOME, RESERVE_PILE, Line, Piles, Work


@routine
def play_record(work: Work, length: int) -> int:
    """Makes `work.piles` the position after so many of the question's moves.

    Returns the *mark*: the most cards that were on the foundations since a card was last turned or
    taken from the reserve. Getting more than that up is progress.
    """
    copy_record(work.question.start, work.piles)
    piles, moves = work.piles, work.question.played.moves
    mark = _cards_up(piles)
    for step in range(length):
        locked = _locked(piles)
        shift(piles, int(moves[step, 0]), int(moves[step, 1]))
        mark = max(mark if _locked(piles) == locked else 0, _cards_up(piles))
    return mark


@routine
def give_line(work: Work, line: Line) -> None:
    """Answers with a line that starts at `work.piles`, naming the column of each move."""
    copy_record(work.piles, work.spare_piles)
    piles, given = work.spare_piles, work.answer.line
    given.length = line.length
    for step in range(line.length):
        card, onto = int(line.moves[step, 0]), int(line.moves[step, 1])
        column = HOME if onto == HOME else 0
        while column != HOME and _last_card(piles, column) != onto:
            column += 1
        given.moves[step, 0], given.moves[step, 1] = card, column
        shift(piles, card, column)


@routine
def last_turn(work: Work, length: int) -> int:
    """How many of the question's first `length` moves lead to the last card turned."""
    piles, moves, turned = work.spare_piles, work.question.played.moves, 0
    copy_record(work.question.start, piles)
    for step in range(length):
        face_down = piles.face_down
        shift(piles, int(moves[step, 0]), int(moves[step, 1]))
        turned = turned if piles.face_down == face_down else step + 1
    return turned


@routine
def play_on(piles: Piles, line: Line) -> None:
    """Plays a line that names columns."""
    for step in range(line.length):
        shift(piles, int(line.moves[step, 0]), int(line.moves[step, 1]))


@routine
def shift(piles: Piles, card: int, column: int) -> None:
    for pile in range(RESERVE_PILE + 1):
        for depth in range(piles.heights[pile]):
            if piles.cards[pile, depth] == card:
                for carried in range(depth, piles.heights[pile]):
                    _lay(piles, int(piles.cards[pile, carried]), column)
                piles.heights[pile] = depth
                piles.face_down &= ~(1 << _last_card(piles, pile))
                return
    _lay(piles, card, column)


@kernel
def _lay(piles: Piles, card: int, column: int) -> None:
    if column != HOME:
        piles.cards[column, piles.heights[column]] = card
        piles.heights[column] += 1


@kernel
def is_face_down(piles: Piles, column: int, depth: int) -> bool:
    return bool(depth < piles.heights[column]) and has(piles.face_down, int(piles.cards[column, depth]))


@kernel
def _last_card(piles: Piles, pile: int) -> int:
    return int(piles.cards[pile, piles.heights[pile] - 1]) if piles.heights[pile] else FLOOR


@kernel
def _locked(piles: Piles) -> int:
    return count(piles.face_down) + int(piles.heights[RESERVE_PILE])


@kernel
def _cards_up(piles: Piles) -> int:
    up = 52
    for pile in range(RESERVE_PILE + 1):
        up -= int(piles.heights[pile])
    return up
