"""Board text: written one way, read as people type it."""

import re
from collections import Counter
from dataclasses import dataclass, field

from yukon.core.cards import PACK, RANKS, SUITS, UNKNOWN, Card, card_of, listed, plain, read_card
from yukon.core.errors import BoardError, GameNeededError, YukonError, quoted
from yukon.core.games import COLUMNS, GAMES, Game, find_game
from yukon.core.piles import Column, Piles
from yukon.core.text import decoded

_HEIGHTS = "0" + RANKS
_SEPARATORS = r"\s,;|\"'“”‘’`"
_WORD = re.compile(rf"<[^<>]*>|[^{_SEPARATORS}<]+|<")
_HEADING = re.compile(r"\W*(game|found(?:ation)?s?|reserve)\s*(?:[:=]|$)(.*)", re.IGNORECASE)
_COLUMN_LABEL = re.compile(
    r"[\s\"']*(?:(?:col(?:umn)?\.?\s*)?([1-7])\s*(?::|[.)](?!\d*\.))|:)", re.IGNORECASE
)
_AFTER_GAME_NAME = re.compile(r"(?:\(|\bdeal\b|\d).*", re.IGNORECASE)
_NOTHING = re.compile(r"\W*(?:none|empty)?\W*", re.IGNORECASE)
_FOUNDATION = re.compile(r"([CDHS])[-–—−:=]?(10|1[1-3]|[0-9ATJQK])")


def write_board(game: Game, piles: Piles) -> str:
    heights = (f"{suit}-{_HEIGHTS[height]}" for suit, height in zip(SUITS, piles.foundations, strict=True))
    lines = [["Game:", game.id], ["Foundations:", *heights]]
    if game.layout.reserve:
        lines.append(["Reserve:", *piles.reserve])
    lines += [[":", *(f"<{card}>" for card in hidden), *cards] for hidden, cards in piles.columns]
    return "\n".join(" ".join(line) for line in lines)


def read_board(text: str | bytes, game: Game | str | None = None) -> tuple[Game, Piles]:
    draft = _Draft(game=None if game is None else find_game(game))
    for draft.line, line in enumerate(re.split(r"\r*\n|[\r\u2028\u2029\x85]", plain(decoded(text))), 1):
        try:
            draft.read(line.partition("#")[0])
        except YukonError as error:
            raise BoardError(f"line {draft.line}: {error}") from None
    return draft.finish()


@dataclass
class _Draft:
    """A board, part read."""

    game: Game | None
    line: int = 0
    columns: dict[int, Column] = field(default_factory=dict)
    reserve: tuple[Card, ...] = ()
    foundations: tuple[int, ...] = (0, 0, 0, 0)
    heading_lines: dict[str, int] = field(default_factory=dict)
    placed: list[tuple[Card, int]] = field(default_factory=list)
    title_line: int | None = None

    def read(self, text: str) -> None:
        words = _WORD.findall(text)
        if heading := _HEADING.match(text):
            self._read_heading(heading[1].lower(), _WORD.findall(heading[2]))
        elif label := _COLUMN_LABEL.match(text):
            self._read_column(_WORD.findall(text[label.end() :]), label[1])
        elif not any(character.isalnum() for character in text) and "<" not in text:
            return
        elif 0 < len(self.columns) < COLUMNS or 2 * sum(map(_looks_like_card, words)) > len(words):
            self._read_column(words)
        elif not self.columns:
            self.title_line = self.line

    def _read_heading(self, name: str, words: list[str]) -> None:
        name = "foundations" if name.startswith("found") else name
        if name == "game":
            words = _AFTER_GAME_NAME.sub("", " ".join(words)).strip(" -–—").split()
            if not words:  # "Game #1" is only a title.
                return
        elif len(words) == 1 and "?" not in words[0] and _NOTHING.fullmatch(words[0]):
            words = []
        if name in self.heading_lines:
            raise YukonError(f"a second {name.title()} line; the first is line {self.heading_lines[name]}")
        self.heading_lines[name] = self.line
        if name == "game":
            self._read_game(find_game(" ".join(words)))
        elif name == "reserve":
            hidden, self.reserve = self._read_pile(words)
            if hidden:
                raise YukonError(f"<{hidden[0]}> is face down, but the reserve is all face up")
        else:
            self._read_foundations(words)

    def _read_game(self, named: Game) -> None:
        if self.game not in (None, named):
            raise YukonError(f"the board is for {named.id}, but {self.game.id} was asked for")
        self.game = named

    def _read_foundations(self, words: list[str]) -> None:
        heights: dict[str, int] = {}
        for word in re.sub(r"\s*([-–—−:=])\s*", r"\1", " ".join(words)).split():
            if card := read_card(word):
                suit, rank = card[1], card[0]
            elif match := _FOUNDATION.fullmatch(word.upper()):
                suit, rank = match.groups()
            else:
                raise YukonError(f"{quoted(word)} is not a foundation: write a suit and its top rank, as H-5")
            if suit in heights:
                raise YukonError(f"the {suit} foundation is there twice")
            heights[suit] = int(rank) if rank.isdigit() else _HEIGHTS.index(rank)
        self.foundations = tuple(heights.get(suit, 0) for suit in SUITS)
        for index, height in enumerate(self.foundations):
            self.placed += [(card_of(rank, index), self.line) for rank in range(1, height + 1)]

    def _read_column(self, words: list[str], label: str | None = None) -> None:
        if len(self.columns) == COLUMNS:
            is_reserve_bare = "reserve" in self.heading_lines and not self.reserve
            advice = "; the reserve's cards go on its own line, after 'Reserve:'" if is_reserve_bare else ""
            raise YukonError(f"an eighth column, but a board has {COLUMNS}{advice}")
        number = int(label) if label else min(set(range(1, COLUMNS + 1)) - self.columns.keys())
        if number in self.columns:
            raise YukonError(f"column {number} is there twice")
        column = self._read_pile(words)
        if column.hidden and not column.cards:
            raise YukonError(f"<{column.hidden[-1]}> is the last card of its column, so it must be face up")
        self.columns[number] = column

    def _read_pile(self, words: list[str]) -> Column:
        hidden: list[Card] = []
        cards: list[Card] = []
        for word in words:
            card, face_down = _read_word(word)
            if card is None:
                raise YukonError(f"{quoted(word)} is not a card: write a rank and a suit, as 5C, TH or <QD>")
            if face_down and cards:
                raise YukonError(f"the face-down <{card}> lies on the face-up {cards[-1]}")
            (hidden if face_down else cards).append(card)
            self.placed.append((card, self.line))
        return Column(tuple(hidden), tuple(cards))

    def finish(self) -> tuple[Game, Piles]:
        if not self.columns:
            raise BoardError("the board has no columns: write one a line, as ': <QC> 5C 8C'")
        if len(self.columns) < COLUMNS:
            title = f"; line {self.title_line} was taken for a title" if self.title_line else ""
            raise BoardError(
                f"the board has {len(self.columns)} of {COLUMNS} columns (an empty one is a bare ':'){title}"
            )
        self._check_pack()
        game = self.game or self._implied_game()
        if len(self.reserve) > game.layout.reserve:
            limit = f"at most {game.layout.reserve} cards in its" if game.layout.reserve else "no"
            raise BoardError(f"line {self.heading_lines['reserve']}: {game.name} has {limit} reserve")
        columns = tuple(self.columns[number] for number in sorted(self.columns))
        return game, Piles(columns, self.reserve, self.foundations)

    def _implied_game(self) -> Game:
        with_reserve = [game for game in GAMES.values() if game.layout.reserve]
        if self.reserve and len(with_reserve) == 1:
            return with_reserve[0]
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
                raise BoardError(f"line {line}: {card} is there twice{also}{rest}")
            first_lines[card] = line
        if len(missing) != unknown:
            if unknown:
                absence = f"it has {unknown} <??>, and {absence or 'no card is missing'}"
            raise BoardError(f"the board has {len(self.placed)} cards, not 52: {absence}")


def _read_word(word: str) -> tuple[Card | None, bool]:
    """The card that a word names, if any, and whether it is face down."""
    face_down = word.startswith("<") and word.endswith(">")
    name = word[1:-1].strip() if face_down else word
    if name == UNKNOWN or (face_down and name == "?"):
        return UNKNOWN, True
    return read_card(name), face_down


def _looks_like_card(word: str) -> bool:
    return _read_word(word)[0] is not None
