"""Board text: written one way, read as people type it."""

from contextlib import suppress

from yukon.rules.board.columns import read_columns
from yukon.rules.board.doubts import check_likely
from yukon.rules.board.draft import HEIGHTS, Board, Draft
from yukon.rules.board.readings import cards_off, readings_of
from yukon.rules.board.rows import find_grid
from yukon.rules.board.text import Lines, lines_of
from yukon.rules.cards import SUITS
from yukon.rules.errors import BoardError
from yukon.rules.games import COLUMNS, Game, find_game
from yukon.rules.piles import Piles

_AMBIGUOUS = (
    "the board can be read in two ways: if each line is a column, start it with ':'; "
    "if the lines are rows, as on the table, put the line '1 2 3 4 5 6 7' above them"
)


def write_board(game: Game, piles: Piles) -> str:
    heights = (f"{suit}-{HEIGHTS[height]}" for suit, height in zip(SUITS, piles.foundations, strict=True))
    lines = [["Game:", game.id], ["Foundations:", *heights]]
    if game.reserve:
        lines.append(["Reserve:", *piles.reserve])
    lines += [[":", *(f"<{card}>" for card in hidden), *cards] for hidden, cards in piles.columns]
    return "\n".join(" ".join(line) for line in lines)


def read_board(text: str | bytes, game: Game | str | None = None) -> Board:
    """Takes the first reading that is one whole pack. Failing that, the fault is that of the nearest."""
    rules = None if game is None else find_game(game)
    failures = []
    for lines in readings_of(lines_of(text)):
        found = _read_either_way(lines, rules)
        if isinstance(found, Draft):
            board = found.board()
            check_likely(found, board)
            return board
        failures.append((cards_off(lines), found))
    raise min(failures, key=lambda failure: failure[0])[1]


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
        are_rows = isinstance(by_columns, BoardError) and (grid.is_certain or len(grid.rows) > COLUMNS + 1)
        return error if are_rows else by_columns
    # People leave out empty columns, so fewer than seven lines may be columns too.
    if not grid.is_certain and isinstance(_by_columns(lines, game, pad=True), Draft):
        raise BoardError(_AMBIGUOUS)
    return draft


def _by_columns(lines: Lines, game: Game | None, *, pad: bool) -> Draft | BoardError:
    draft = Draft(game)
    try:
        read_columns(draft, lines)
        while pad and len(draft.columns) < COLUMNS:
            draft.add_column([], 0)
        draft.check_whole()
    except BoardError as error:
        return error
    return draft
