"""Reads a board that is written row by row, as it lies on the table."""

import re
from dataclasses import dataclass
from itertools import pairwise

from yukon.rules.board.columns import LABEL
from yukon.rules.board.draft import Draft, at
from yukon.rules.board.text import Lines
from yukon.rules.board.words import Word, are_cards, card_in, is_blank, is_decoration, words_of
from yukon.rules.cards import PACK
from yukon.rules.errors import quoted
from yukon.rules.games import COLUMNS, GAMES

_CELL_END = re.compile(r"[\t,;|]")
_HEADER = re.compile(r"([a-z.]*)1" + "".join(rf"(?:\1)?{number}" for number in "234567"), re.IGNORECASE)
_BESIDE = "foundations go on a line of their own, as 'Foundations: QC 4D', and so does a reserve"
_NARROWEST_COLUMN = 3
_FRESH_DEALS = [
    [sum(height > row for height in game.heights) for row in range(max(game.heights))]
    for game in GAMES.values()
]

Row = dict[int, Word]
"""Words by their column, counted from 0."""


@dataclass
class Grid:
    rows: list[Row]
    is_certain: bool
    """Whether the text shows that these are rows: by column numbers, or by gaps that columns cannot have."""
    is_loose: bool

    def add_to(self, draft: Draft) -> None:
        draft.is_loose = self.is_loose
        columns: list[list[Word]] = [[] for _ in range(COLUMNS)]
        for depth, row in enumerate(self.rows):
            for column, word in row.items():
                if not 0 <= column < COLUMNS:
                    raise at(word.line, f"{quoted(word.text)} lies beside the {COLUMNS} columns: {_BESIDE}")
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
        if not body and is_header(words):
            has_header = True
        elif LABEL.match(text):
            return None
        elif are_cards(_filled(words)) or (body and not is_decoration(text)):
            body.append(words)
    while body and not are_cards(_filled(body[-1])):
        body.pop()
    if not 0 < len(body) <= len(PACK) or max(map(len, body)) > 2 * COLUMNS:
        return None
    places = _places_shown(body, lines)
    rows = _placed(body, places or [list(range(len(row))) for row in body])
    left = min(rows[0])
    has_gaps = any(list(row) != list(range(left, left + len(row))) for row in rows)
    narrows = all(len(upper) >= len(lower) for upper, lower in pairwise(rows))
    # A header is how the writer settles a text that could be columns.
    is_settled = has_header and len(rows) <= COLUMNS
    is_padded = any(_filled(row) != row or " " * _NARROWEST_COLUMN in lines[row[0].line] for row in body)
    is_loose = not (places or has_gaps or is_padded or is_settled)
    return Grid(rows, has_header or (has_gaps and narrows), is_loose)


def is_header(words: list[Word]) -> bool:
    """Whether they number the columns."""
    return bool(_HEADER.fullmatch("".join(word.text for word in words)))


def _filled(words: list[Word]) -> list[Word]:
    return [word for word in words if not is_blank(word)]


def _places_shown(body: list[list[Word]], lines: Lines) -> list[list[int]] | None:
    """By cells, or by lining up."""
    if _CELL_END.search(lines[body[0][0].line]):
        return [[len(_CELL_END.findall(lines[word.line], 0, word.start)) for word in row] for row in body]
    margin = min(row[0].start for row in body)
    return _lined_up(body) if any(_has_room_for_a_card(row, margin) for row in body) else None


def _placed(body: list[list[Word]], places: list[list[int]]) -> list[Row]:
    # A margin may stand to the left of the first column.
    margin = min(places[0][0], max(0, places[0][-1] - COLUMNS + 1))
    places = [[place - margin for place in row] for row in places]
    last = card_in(body[0][-1])
    is_fresh = [len(row) for row in body] in _FRESH_DEALS and last is not None and last[1]
    if is_fresh and not any(row[0] for row in places):
        # Nothing is lined up, but the rows have the lengths of a new deal, whose short columns come first.
        # As they stand, they would leave a face-down card alone in the last column.
        places = [list(range(COLUMNS - len(row), COLUMNS)) for row in body]
    return list(map(_row, places, body))


def _row(places: list[int], words: list[Word]) -> Row:
    """Words that fall into one place are one, which is no card."""
    row: Row = {}
    for place, word in zip(places, words, strict=True):
        if place in row:
            row[place] = row[place]._replace(text=f"{row[place].text} {word.text}")
        elif not is_blank(word):
            row[place] = word
    return row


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
