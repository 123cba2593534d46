"""Reads a board that is written one column a line."""

import re

from yukon.rules.board.draft import Draft
from yukon.rules.board.text import Lines
from yukon.rules.board.words import are_cards, is_decoration, words_of

LABEL = re.compile(r"[\s\"']*(?:(?:col(?:umn)?\.?\s*)?(10|[1-9])\s*(?::|[.)](?!\d*\.))|:)", re.IGNORECASE)


def label_in(text: str, width: int) -> re.Match[str] | None:
    """A number past the last column is no label: a title may begin "10:30"."""
    label = LABEL.match(text)
    return label if label and int(label[1] or 0) <= width else None


def read_columns(draft: Draft, lines: Lines) -> None:
    for line, text in lines.items():
        if draft.read_heading(text, line):
            continue
        if label := label_in(text, draft.width):
            draft.has_labels = True
            draft.add_column(words_of(text[label.end() :], line), line, int(label[1] or 0))
        elif is_decoration(text):
            continue
        elif 0 < len(draft.columns) < draft.width or are_cards(words_of(text, line)):
            draft.add_column(words_of(text, line), line)
        elif not draft.columns:
            draft.title_line = line
