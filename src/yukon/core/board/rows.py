"""Reads a board that is written row by row, as it lies on the table."""

import re
from dataclasses import dataclass
from itertools import pairwise

from yukon.core.board.columns import LABEL
from yukon.core.board.draft import Draft, at
from yukon.core.board.text import Lines
from yukon.core.board.words import Word, are_cards, card_in, is_decoration, words_of
from yukon.core.cards import PACK
from yukon.core.errors import quoted
from yukon.core.games import COLUMNS, GAMES

_CELL_END = re.compile(r"[\t,;|]")
_BLANK = re.compile(r"[-–—−._]+")
_HEADER = re.compile(r"(?:col(?:umn)?\.?)?".join(["", *"1234567"]), re.IGNORECASE)
_NARROWEST_COLUMN = 3
_FRESH_DEALS = [
    [sum(height > row for height in game.layout.heights) for row in range(max(game.layout.heights))]
    for game in GAMES.values()
]

Row = dict[int, Word]
"""Words by their column, counted from 0."""


@dataclass
class Grid:
    rows: list[Row]
    is_certain: bool
    """Whether the text shows that these are rows: by column numbers, or by gaps that columns cannot have."""

    def add_to(self, draft: Draft) -> None:
        columns: list[list[Word]] = [[] for _ in range(COLUMNS)]
        for depth, row in enumerate(self.rows):
            for column, word in row.items():
                if not 0 <= column < COLUMNS:
                    raise at(word.line, f"{quoted(word.text)} lies beside the {COLUMNS} columns")
                if len(columns[column]) < depth:
                    raise at(word.line, f"{quoted(word.text)} has a gap above it, in column {column + 1}")
                columns[column].append(word)
        for words in columns:
            draft.add_column(words, 0)


def find_grid(draft: Draft, lines: Lines) -> Grid | None:
    """Reads the headings, and lays out the other lines as rows. None if they cannot be rows."""
    has_header = False
    body: list[list[Word]] = []
    for line, text in lines.items():
        if draft.read_heading(text, line):
            continue
        words = words_of(text, line)
        if not body and _HEADER.fullmatch("".join(word.text for word in words)):
            has_header = True
        elif LABEL.match(text):
            return None
        elif are_cards(_filled(words)) or (body and not is_decoration(text)):
            body.append(words)
    while body and not are_cards(_filled(body[-1])):
        body.pop()
    if not 0 < len(body) <= len(PACK) or max(map(len, body)) > 2 * COLUMNS:
        return None
    rows = _placed(body, lines)
    if rows is None:
        return None
    rows = [{place: word for place, word in row.items() if _filled([word])} for row in rows]
    left = min(rows[0])
    has_gaps = any(list(row) != list(range(left, left + len(row))) for row in rows)
    narrows = all(len(upper) >= len(lower) for upper, lower in pairwise(rows))
    return Grid(rows, has_header or (has_gaps and narrows))


def _filled(words: list[Word]) -> list[Word]:
    return [word for word in words if not _BLANK.fullmatch(word.text)]


def _placed(body: list[list[Word]], lines: Lines) -> list[Row] | None:
    """None if two words fall into one place."""
    if _CELL_END.search(lines[body[0][0].line]):
        places = [[len(_CELL_END.findall(lines[word.line], 0, word.start)) for word in row] for row in body]
    elif any(_has_room_for_a_card(row, min(each[0].start for each in body)) for row in body):
        places = _lined_up(body)
    else:
        places = [list(range(len(row))) for row in body]
    # A margin may stand to the left of the first column.
    margin = min(places[0][0], max(0, places[0][-1] - COLUMNS + 1))
    places = [[place - margin for place in row] for row in places]
    last = card_in(body[0][-1])
    is_fresh = [len(row) for row in body] in _FRESH_DEALS and last is not None and last[1]
    if is_fresh and not any(row[0] for row in places):
        # Nothing is lined up, but the rows have the lengths of a new deal, whose short columns come first.
        # As they stand, they would leave a face-down card alone in the last column.
        places = [list(range(COLUMNS - len(row), COLUMNS)) for row in body]
    rows = [dict(zip(*pair, strict=True)) for pair in zip(places, body, strict=True)]
    return rows if list(map(len, rows)) == list(map(len, body)) else None


def _has_room_for_a_card(row: list[Word], margin: int) -> bool:
    ends = [margin, *(word.start + len(word.text) for word in row)]
    return any(word.start - end >= _NARROWEST_COLUMN for word, end in zip(row, ends, strict=False))


def _lined_up(body: list[list[Word]]) -> list[list[int]]:
    """Each word belongs to the column whose word in the first row stands nearest."""
    middles = [_middle(word) for word in body[0]]
    pitch = min((right - left for left, right in pairwise(middles)), default=middles[0] + 1)
    places = [2 * body[0][0].start // pitch]
    for left, right in pairwise(middles):
        places.append(places[-1] + (2 * (right - left) + pitch - 1) // (2 * pitch))
    if places[-1] - places[0] >= COLUMNS:
        places = list(range(len(middles)))

    def place_of(word: Word) -> int:
        distances = [abs(middle - _middle(word)) for middle in middles]
        return places[distances.index(min(distances))]

    return [list(map(place_of, row)) for row in body]


def _middle(word: Word) -> int:
    """In half characters."""
    return 2 * word.start + len(word.text)
