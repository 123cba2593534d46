"""Cards as they lie, which is how a host gives a position and wants its moves."""

from ctypes import c_int8
from typing import Annotated

from kernels.model.bits import ALL, CLUBS, FLOOR, SUITS, count, has, lowest
from kernels.model.host import answer, question
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import HOME, NONE, RESERVE_PILE, Line
from yukon.engine.records import Array, Mask


class Piles:
    """A position as it lies: seven columns and the reserve, each from its deepest card."""

    cards: Annotated[Array, c_int8, RESERVE_PILE + 1, 52]
    heights: Annotated[Array, c_int8, RESERVE_PILE + 1]
    face_down: Mask


start_piles = scratch(Piles)
"""The question's, before its moves."""
here = scratch(Piles)
"""The position that is being thought about."""
_spare = scratch(Piles)


@routine
def lay_out_start() -> None:
    """Unknown cards are filled in, in pack order."""
    board, unplaced, taken = question.start, ALL, 0
    for suit in range(SUITS):
        unplaced &= ~(CLUBS << suit & ((1 << SUITS * board.foundations[suit]) - 1))
    for index in range(count(unplaced)):
        unplaced &= ~(0 if board.cards[index] == NONE else 1 << board.cards[index])
    start_piles.face_down = 0
    for pile in range(RESERVE_PILE + 1):
        start_piles.heights[pile] = board.counts[pile, 0] + board.counts[pile, 1]
        for depth in range(start_piles.heights[pile]):
            card = lowest(unplaced) if board.cards[taken] == NONE else board.cards[taken]
            start_piles.cards[pile, depth], unplaced, taken = card, unplaced & ~(1 << card), taken + 1
            start_piles.face_down |= int(depth < board.counts[pile, 0]) << card


@routine
def play_record(length: int) -> int:
    """Makes `here` the position after so many of the question's moves.

    Returns the *mark*: the most cards that were on the foundations since a card was last turned or
    taken from the reserve. Getting more than that up is progress.
    """
    copy_record(start_piles, here)
    piles, moves = here, question.played.moves
    mark = cards_up(piles)
    for step in range(length):
        locked = _locked(piles)
        shift(piles, moves[step, 0], moves[step, 1])
        mark = max(mark if _locked(piles) == locked else 0, cards_up(piles))
    return mark


@routine
def give_line(line: Line) -> None:
    """Answers with a line that starts at `here`, naming the column of each move."""
    copy_record(here, _spare)
    piles, given = _spare, answer.line
    given.length = line.length
    for step in range(line.length):
        card, column = line.moves[step, 0], _column_for(piles, line.moves[step, 1])
        given.moves[step, 0], given.moves[step, 1] = card, column
        shift(piles, card, column)


@kernel
def _column_for(piles: Piles, onto: int) -> int:
    column = HOME if onto == HOME else 0
    while column != HOME and last_card(piles, column) != onto:
        column += 1
    return column


@routine
def last_turn(length: int) -> int:
    """How many of the question's first `length` moves lead to the last card turned."""
    piles, moves, turned = _spare, question.played.moves, 0
    copy_record(start_piles, piles)
    for step in range(length):
        face_down = piles.face_down
        shift(piles, moves[step, 0], moves[step, 1])
        turned = turned if piles.face_down == face_down else step + 1
    return turned


@routine
def play_found(piles: Piles, line: Line) -> None:
    """Plays a line as a search finds it, which names the cards that are landed on."""
    for step in range(line.length):
        shift(piles, line.moves[step, 0], _column_for(piles, line.moves[step, 1]))


@routine
def play_on(piles: Piles, line: Line) -> None:
    """Plays a line that names columns."""
    for step in range(line.length):
        shift(piles, line.moves[step, 0], line.moves[step, 1])


@routine
def shift(piles: Piles, card: int, column: int) -> None:
    for pile in range(RESERVE_PILE + 1):
        for depth in range(piles.heights[pile]):
            if piles.cards[pile, depth] == card:
                for carried in range(depth, piles.heights[pile]):
                    _lay(piles, piles.cards[pile, carried], column)
                piles.heights[pile] = depth
                piles.face_down &= ~(1 << last_card(piles, pile))
                return
    _lay(piles, card, column)


@routine
def pile_of(piles: Piles, card: int) -> int:
    """HOME for a card on its foundation."""
    for pile in range(RESERVE_PILE + 1):
        for depth in range(piles.heights[pile]):
            if piles.cards[pile, depth] == card:
                return pile
    return HOME


@kernel
def _lay(piles: Piles, card: int, column: int) -> None:
    if column != HOME:
        piles.cards[column, piles.heights[column]] = card
        piles.heights[column] += 1


@kernel
def is_face_down(piles: Piles, column: int, depth: int) -> bool:
    return bool(depth < piles.heights[column]) and has(piles.face_down, piles.cards[column, depth])


@kernel
def last_card(piles: Piles, pile: int) -> int:
    return int(piles.cards[pile, piles.heights[pile] - 1]) if piles.heights[pile] else FLOOR


@kernel
def _locked(piles: Piles) -> int:
    return count(piles.face_down) + int(piles.heights[RESERVE_PILE])


@kernel
def cards_up(piles: Piles) -> int:
    up = 52
    for pile in range(RESERVE_PILE + 1):
        up -= int(piles.heights[pile])
    return up
