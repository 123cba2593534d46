"""The games and their deals, as data for the page."""

import json
from itertools import pairwise

from yukon.art import ART
from yukon.coach import catalogue
from yukon.coach.words import REASON_WORDS
from yukon.rules.cards import PACK, RANK, SUITS
from yukon.rules.games import ALIASES, GAMES, Game
from yukon.rules.safe import dependants
from yukon.survey.summary import Summary


def compact_json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def page_config(contact: str | None, version: str) -> dict[str, object]:
    """The page's `config.js` describes it."""
    return {
        "version": version,
        "contact": contact,
        "games": [_game_as_data(game) for game in GAMES.values()],
        "aliases": ALIASES,
        "firstDaily": catalogue.FIRST_DAY.isoformat(),
        "art": ART,
        "reasons": REASON_WORDS,
    }


def deals_of(game: Game) -> dict[str, list[int]]:
    """Each list as the steps between its numbers, which are small."""
    if game.id not in catalogue._read(catalogue.GRADED_FILE):
        return {}
    lists = {level: catalogue.graded_deals(game, level) for level in catalogue.LEVELS}
    lists["daily"] = catalogue.daily_deals(game)
    return {
        name: [later - earlier for earlier, later in pairwise((0, *deals))] for name, deals in lists.items()
    }


def _game_as_data(game: Game) -> dict[str, object]:
    figures = Summary.read().games.get(game.id)
    return {
        "id": game.id,
        "name": game.name,
        "wonByHints": figures.fair.share_won if figures else None,
        "hasPuzzles": game.id in catalogue.all_puzzles(),
        "build": game.build,
        "rule": game.rule,
        "reserve": game.reserve,
        "fits": game.parents,
        "needs": {card: game.needs(card) for card in PACK},
        "safeAt": {
            card: [
                max((RANK[each] for each in dependants(game, card) if each[1] == suit), default=0)
                for suit in SUITS
            ]
            for card in PACK
        },
    }
