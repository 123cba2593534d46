"""The ways in which a text may be meant. The pack decides: a wrong one does not come to 52 cards."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from yukon.rules.board.columns import LABEL
from yukon.rules.board.draft import HEADING, Draft
from yukon.rules.board.rows import columns_numbered
from yukon.rules.board.text import Lines
from yukon.rules.board.words import card_in, is_blank, words_of
from yukon.rules.cards import PACK
from yukon.rules.errors import BoardError

_NUMBER = re.compile(r'[\s|"]*([0-9]{1,2})"?(?: *[\t,;|]|(?= ))')
_NO_MARK = re.compile(r"(?!)")
_TWO_HASHES = re.compile(r"(?<!#)##(?!#)")
# A word of a card's width that names none: ASCII's signs, shapes and blocks, or X.
_ANY_MARK = re.compile(r'(?<![^\s,;|:"])(?!\?\?(?!\?))(?:\[ \]|[]#?*@%~/()[xX▀-◿]{1,3})(?![^\s,;|"])')


def readings_of(typed: Lines) -> Iterator[Lines]:
    """The plainest comes first: in that, every `#` opens a comment."""
    lines, given = _without_numbers(typed), []
    for marks in (_NO_MARK, _TWO_HASHES, _ANY_MARK):
        marked = {number: _with_marks(line, marks) for number, line in lines.items()}
        for reading in (marked, _with_headings_joined(marked)):
            if reading not in given:
                given.append(reading)
                yield reading


def cards_off(lines: Lines) -> int:
    """How many cards a reading has too many, or too few."""
    draft, count = Draft(None), 0
    for line, text in lines.items():
        with suppress(BoardError):
            if not draft.read_heading(text, line):
                count += sum(card_in(word) is not None for word in words_of(text, line))
    return abs(len(PACK) - len(draft.placed) - count)


def _without_numbers(lines: Lines) -> Lines:
    """Lines may be numbered. What follows the numbers stays lined up."""
    starts = [
        (line, found)
        for line, text in lines.items()
        if (found := _NUMBER.match(text))
        and not LABEL.match(text)
        and not columns_numbered(words_of(text, line))
    ]
    counting = [pair for pair in pairwise(starts) if int(pair[0][1][1]) + 1 == int(pair[1][1][1])]
    ends = {line: found.end() for pair in counting for line, found in pair}
    margin = min(ends.values(), default=0)
    return lines | {line: " " * (end - margin) + lines[line][end:] for line, end in ends.items()}


def _with_marks(line: str, marks: re.Pattern[str]) -> str:
    """The line with its marks as hashes, and no comment. Hashes before other words than cards open one."""
    marked = marks.sub(lambda found: "\0" * len(found[0]), line).partition("#")[0].replace("\0", "#")
    for word, following in pairwise(words_of(marked, 0) if "#" in line else []):
        if line[word.start] == "#" and not card_in(following) and not is_blank(following):
            return marked[: word.start]
    return marked


def _with_headings_joined(lines: Lines) -> Lines:
    """A heading may stand above its cards."""
    joined = dict(lines)
    for above, line in pairwise(lines):
        heading = HEADING.match(lines[above])
        if (
            heading
            and not heading[2].strip()
            and not HEADING.match(lines[line])
            and not LABEL.match(lines[line])
        ):
            joined[above], joined[line] = "", f"{heading[1]}: {lines[line]}"
    return joined
