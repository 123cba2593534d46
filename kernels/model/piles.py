"""Cards as they lie, which is how a host gives a position and wants its moves."""

from ctypes import c_int8
from typing import Annotated

from kernels.model.bits import ALL, ASIDE, CLUBS, FLOOR, SUITS, count, has, lowest
from kernels.model.host import answer, question
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import (
    CELLS_PILE,
    DEAL,
    HOME,
    NONE,
    PILES,
    RESERVE_PILE,
    STOCK_PILE,
    WASTE_PILE,
    Line,
)
from yukon.engine.records import Array, Mask


class Piles:
    """A position as it lies: the interface's piles, each from its deepest card."""

    cards: Annotated[Array, c_int8, PILES, 52]
    heights: Annotated[Array, c_int8, PILES]
    face_down: Mask
    """The stock too."""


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
    for pile in range(PILES):
        start_piles.heights[pile] = board.counts[pile, 0] + board.counts[pile, 1]
        for depth in range(start_piles.heights[pile]):
            card = lowest(unplaced) if board.cards[taken] == NONE else board.cards[taken]
            start_piles.cards[pile, depth], unplaced, taken = card, unplaced & ~(1 << card), taken + 1
            start_piles.face_down |= int(depth < board.counts[pile, 0]) << card


@routine
def play_record(length: int) -> int:
    """Makes `here` the position after so many of the question's moves.

    Returns the *mark*: the most cards that were on the foundations since a card was last turned, or
    taken from the reserve or the waste. Getting more than that up is progress.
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
        card, column = line.moves[step, 0], pile_for(piles, line.moves[step, 0], line.moves[step, 1])
        given.moves[step, 0], given.moves[step, 1] = card, column
        shift(piles, card, column)


@kernel
def pile_for(piles: Piles, card: int, onto: int) -> int:
    """Where a search's move goes, as a host names it."""
    if onto >= ASIDE:
        return HOME if onto == HOME else STOCK_PILE if card == DEAL else CELLS_PILE
    column: int = max(onto - FLOOR, 0)
    while last_card(piles, column) != min(onto, FLOOR):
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
        shift(piles, line.moves[step, 0], pile_for(piles, line.moves[step, 0], line.moves[step, 1]))


@routine
def play_on(piles: Piles, line: Line) -> None:
    """Plays a line that names columns."""
    for step in range(line.length):
        shift(piles, line.moves[step, 0], line.moves[step, 1])


@routine
def shift(piles: Piles, card: int, column: int) -> None:
    if card == DEAL:
        _deal(piles)
        return
    for cell in range(piles.heights[CELLS_PILE]):  # No card of this pile lies on another.
        if piles.cards[CELLS_PILE, cell] == card:
            piles.cards[CELLS_PILE, cell] = last_card(piles, CELLS_PILE)
            piles.cards[CELLS_PILE, piles.heights[CELLS_PILE] - 1] = card
    for pile in range(PILES):
        for depth in range(piles.heights[pile]):
            if piles.cards[pile, depth] == card:
                for carried in range(depth, piles.heights[pile]):
                    _lay(piles, piles.cards[pile, carried], column)
                piles.heights[pile] = depth
                piles.face_down &= ~(1 << last_card(piles, pile))
                return
    _lay(piles, card, column)


@kernel
def _deal(piles: Piles) -> None:
    game = question.game
    for column in range(min(piles.heights[STOCK_PILE], 1 if game.has_waste else game.columns)):
        card = last_card(piles, STOCK_PILE)
        piles.heights[STOCK_PILE] -= 1
        piles.face_down &= ~(1 << card)
        _lay(piles, card, WASTE_PILE if game.has_waste else column)


@routine
def pile_of(piles: Piles, card: int) -> int:
    """HOME for a card on its foundation."""
    for pile in range(PILES):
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
    """As in `yukon.rules.piles`."""
    waiting: int = piles.heights[RESERVE_PILE] + piles.heights[STOCK_PILE] + piles.heights[WASTE_PILE]
    return count(piles.face_down) + waiting


@kernel
def cards_up(piles: Piles) -> int:
    up = 52
    for pile in range(PILES):
        up -= int(piles.heights[pile])
    return up
