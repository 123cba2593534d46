"""The games, as data. A game is a row of options, and all else follows from it."""

import re
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from types import MappingProxyType
from typing import Any

from yukon.rules.cards import KING, PACK, RANK, Card, is_red, listed, pretty, rank_word
from yukon.rules.errors import YukonError, quoted
from yukon.rules.options import OPTIONS, Value, read_options, shape_of, split_id

BUILD_WORDS = {
    "colours": "in alternating colours",
    "other": "in any other suit",
    "suit": "in suit",
    "any": "in any suit",
}
DIRECTION_WORDS = {"down": "Build down", "both": "Build up or down"}


@dataclass(frozen=True, repr=False)
class Game:
    named_id: str
    title: str
    """These two are the named game's, also under house rules."""
    columns: str = "0/1,1/5,2/5,3/5,4/5,5/5,6/5"
    order: str = "2-7 3-7 4-7 5-7 6-7 7 2-7x4 1-7"
    """Of dealing. Each word is a run of columns, and `x4` repeats it. With none, it is row by row."""
    build: str = "colours"
    direction: str = "down"
    empty: str = "king"
    cells: int = 0
    reserve: int = 0
    stock: str = "columns"
    goal: str = "cards"
    returns: str = "yes"

    @cached_property
    def house_rules(self) -> dict[str, Value]:
        """The options that differ from the named game's."""
        named = GAMES[self.named_id]
        return {key: getattr(self, key) for key in OPTIONS if getattr(self, key) != getattr(named, key)}

    @cached_property
    def id(self) -> str:
        return "+".join([self.named_id, *(f"{key}={value}" for key, value in self.house_rules.items())])

    @property
    def name(self) -> str:
        return f"{self.title} with house rules" if self.house_rules else self.title

    @property
    def rule(self) -> str:
        """What a card goes onto, as players say it."""
        return f"{DIRECTION_WORDS[self.direction]} {BUILD_WORDS[self.build]}"

    @cached_property
    def shape(self) -> tuple[tuple[int, int], ...]:
        """How many cards each column is dealt, face down and face up."""
        return shape_of(self.columns)

    @property
    def heights(self) -> list[int]:
        return [down + up for down, up in self.shape]

    @cached_property
    def stock_size(self) -> int:
        """The cards left over, with any that the deal turns onto the waste."""
        return len(PACK) - self.reserve - sum(self.heights)

    @property
    def has_waste(self) -> bool:
        return self.stock == "waste" and self.stock_size > 0

    @property
    def has_returns(self) -> bool:
        """Whether a foundation's top card may come back."""
        return self.returns == "yes" and self.goal == "cards"

    @cached_property
    def dealing_order(self) -> tuple[int, ...]:
        """The index of the column that gets each card."""
        heights = self.heights
        if not self.order:
            return tuple(at for row in range(max(heights)) for at, top in enumerate(heights) if row < top)
        order: list[int] = []
        for first, last, times in re.findall(r"(\d+)(?:-(\d+))?(?:x(\d+))?", self.order):
            step = 1 if int(last or first) >= int(first) else -1
            order += [*range(int(first) - 1, int(last or first) - 1 + step, step)] * int(times or 1)
        return tuple(order)

    def fits(self, card: Card, onto: Card) -> bool:
        step, is_same_suit = RANK[onto] - RANK[card], card[1] == onto[1]
        suits = {"colours": is_red(card) != is_red(onto), "other": not is_same_suit, "suit": is_same_suit}
        return suits.get(self.build, True) and (step == 1 or (step == -1 and self.direction == "both"))

    @cached_property
    def parents(self) -> dict[Card, tuple[Card, ...]]:
        """The cards that each card goes onto."""
        return {card: tuple(onto for onto in PACK if self.fits(card, onto)) for card in PACK}

    @cached_property
    def children(self) -> dict[Card, tuple[Card, ...]]:
        """The cards that go onto each card."""
        return {onto: tuple(card for card in PACK if onto in self.parents[card]) for onto in PACK}

    @cached_property
    def column_heads(self) -> tuple[Card, ...]:
        """The cards that go into an empty column."""
        return tuple(card for card in PACK if self.empty == "any" or RANK[card] == KING)

    def needs(self, card: Card) -> str:
        """Where a card can land, in words: "a red 5"."""
        places = [pretty(parent) for parent in self.parents[card]]
        if self.build in ("colours", "any"):
            kind = "any" if self.build == "any" else f"a {'black' if is_red(card) else 'red'}"
            ranks = sorted({RANK[parent] for parent in self.parents[card]})
            places = [f"{kind} {rank_word(rank)}" for rank in ranks]
        return listed([*places, "an empty column"] if card in self.column_heads else places, "or")

    def __reduce__(self) -> tuple[object, ...]:
        return find_game, (self.id,)

    def __repr__(self) -> str:
        return f"yukon.game({self.id!r})" if self.house_rules else f"yukon.GAMES[{self.id!r}]"


_PLAGUE = "0/1,2/2,2/3,2/4,2/5,2/6,2/6", "2-7x3 3-7 4-7 5-7 6-7 1-7"
_QUEENSLAND = "0/5,1/5,2/5,3/4,4/4,5/4,6/4", "2-7 3-7 4-7 5-7 6-7 7 1-7x4 1-3"
_SCORPION = "3/4,3/4,3/4,3/4,0/7,0/7,0/7", "1-7x7"
_AUSTRALIAN = "0/4,0/4,0/4,0/4,0/4,0/4,0/4", "1-7x4"
_ROWS = (
    Game("yukonic-plague", "Yukonic Plague", *_PLAGUE, reserve=13),
    Game("yukon", "Yukon", build="other"),
    Game("yukon-classic", "Yukon Classic"),
    Game("alaska", "Alaska", build="suit", direction="both"),
    Game("russian", "Russian", build="suit"),
    Game("odessa", "Odessa", "3/3,3/5,3/5,3/5,3/5,3/5,3/3", "1-7x5 2-6x2 1-7", build="suit"),
    Game("geoffrey", "Geoffrey", "0/7,0/7,0/7,0/7,4/2,4/2,4/2,4/2", "1-8x6 1-4", build="suit"),
    Game("queensland", "Queensland", *_QUEENSLAND, build="suit", empty="any"),
    Game("brisbane", "Brisbane", *_QUEENSLAND, build="any", empty="any"),
    Game("roslin", "Roslin", direction="both"),
    Game("yukon-cells", "Yukon Cells", cells=2),
    Game("russian-cell", "Russian Cell", build="suit", cells=2),
    Game("scorpion", "Scorpion", *_SCORPION, build="suit", goal="suits"),
    Game("scorpion-ii", "Scorpion II", "3/4,3/4,3/4,0/7,0/7,0/7,0/7", "1-7x7", build="suit", goal="suits"),
    Game("wasp", "Wasp", *_SCORPION, build="suit", goal="suits", empty="any"),
    Game("chinese", "Chinese", "0/7,0/7,0/7,3/4,4/3,5/2,6/1", "1-7x7", empty="any"),
    Game("queenie", "Queenie", "0/1,0/2,0/3,0/4,0/5,0/6,0/7", "7-2 7-3 7-4 7-5 7-6 7 7-1"),
    Game("australian", "Australian", *_AUSTRALIAN, build="suit", stock="waste"),
    Game("raw-prawn", "Raw Prawn", *_AUSTRALIAN, build="suit", stock="waste", empty="any"),
)
GAMES = MappingProxyType({row.named_id: row for row in _ROWS})
ALIASES = {"moosehide": "yukon", "russian-solitaire": "russian"}


def find_game(game: Game | str, /, **options: object) -> Game:
    """The game with this id, alias or name, in any case, and with these house rules besides its own."""
    if isinstance(game, Game) and not options:
        return game
    name, house_rules = split_id(game.id if isinstance(game, Game) else str(game))
    key = re.sub(r"[\s_]+", "-", name)
    if (named := GAMES.get(ALIASES.get(key, key))) is None:
        raise YukonError(f"unknown game {quoted(name)}: choose {listed(GAMES, 'or')}")
    return _changed(named, **house_rules | read_options(options.items()))


game = find_game


@lru_cache(maxsize=256)
def _changed(named: Game, **options: Any) -> Game:
    changed = replace(named, **options)
    if changed.stock_size < 0:
        raise YukonError(
            f"columns and reserve ask for {len(PACK) - changed.stock_size} cards "
            f"({sum(changed.heights)} and {changed.reserve}), and the pack has {len(PACK)}"
        )
    if changed.goal == "suits" and options.get("returns") == "yes":
        raise YukonError("returns cannot be yes with goal=suits: a whole suit never comes back")
    # An option that has nothing to act on changes nothing.
    changed = replace(
        changed,
        returns=named.returns if changed.goal == "suits" else changed.returns,
        stock=changed.stock if changed.stock_size else named.stock,
        order=named.order if (changed.columns, changed.reserve) == (named.columns, named.reserve) else "",
    )
    return named if changed == named else changed
