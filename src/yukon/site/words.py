"""What the pages say of a game in a few words. All of it follows from the options."""

from collections.abc import Iterable
from itertools import groupby

from yukon.rules.cards import RANK, SUIT, Card, listed, rank_word
from yukon.rules.games import Game
from yukon.rules.traits import group_of, traits_of

_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_MOST_RUNS_TO_NAME = 2


def card_in_words(card: Card) -> str:
    return f"the {rank_word(RANK[card])} of {_SUIT_NAMES[SUIT[card]]}"


def face_down_in(game: Game) -> int:
    """In the columns of a new deal."""
    return sum(down for down, _ in game.shape)


def summary_of(game: Game) -> str:
    """Enough to tell a game from its sisters."""
    return ", ".join([game.rule, *traits_of(game)])


def grouped(games: Iterable[Game]) -> dict[str, list[Game]]:
    """Under the headings that the table's list of games has."""
    groups: dict[str, list[Game]] = {}
    for game in games:
        groups.setdefault(group_of(game), []).append(game)
    return groups


def shares_in_words(counts: Iterable[int]) -> str:
    """How many cards go to each column: "3 to each of columns 1 to 4"."""
    counts = list(counts)
    runs = [
        (count, [number for number, _ in run])
        for count, run in groupby(enumerate(counts, 1), key=lambda column: column[1])
        if count
    ]
    if len(set(counts)) == 1:
        return f"{counts[0]} to each column"
    if len(runs) > _MOST_RUNS_TO_NAME:
        return f"{listed(map(str, counts), 'and')} to the columns, from the left"
    return ", and ".join(
        f"{count} to each of columns {run[0]} to {run[-1]}" if run[1:] else f"{count} to column {run[0]}"
        for count, run in runs
    )
