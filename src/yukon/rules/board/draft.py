"""A board, part read: its headings, its columns, and the checks that it is one whole pack."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from yukon.rules.board.game_line import game_id_in
from yukon.rules.board.limits import fault_in, room_in
from yukon.rules.board.words import Word, card_in, card_named, is_blank, is_mark, words_of
from yukon.rules.cards import PACK, RANKS, SUITS, UNKNOWN, Card, card_of, counted, listed
from yukon.rules.errors import BoardError, GameNeededError, YukonError, quoted
from yukon.rules.games import GAMES, Game, find_game
from yukon.rules.piles import Column, Piles

HEIGHTS = "0" + RANKS

HEADING = re.compile(
    r"\W*(game|found(?:ation)?s?|reserve|(?:free[ -]?)?cells?|stock|waste)(?:\s*[:=]|[\s,;|\"-]*$)(.*)",
    re.IGNORECASE,
)
_HEADINGS = ("game", "foundations", "reserve", "cells", "stock", "waste")
_WITHOUT_A_NAME = next(game for game in GAMES.values() if game.reserve)
"""What a board with a reserve and no Game line is."""
_ONE_TOO_MANY = {5: "a sixth", 6: "a seventh", 7: "an eighth", 8: "a ninth", 9: "a tenth", 10: "an eleventh"}
_COUNT = re.compile(r"\(?([0-9]{1,2})(?: ?cards?)?(?: left| face[ -]down)?[.)]?", re.IGNORECASE)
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
    piles: defaultdict[str, list[Card]] = field(default_factory=lambda: defaultdict(list))
    """The cards under each heading but the foundations'."""
    cells: list[Card | None] = field(default_factory=list)
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    heading_lines: dict[str, int] = field(default_factory=dict)
    placed: list[tuple[Card, int]] = field(default_factory=list)
    title_line: int | None = None

    @property
    def width(self) -> int:
        """How many columns the board must have."""
        return len((self.game or _WITHOUT_A_NAME).shape)

    def read_heading(self, text: str, line: int) -> bool:
        """False if the line is not a heading."""
        if not (heading := HEADING.match(text)):
            return False
        name = next(name for name in _HEADINGS if name[:4] in heading[1].lower())
        words = words_of(heading[2], line)
        rest = " ".join(word.text for word in words)
        has_cards = any(map(card_in, words))
        if name == "game" and not (rest := game_id_in(rest)):
            return True  # "Game #1" is only a title.
        count = _COUNT.fullmatch(rest) if name == "stock" else None
        if name in _HEADINGS[3:] and not (has_cards or count or room_in(self.game or _WITHOUT_A_NAME)[name]):
            return True  # Only a remark, in a game without that pile.
        if name in self.heading_lines:
            raise at(line, f"a second {name.title()} line; the first is line {self.heading_lines[name]}")
        self.heading_lines[name] = line
        if name == "game":
            self._read_game(rest, line)
        elif _NOTHING.fullmatch(rest) and "?" not in rest and not has_cards:
            pass
        elif name == "foundations":
            self._read_foundations(rest, line)
        elif name == "stock":
            words = [Word(UNKNOWN, line, 0)] * int(count[1]) if count else words
            self.piles[name] = [self._place(word)[0] for word in words]
        elif name == "cells":
            self.cells = [
                None if _is_free_cell(word) else self._read_face_up(name, [word])[0] for word in words
            ]
            self.piles[name] = list(filter(None, self.cells))
        else:
            self.piles[name] = self._read_face_up(name, _unless_a_mark(words))
        return True

    def _read_face_up(self, name: str, words: list[Word]) -> list[Card]:
        hidden, cards = self._read_pile(words)
        if hidden:
            verb = "are" if name == "cells" else "is"
            raise at(words[0].line, f"<{hidden[0]}> is face down, but the {name} {verb} all face up")
        return list(cards)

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
        if len(self.columns) == self.width:
            raise at(
                line, f"{_ONE_TOO_MANY[self.width]} column, but {self.known_game().name} has {self.width}"
            )
        number = number or min(set(range(1, self.width + 1)) - self.columns.keys())
        if number in self.columns:
            raise at(line, f"column {number} is there twice")
        self.words[number] = _unless_a_mark(words)
        column = self._read_pile(self.words[number])
        if column.hidden and not column.cards:
            last = column.hidden[-1]
            raise at(words[-1].line, f"<{last}> is the last card of its column, so it must be face up")
        self.columns[number] = column

    def _read_pile(self, words: list[Word]) -> Column:
        hidden: list[Card] = []
        cards: list[Card] = []
        for word in words:
            card, is_face_down = self._place(word)
            if is_face_down and cards:
                raise at(word.line, f"the face-down <{card}> lies on the face-up {cards[-1]}")
            (hidden if is_face_down else cards).append(card)
        return Column(tuple(hidden), tuple(cards))

    def _place(self, word: Word) -> tuple[Card, bool]:
        if not (found := card_in(word)):
            advice = "write a rank and a suit, as 5C, TH or <QD>"
            raise at(word.line, f"{quoted(word.text)} is not a card: {advice}")
        self.placed.append((found[0], word.line))
        return found

    def is_as_dealt(self) -> bool:
        """Whether the columns have the shape of a new deal."""
        shape = tuple((len(hidden), len(cards)) for _, (hidden, cards) in sorted(self.columns.items()))
        return self.game is not None and shape == self.game.shape

    def check_whole(self) -> None:
        if not self.columns:
            raise BoardError("the board has no columns: write one a line, as ': <QC> 5C 8C'")
        if len(self.columns) < self.width:
            title = f"; line {self.title_line} was taken for a title" if self.title_line else ""
            count = f"{len(self.columns)} of {self.width}"
            raise BoardError(f"the board has {count} columns (an empty one is a bare ':'){title}")
        if self.game or self.piles["reserve"]:
            counts = Counter({name: len(cards) for name, cards in self.piles.items()})
            if fault := fault_in(self.known_game(), counts, self.foundations):
                raise at(self.heading_lines[fault[0]], fault[1])
        self._check_pack()

    def board(self) -> Board:
        game = self.known_game()
        columns = tuple(self.columns[number] for number in sorted(self.columns))
        reserve, stock, waste = (tuple(self.piles[name]) for name in ("reserve", "stock", "waste"))
        # Other programs write four cells, whatever the game has.
        cells = self.piles["cells"] if any(self.cells[game.cells :]) else self.cells
        padded = (*cells, *[None] * game.cells)[: game.cells]
        return Board(game, Piles(columns, reserve, self.foundations, padded, stock, waste))

    def known_game(self) -> Game:
        if self.game or self.piles["reserve"]:
            return self.game or _WITHOUT_A_NAME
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
            short = len(missing) - unknown
            if self.game and "stock" not in self.heading_lines and 0 < short <= self.game.stock_size:
                absence += f"; for cards in the stock, add the line 'Stock: {counted(short, 'card')}'"
            raise BoardError(f"the board has {counted(len(self.placed), 'card')}, not 52: {absence}")


def _unless_a_mark(words: list[Word]) -> list[Word]:
    """A sign that is alone in a pile marks it as empty."""
    return [] if len(words) == 1 and is_mark(words[0].text) else words


def _is_free_cell(word: Word) -> bool:
    return is_blank(word) or is_mark(word.text) or word.text.lower() in ("empty", "free")


def at(line: int, message: str) -> BoardError:
    return BoardError(f"line {line}: {message}")
