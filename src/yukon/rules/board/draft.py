"""A board, part read: its headings, its columns, and the checks that it is one whole pack."""

import re
from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from yukon.rules.board.words import Word, card_in, card_named, is_mark, words_of
from yukon.rules.cards import PACK, RANKS, SUITS, UNKNOWN, Card, card_of, counted, listed
from yukon.rules.errors import BoardError, GameNeededError, YukonError, quoted
from yukon.rules.games import COLUMNS, GAMES, Game, find_game
from yukon.rules.piles import Column, Piles

HEIGHTS = "0" + RANKS

HEADING = re.compile(r"\W*(game|found(?:ation)?s?|reserve)(?:\s*[:=]|[\s,;|\"-]*$)(.*)", re.IGNORECASE)
_AFTER_GAME_NAME = re.compile(r"(?:\(|\bdeal\b|\d).*", re.IGNORECASE)
_NOTHING = re.compile(r"\W*(?:(?:none|empty)\W*)?", re.IGNORECASE)
# A suit and its height, or dashes for an empty foundation, or else any word.
_FOUNDATION = re.compile(
    r"(?:([CDHS]) ?[-–—−:=]? ?(10|1[1-3]|[0-9ATJQK])|(?:[CDHS] ?[:=]? ?)?[-–—−_]+)(?= |$)|(\S+)",
    re.IGNORECASE,
)


class Board(NamedTuple):
    game: Game
    piles: Piles


@dataclass
class Draft:
    game: Game | None
    columns: dict[int, Column] = field(default_factory=dict)
    words: dict[int, list[Word]] = field(default_factory=dict)
    has_labels: bool = False
    is_loose: bool = False
    """Whether it is in rows with nothing to show their empty places."""
    reserve: tuple[Card, ...] = ()
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    heading_lines: dict[str, int] = field(default_factory=dict)
    placed: list[tuple[Card, int]] = field(default_factory=list)
    title_line: int | None = None

    def read_heading(self, text: str, line: int) -> bool:
        """False if the line is not a heading."""
        if not (heading := HEADING.match(text)):
            return False
        name = "foundations" if heading[1].lower().startswith("found") else heading[1].lower()
        words = words_of(heading[2], line)
        rest = " ".join(word.text for word in words)
        if name == "game" and not (rest := _AFTER_GAME_NAME.sub("", rest).strip(" -–—")):
            return True  # "Game #1" is only a title.
        if name in self.heading_lines:
            raise at(line, f"a second {name.title()} line; the first is line {self.heading_lines[name]}")
        self.heading_lines[name] = line
        if name == "game":
            self._read_game(rest, line)
        elif _NOTHING.fullmatch(rest) and "?" not in rest and not any(map(card_in, words)):
            pass
        elif name == "foundations":
            self._read_foundations(rest, line)
        else:
            hidden, self.reserve = self._read_pile(words)
            if hidden:
                raise at(line, f"<{hidden[0]}> is face down, but the reserve is all face up")
        return True

    def _read_game(self, name: str, line: int) -> None:
        try:
            named = find_game(name)
        except YukonError as error:
            raise at(line, str(error)) from None
        if self.game not in (None, named):
            raise at(line, f"the board is for {named.id}, but {self.game.id} was asked for")
        self.game = named

    def _read_foundations(self, text: str, line: int) -> None:
        heights: dict[str, int] = {}
        for match in _FOUNDATION.finditer(text):
            suit, rank, word = (part or "" for part in match.groups())
            if card := card_named(word):
                suit, rank = card[1], card[0]
            elif word:
                raise at(line, f"{quoted(word)} is not a foundation: write a suit and its top rank, as H-5")
            if suit.upper() in heights:
                raise at(line, f"the {suit.upper()} foundation is there twice")
            if suit:
                heights[suit.upper()] = int(rank) if rank.isdigit() else HEIGHTS.index(rank.upper())
        self.foundations = tuple(heights.get(suit, 0) for suit in SUITS)
        for index, height in enumerate(self.foundations):
            self.placed += [(card_of(rank, index), line) for rank in range(1, height + 1)]

    def add_column(self, words: list[Word], line: int, number: int | None = None) -> None:
        """Without a number, it is the first column that is still missing."""
        if len(self.columns) == COLUMNS:
            raise at(line, f"an eighth column, but a board has {COLUMNS}")
        number = number or min(set(range(1, COLUMNS + 1)) - self.columns.keys())
        if number in self.columns:
            raise at(line, f"column {number} is there twice")
        is_empty = len(words) == 1 and is_mark(words[0].text)
        self.words[number] = [] if is_empty else words
        column = self._read_pile(self.words[number])
        if column.hidden and not column.cards:
            last = column.hidden[-1]
            raise at(words[-1].line, f"<{last}> is the last card of its column, so it must be face up")
        self.columns[number] = column

    def _read_pile(self, words: list[Word]) -> Column:
        hidden: list[Card] = []
        cards: list[Card] = []
        for word in words:
            if not (found := card_in(word)):
                advice = "write a rank and a suit, as 5C, TH or <QD>"
                raise at(word.line, f"{quoted(word.text)} is not a card: {advice}")
            card, is_face_down = found
            if is_face_down and cards:
                raise at(word.line, f"the face-down <{card}> lies on the face-up {cards[-1]}")
            (hidden if is_face_down else cards).append(card)
            self.placed.append((card, word.line))
        return Column(tuple(hidden), tuple(cards))

    def check_whole(self) -> None:
        if not self.columns:
            raise BoardError("the board has no columns: write one a line, as ': <QC> 5C 8C'")
        if len(self.columns) < COLUMNS:
            title = f"; line {self.title_line} was taken for a title" if self.title_line else ""
            raise BoardError(
                f"the board has {len(self.columns)} of {COLUMNS} columns (an empty one is a bare ':'){title}"
            )
        self._check_pack()

    def board(self) -> Board:
        game = self.game or self._implied_game()
        if len(self.reserve) > game.reserve:
            limit = f"at most {game.reserve} cards in its" if game.reserve else "no"
            raise at(self.heading_lines["reserve"], f"{game.name} has {limit} reserve")
        columns = tuple(self.columns[number] for number in sorted(self.columns))
        return Board(game, Piles(columns, self.reserve, self.foundations))

    def _implied_game(self) -> Game:
        if self.reserve:
            return next(game for game in GAMES.values() if game.reserve)
        raise GameNeededError("the board does not say which game it is: add a line such as 'Game: yukon'")

    def _check_pack(self) -> None:
        counts = Counter(card for card, _ in self.placed)
        unknown = counts[UNKNOWN]
        missing = [card for card in PACK if card not in counts]
        absence = (
            f"{listed(missing, 'and')} {'is' if len(missing) == 1 else 'are'} missing" if missing else ""
        )
        first_lines: dict[Card, int] = {}
        for card, line in self.placed:
            if card in first_lines and card != UNKNOWN:
                also = f" (also on line {first_lines[card]})" if first_lines[card] != line else ""
                rest = f", and {absence}" if absence and not unknown else ""
                raise at(line, f"{card} is there twice{also}{rest}")
            first_lines[card] = line
        if len(missing) != unknown:
            if unknown:
                absence = f"it has {unknown} <??>, and {absence or 'no card is missing'}"
            raise BoardError(f"the board has {counted(len(self.placed), 'card')}, not 52: {absence}")


def at(line: int, message: str) -> BoardError:
    return BoardError(f"line {line}: {message}")
