"""The words for the engine's facts. The page gets the same catalogue as data, and fills it in alike.

| In a sentence | Becomes |
|---|---|
| `{cards}`, `{places}`, `{others}` | That set of the fact: "8♣, 8♠ and 9♦" |
| `{cards:or}` | "8♣ or 8♠" |
| `{cards:needs}` | Where the first of them can land: "a red 9" |
| `{number}` | The fact's number |
| `{cards:is/are}`, `{number:card/cards}` | The first form for one, and the second for more |
"""

import re
from collections.abc import Iterable

from yukon.engine import Fact
from yukon.engine.facts import Claim
from yukon.rules.cards import listed, pretty
from yukon.rules.games import Game

SENTENCES = {
    # These are clauses, which follow the name of a move.
    Claim.WINS: "wins the game",
    Claim.TURNS: "turns a card in column {number}",
    Claim.FREES_RESERVE: "frees the reserve's {others}",
    Claim.EMPTIES_RESERVE: "empties the reserve",
    Claim.FREES_WASTE: "frees the waste's {others}",
    Claim.EMPTIES_WASTE: "empties the waste",
    Claim.FREES_CELL: "frees a cell",
    Claim.DEALS: "brings new cards into play",
    Claim.TURNS_STOCK: "turns the next card of the stock",
    Claim.SUIT_UP: "sends a whole suit up",
    Claim.UP: "sends the {cards} up",
    Claim.DOWN: "brings the {cards} back into play",
    Claim.UNCOVERS: "uncovers the {places}",
    Claim.EMPTIES: "empties column {number}",
    Claim.UP_TO_FOLLOW: "sends the {cards} up, so the {others} can follow",
    Claim.DOWN_TO_HOLD: "brings the {cards} down, so the {others} can land on it",
    Claim.DOWN_TO_RELEASE: "brings the {cards} down, so the {others} can come down too",
    Claim.EMPTIES_TO_FILL: "empties column {number}, so the {others} can move in",
    Claim.CLEARS_TO_LAND: "clears the {places}, so the {others} can land",
    Claim.CLEARS_FOR_RESERVE: "clears the {places}, so the reserve's {others} can land",
    Claim.UNCOVERS_TO_RISE: "uncovers the {places}, so it can go up",
    Claim.EXTRACTS_TO_LAND: "takes the {places} out of column {number}, so the {others} can land on it",
    # What a move makes impossible.
    # Named mistakes.
    Claim.TAKES_FROM_RESERVE: "The {cards} takes the {places}, which the {others} in the reserve needs too.",
    Claim.TAKES_FROM_WASTE: "The {cards} takes the {places}, which the {others} in the waste needs too.",
    Claim.TAKES_FROM_TURNER: (
        "The {cards} takes the {places}, "
        "which the {others} needs to get off {number} face-down {number:card/cards}."
    ),
    Claim.TAKES_FROM_RIVAL: "The {cards} takes the {places}, which the {others} needs too.",
    Claim.TAKES_IDLY: "The {cards} turns no card, and takes the {places}, which the {others} needs too.",
    Claim.TAKES_LAST_SPACE: "The {cards} takes the last empty column.",
    Claim.TAKES_LAST_CELL: "The {cards} takes the last free cell.",
    Claim.RISES_WHILE_NEEDED: "The {cards} goes up while the {others} still needs it to land on.",
    Claim.LANDS_UPSIDE_DOWN: (
        "The move turns no card, and puts the {cards} above the {others}, which comes before it in the suit."
    ),
    Claim.DEAL_COVERS_WASTE: "The new card covers the waste's {others}, which had somewhere to go.",
    Claim.DEAL_COVERS_PLACE: "The deal covers the {places}, which was open to the {others}.",
    Claim.DEAL_FILLS_SPACE: "The deal fills an empty column, which was open to the {others}.",
    Claim.KING_IN_RESERVE: "The {others} in the reserve needs one too.",
    Claim.KING_IN_WASTE: "The {others} in the waste needs one too.",
    Claim.KING_ON_FACE_DOWN: "The {others} needs one to get off {number} face-down {number:card/cards}.",
    Claim.KING_WAITS: "The {others} is waiting for one too.",
    Claim.RELIES_ON_BENEATH: (
        "The {others} has to rely on the {places:or}, which {places:lies/lie} beneath it."
    ),
    Claim.RELIES_ON_RESERVE: (
        "The {others} has to rely on the {places:or}, which {places:is/are} in the reserve."
    ),
    Claim.RELIES_ON_WASTE: "The {others} has to rely on the {places:or}, which {places:is/are} in the waste.",
    Claim.RELIES_ON_RISEN: "The {others} has to rely on the {places:or}, which {places:has/have} gone up.",
    Claim.RELIES_ON_UNSEEN: "The {others} has to rely on the {places:or}, which could not be seen.",
    Claim.RELIES_ON_COVERED: "The {others} has to rely on the {places:or}, which {places:is/are} covered.",
    Claim.SEES_NO_PLACE: "The {others} had no other open place in sight.",
}

_BLANK = re.compile(r"\{(\w+)(?::([^}]+))?\}")


def in_words(game: Game, fact: Fact) -> str:
    def filled(blank: re.Match[str]) -> str:
        value, form = getattr(fact, blank[1]), blank[2] or "and"
        if "/" in form:
            return form.split("/")[(value if isinstance(value, int) else len(value)) != 1]
        if isinstance(value, int):
            return str(value)
        return game.needs(value[0]) if form == "needs" else listed(map(pretty, value), form)

    return _BLANK.sub(filled, SENTENCES[fact.claim])


def account_in_words(game: Game, facts: Iterable[Fact]) -> str | None:
    """For facts that are whole sentences. None if there are none."""
    return " ".join(in_words(game, fact) for fact in facts) or None


def reasons_in_words(game: Game, facts: Iterable[Fact]) -> tuple[str, ...]:
    """The clauses about each move of a line."""
    clauses: dict[int, list[str]] = {}
    for fact in facts:
        clauses.setdefault(fact.step, []).append(in_words(game, fact))
    return tuple(map("; ".join, clauses.values()))
