"""Board text: written one way, read as people type it."""

import re
from contextlib import suppress
from itertools import pairwise

from yukon.core.board.columns import read_columns
from yukon.core.board.draft import HEIGHTS, Board, Draft
from yukon.core.board.rows import Grid, find_grid
from yukon.core.board.text import Lines, lines_of
from yukon.core.board.words import card_in, words_of
from yukon.core.cards import SUITS, UNKNOWN
from yukon.core.errors import BoardError, GameNeededError
from yukon.core.games import COLUMNS, Game, find_game
from yukon.core.piles import Piles

_TWO_HASHES = re.compile(r"(?<!#)##(?!#)")
_AMBIGUOUS = (
    "the board can be read in two ways: if each line is a column, start it with ':'; "
    "if the lines are rows, as on the table, put the line '1 2 3 4 5 6 7' above them"
)


def write_board(game: Game, piles: Piles) -> str:
    heights = (f"{suit}-{HEIGHTS[height]}" for suit, height in zip(SUITS, piles.foundations, strict=True))
    lines = [["Game:", game.id], ["Foundations:", *heights]]
    if game.layout.reserve:
        lines.append(["Reserve:", *piles.reserve])
    lines += [[":", *(f"<{card}>" for card in hidden), *cards] for hidden, cards in piles.columns]
    return "\n".join(" ".join(line) for line in lines)


def read_board(text: str | bytes, game: Game | str | None = None) -> Board:
    """`##` is a face-down card only in a board that is not whole without it. Otherwise it opens a comment."""
    rules = None if game is None else find_game(game)
    lines = lines_of(text)
    uncommented = {number: line.partition("#")[0] for number, line in lines.items()}
    with_backs = {
        number: _with_hashes_as_cards(line) if "#" in line else line for number, line in lines.items()
    }
    found = _read_either_way(uncommented, rules)
    if with_backs != uncommented and not _is_whole(found):
        found = _read_either_way(with_backs, rules)
    if isinstance(found, BoardError):
        raise found
    return found


def _with_hashes_as_cards(line: str) -> str:
    """The line without its comment. A `##` that is followed by other words than cards opens one."""
    marked = _TWO_HASHES.sub(UNKNOWN, line).partition("#")[0]
    words = words_of(marked, 0)
    for word, following in pairwise(words):
        if line[word.start] == "#" and not card_in(following) and following.text.strip("-–—−._"):
            return marked[: word.start]
    return marked


def _read_either_way(lines: Lines, game: Game | None) -> Board | BoardError:
    by_columns = _by_columns(lines, game, pad=False)
    draft, grid = Draft(game), None
    with suppress(BoardError):  # A fault in a heading is the same either way.
        grid = find_grid(draft, lines)
    if grid is None:
        return by_columns
    by_rows = _by_rows(draft, grid)
    if not _is_whole(by_rows):
        are_rows = not _is_whole(by_columns) and (grid.is_certain or len(grid.rows) > COLUMNS + 1)
        return by_rows if are_rows else by_columns
    # People leave out empty columns, so fewer than seven lines may be columns too.
    if grid.is_certain or not _is_whole(_by_columns(lines, game, pad=True)):
        return by_rows
    return BoardError(_AMBIGUOUS)


def _is_whole(found: Board | BoardError) -> bool:
    return isinstance(found, Board | GameNeededError)


def _by_columns(lines: Lines, game: Game | None, *, pad: bool) -> Board | BoardError:
    draft = Draft(game)
    try:
        read_columns(draft, lines)
        while pad and len(draft.columns) < COLUMNS:
            draft.add_column([], 0)
        return draft.finish()
    except BoardError as error:
        return error


def _by_rows(draft: Draft, grid: Grid) -> Board | BoardError:
    try:
        grid.add_to(draft)
        return draft.finish()
    except BoardError as error:
        return error
