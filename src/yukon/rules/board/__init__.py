"""Board text: written one way, read as people type it."""

from contextlib import suppress

from yukon.rules.board.columns import read_columns
from yukon.rules.board.doubts import check_likely
from yukon.rules.board.draft import HEIGHTS, Board, Draft
from yukon.rules.board.limits import room_in
from yukon.rules.board.readings import cards_off, readings_of
from yukon.rules.board.rows import find_grid
from yukon.rules.board.text import Lines, lines_of
from yukon.rules.cards import SUITS
from yukon.rules.errors import BoardError
from yukon.rules.games import Game, find_game
from yukon.rules.piles import Piles

_AMBIGUOUS = (
    "the board can be read in two ways: if each line is a column, start it with ':'; "
    "if the lines are rows, as on the table, put the line '{}' above them"
)


def write_board(game: Game, piles: Piles) -> str:
    heights = (f"{suit}-{HEIGHTS[height]}" for suit, height in zip(SUITS, piles.foundations, strict=True))
    lines = [["Game:", game.id], ["Foundations:", *heights]]
    words = {
        "reserve": piles.reserve,
        "cells": tuple(card or "-" for card in piles.cells),
        "stock": tuple(f"<{card}>" for card in piles.stock),
        "waste": piles.waste,
    }
    lines += [[f"{pile.title()}:", *words[pile]] for pile, room in room_in(game).items() if room]
    lines += [[":", *(f"<{card}>" for card in hidden), *cards] for hidden, cards in piles.columns]
    return "\n".join(" ".join(line) for line in lines)


def read_board(text: str | bytes, game: Game | str | None = None) -> Board:
    """Takes the first reading that is one whole pack. Failing that, the fault is that of the nearest."""
    rules = None if game is None else find_game(game)
    failures = []
    for lines in readings_of(lines_of(text)):
        found = _read_either_way(lines, rules or _game_named(lines))
        if isinstance(found, Draft):
            board = found.board()
            check_likely(found, board)
            return board
        failures.append((cards_off(lines), found))
    raise min(failures, key=lambda failure: failure[0])[1]


def _game_named(lines: Lines) -> Game | None:
    """The game says how many columns to look for, wherever its line is."""
    draft = Draft(None)
    for line, text in lines.items():
        with suppress(BoardError):
            draft.read_heading(text, line)
    return draft.game


def _read_either_way(lines: Lines, game: Game | None) -> Draft | BoardError:
    by_columns = _by_columns(lines, game, pad=False)
    draft, grid = Draft(game), None
    with suppress(BoardError):  # A fault in a heading is the same either way.
        grid = find_grid(draft, lines)
    if grid is None:
        return by_columns
    try:
        grid.add_to(draft)
        draft.check_whole()
    except BoardError as error:
        are_rows = isinstance(by_columns, BoardError) and (
            grid.is_certain or len(grid.rows) > draft.width + 1
        )
        return error if are_rows else by_columns
    # People leave out empty columns, so too few lines may be columns too.
    if grid.is_certain or not isinstance(padded := _by_columns(lines, game, pad=True), Draft):
        return draft
    if draft.is_as_dealt() == padded.is_as_dealt():
        raise BoardError(_AMBIGUOUS.format(" ".join(map(str, range(1, draft.width + 1)))))
    return draft if draft.is_as_dealt() else padded


def _by_columns(lines: Lines, game: Game | None, *, pad: bool) -> Draft | BoardError:
    draft = Draft(game)
    try:
        read_columns(draft, lines)
        while pad and len(draft.columns) < draft.width:
            draft.add_column([], 0)
        draft.check_whole()
    except BoardError as error:
        return error
    return draft
