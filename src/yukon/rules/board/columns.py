"""Reads a board that is written one column a line."""

import re

from yukon.rules.board.draft import Draft
from yukon.rules.board.text import Lines
from yukon.rules.board.words import are_cards, is_decoration, words_of
from yukon.rules.games import COLUMNS

LABEL = re.compile(r"[\s\"']*(?:(?:col(?:umn)?\.?\s*)?([1-7])\s*(?::|[.)](?!\d*\.))|:)", re.IGNORECASE)


def read_columns(draft: Draft, lines: Lines) -> None:
    for line, text in lines.items():
        if draft.read_heading(text, line):
            continue
        if label := LABEL.match(text):
            draft.has_labels = True
            draft.add_column(words_of(text[label.end() :], line), line, int(label[1] or 0))
        elif is_decoration(text):
            continue
        elif 0 < len(draft.columns) < COLUMNS or are_cards(words_of(text, line)):
            draft.add_column(words_of(text, line), line)
        elif not draft.columns:
            draft.title_line = line
