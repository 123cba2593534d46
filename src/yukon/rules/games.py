"""The five games, as data."""

import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from types import MappingProxyType

from yukon.rules.cards import KING, PACK, RANK, Card, is_red, listed, pretty, rank_word
from yukon.rules.errors import YukonError, quoted

COLUMNS = 7


class Building(StrEnum):
    """What a card goes onto."""

    OPPOSITE_COLOUR = "opposite-colour"
    OTHER_SUIT = "other-suit"
    SAME_SUIT = "same-suit"
    SAME_SUIT_EITHER_WAY = "same-suit-either-way"

    def allows(self, card: Card, onto: Card) -> bool:
        step, same_suit = RANK[onto] - RANK[card], card[1] == onto[1]
        match self:
            case Building.OPPOSITE_COLOUR:
                return step == 1 and is_red(card) != is_red(onto)
            case Building.OTHER_SUIT:
                return step == 1 and not same_suit
            case Building.SAME_SUIT:
                return step == 1 and same_suit
            case Building.SAME_SUIT_EITHER_WAY:
                return abs(step) == 1 and same_suit


_AS_PLAYERS_SAY = {
    Building.OPPOSITE_COLOUR: "Build down in alternating colours",
    Building.OTHER_SUIT: "Build down in any other suit",
    Building.SAME_SUIT: "Build down in suit",
    Building.SAME_SUIT_EITHER_WAY: "Build up or down in suit",
}


@dataclass(frozen=True)
class Layout:
    """How a pack is dealt. Each row is given by its first column, and runs to column 7."""

    reserve: int
    face_down_rows: tuple[int, ...]
    face_up_rows: tuple[int, ...]

    @property
    def heights(self) -> list[int]:
        rows = self.face_down_rows + self.face_up_rows
        return [sum(first <= column for first in rows) for column in range(1, COLUMNS + 1)]


@dataclass(frozen=True, repr=False)
class Game:
    id: str
    name: str
    building: Building
    layout: Layout

    @property
    def rule(self) -> str:
        """What a card goes onto, as players say it."""
        return _AS_PLAYERS_SAY[self.building]

    @cached_property
    def parents(self) -> dict[Card, tuple[Card, ...]]:
        """The cards that each card goes onto."""
        return {card: tuple(onto for onto in PACK if self.building.allows(card, onto)) for card in PACK}

    @cached_property
    def children(self) -> dict[Card, tuple[Card, ...]]:
        """The cards that go onto each card."""
        return {onto: tuple(card for card in PACK if onto in self.parents[card]) for onto in PACK}

    def needs(self, card: Card) -> str:
        """Where a card can land, in words: "a red 5"."""
        parents = self.parents[card]
        places = [pretty(parent) for parent in parents]
        if parents and self.building is Building.OPPOSITE_COLOUR:
            places = [f"a {'black' if is_red(card) else 'red'} {rank_word(RANK[card] + 1)}"]
        if RANK[card] == KING:
            places.append("an empty column")
        return listed(places, "or")

    @property
    def is_named(self) -> bool:
        """False for a copy whose rules were altered: its id no longer stands for it."""
        return GAMES.get(self.id) == self

    def __reduce__(self) -> tuple[object, ...]:
        if self.is_named:
            return find_game, (self.id,)
        return Game, (self.id, self.name, self.building, self.layout)

    def __repr__(self) -> str:
        if self.is_named:
            return f"yukon.GAMES[{self.id!r}]"
        return f"Game({self.id!r}, {self.name!r}, {self.building!r}, {self.layout!r})"


_YUKON = Layout(reserve=0, face_down_rows=(2, 3, 4, 5, 6, 7), face_up_rows=(2, 2, 2, 2, 1))
_PLAGUE = Layout(reserve=13, face_down_rows=(2, 2), face_up_rows=(2, 3, 4, 5, 6, 1))

GAMES = MappingProxyType(
    {
        game.id: game
        for game in (
            Game("yukonic-plague", "Yukonic Plague", Building.OPPOSITE_COLOUR, _PLAGUE),
            Game("yukon", "Yukon", Building.OTHER_SUIT, _YUKON),
            Game("yukon-classic", "Yukon Classic", Building.OPPOSITE_COLOUR, _YUKON),
            Game("alaska", "Alaska", Building.SAME_SUIT_EITHER_WAY, _YUKON),
            Game("russian", "Russian", Building.SAME_SUIT, _YUKON),
        )
    }
)
ALIASES = {"moosehide": "yukon", "russian-solitaire": "russian"}


def find_game(game: Game | str) -> Game:
    """The game with this id, alias or name, in any case."""
    if isinstance(game, Game):
        return game
    name = re.sub(r"[\s_]+", "-", str(game).strip().lower())
    try:
        return GAMES[ALIASES.get(name, name)]
    except KeyError:
        raise YukonError(f"unknown game {quoted(game)}: choose {listed(GAMES, 'or')}") from None
