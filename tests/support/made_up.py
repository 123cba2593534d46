"""Games that nobody plays, each of which breaks something that the real ones have in common."""

from collections.abc import Callable
from dataclasses import dataclass

import yukon
from yukon.rules.cards import PACK, RANK, is_red
from yukon.rules.games import Game


@dataclass(frozen=True, repr=False)
class MadeUp(Game):
    allows: Callable = None

    def fits(self, card, onto):
        return self.allows(card, onto)


def made_up(allows):
    """With a reserve. It counts as house rules, so it has no weights."""
    plague = yukon.GAMES["yukonic-plague"]
    return MadeUp(plague.id, "Made up", plague.columns, plague.order, "any", reserve=13, allows=allows)


def _step(card, onto):
    return RANK[onto] - RANK[card]


def _same_suit(card, onto):
    return card[1] == onto[1]


def _other_colour(card, onto):
    return is_red(card) != is_red(onto)


_RULES = {
    "round the corner either way": lambda c, o: _step(c, o) % 13 in (1, 12) and _same_suit(c, o),
    "round the corner in suit": lambda c, o: _step(c, o) % 13 == 1 and _same_suit(c, o),
    "round the corner in colours": lambda c, o: _step(c, o) % 13 == 1 and _other_colour(c, o),
    "up in colours": lambda c, o: _step(c, o) == -1 and _other_colour(c, o),
    "up in suit": lambda c, o: _step(c, o) == -1 and _same_suit(c, o),
    "down by twos in suit": lambda c, o: _step(c, o) == 2 and _same_suit(c, o),
    "down in one colour": lambda c, o: _step(c, o) == 1 and not _other_colour(c, o),
    "pairs": lambda c, o: _step(c, o) == 0 and _other_colour(c, o),
}
MADE_UP = {name: made_up(allows) for name, allows in _RULES.items()}


def random_game(chance):
    """Each card has a few parents among those so many ranks away."""
    steps, in_suit = chance.choice([(1,), (1,), (1, -1), (1, 2), (1, 0, -1), (1, -12)]), chance.random() < 0.3
    parents = {}
    for card in PACK:
        near = [
            o for o in PACK if o != card and _step(card, o) in steps and (_same_suit(card, o) or not in_suit)
        ]
        parents[card] = chance.sample(near, min(len(near), chance.choice([0, 1, 2, 2, 3, 4])))
    return made_up(lambda card, onto: onto in parents[card])
