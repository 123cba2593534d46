"""Reads a board that is written row by row, as it lies on the table."""

import re
from dataclasses import dataclass
from itertools import pairwise

from yukon.rules.board.columns import label_in
from yukon.rules.board.draft import Draft, at
from yukon.rules.board.text import Lines
from yukon.rules.board.words import Word, are_cards, card_in, is_blank, is_decoration, words_of
from yukon.rules.cards import PACK
from yukon.rules.errors import quoted
from yukon.rules.games import GAMES, Game
from yukon.rules.options import FEWEST_COLUMNS, MOST_COLUMNS

_CELL_END = re.compile(r"[\t,;|]")
_HEADERS = {
    width: re.compile(r"([a-z.]*)1" + "".join(rf"(?:\1)?{n}" for n in range(2, width + 1)), re.IGNORECASE)
    for width in range(FEWEST_COLUMNS, MOST_COLUMNS + 1)
}
_BESIDE = "foundations go on a line of their own, as 'Foundations: QC 4D', and so does a reserve"
_NARROWEST_COLUMN = 3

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
        columns: list[list[Word]] = [[] for _ in range(draft.width)]
        for depth, row in enumerate(self.rows):
            for column, word in row.items():
                if not 0 <= column < draft.width:
                    if column - 1 in row:
                        draft.known_game()  # If none is named, that is the fault: a game may be this wide.
                    raise at(
                        word.line, f"{quoted(word.text)} lies beside the {draft.width} columns: {_BESIDE}"
                    )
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
        if not body and columns_numbered(words) == draft.width:
            has_header = True
        elif label_in(text, draft.width):
            return None
        elif are_cards(_filled(words)) or (body and not is_decoration(text)):
            body.append(words)
    while body and not are_cards(_filled(body[-1])):
        body.pop()
    if not 0 < len(body) <= len(PACK) or max(map(len, body)) > 2 * draft.width:
        return None
    places = _places_shown(body, lines, draft.width)
    as_they_stand = _without_margin(places or [list(range(len(row))) for row in body], draft.width)
    as_dealt = _places_as_dealt(
        body, as_they_stand, [draft.game] if draft.game else list(GAMES.values()), lines
    )
    rows = list(map(_row, as_dealt or as_they_stand, body))
    left = min(rows[0])
    has_gaps = any(list(row) != list(range(left, left + len(row))) for row in rows)
    narrows = all(len(upper) >= len(lower) for upper, lower in pairwise(rows))
    # A header is how the writer settles a text that could be columns.
    is_settled = has_header and len(rows) <= draft.width
    is_padded = any(_filled(row) != row or " " * _NARROWEST_COLUMN in lines[row[0].line] for row in body)
    is_loose = not (places or as_dealt or has_gaps or is_padded or is_settled)
    return Grid(rows, has_header or (has_gaps and narrows), is_loose)


def columns_numbered(words: list[Word]) -> int:
    """How many, if they are a header that numbers columns. Else 0."""
    text = "".join(word.text for word in words)
    return next((width for width, header in _HEADERS.items() if header.fullmatch(text)), 0)


def _filled(words: list[Word]) -> list[Word]:
    return [word for word in words if not is_blank(word)]


def _places_shown(body: list[list[Word]], lines: Lines, width: int) -> list[list[int]] | None:
    """By cells, or by lining up."""
    if _CELL_END.search(lines[body[0][0].line]):
        return [[len(_CELL_END.findall(lines[word.line], 0, word.start)) for word in row] for row in body]
    margin = min(row[0].start for row in body)
    return _lined_up(body, width) if any(_has_room_for_a_card(row, margin) for row in body) else None


def _without_margin(places: list[list[int]], width: int) -> list[list[int]]:
    """A margin may stand to the left of the first column."""
    margin = min(places[0][0], max(0, places[0][-1] - width + 1))
    return [[place - margin for place in row] for row in places]


def _places_as_dealt(
    body: list[list[Word]], places: list[list[int]], games: list[Game], lines: Lines
) -> list[list[int]] | None:
    """Where the cards of a new deal lie, if the rows have its lengths and are not lined up."""
    if any(row[0] for row in places):
        return None
    backs = [[bool((found := card_in(word)) and found[1]) for word in row] for row in body]
    ends_face_down = any(any(upper[len(lower) :]) for upper, lower in pairwise(backs))
    shows_empty_places = any(
        row != list(range(len(_filled(words)))) or len(_CELL_END.findall(lines[words[0].line])) > len(row)
        for row, words in zip(places, body, strict=True)
    )
    for game in games:
        dealt = [
            [at for at, top in enumerate(game.heights) if depth < top] for depth in range(max(game.heights))
        ]
        if list(map(len, dealt)) == list(map(len, body)):
            dealt_backs = [[depth < game.shape[at][0] for at in row] for depth, row in enumerate(dealt)]
            if ends_face_down or (backs == dealt_backs and not shows_empty_places):
                return dealt
    return None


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


def _lined_up(body: list[list[Word]], width: int) -> list[list[int]]:
    """Each word belongs to the column whose word in the first row stands nearest."""
    middles = [_middle(word) for word in body[0]]
    pitch = min((right - left for left, right in pairwise(middles)), default=middles[0] + 1)
    places = [2 * body[0][0].start // pitch]
    for left, right in pairwise(middles):
        places.append(places[-1] + (2 * (right - left) + pitch - 1) // (2 * pitch))
    if places[-1] - places[0] >= width:
        places = list(range(len(middles)))

    def place_of(word: Word) -> int:
        distances = [abs(middle - _middle(word)) for middle in middles]
        return places[distances.index(min(distances))]

    return [list(map(place_of, row)) for row in body]


def _middle(word: Word) -> int:
    """In half characters."""
    return 2 * word.start + len(word.text)
