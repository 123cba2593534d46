"""What the pages say of a game in a few words. All of it follows from the options."""

from collections.abc import Iterable
from itertools import groupby

from yukon.rules.cards import RANK, SUIT, Card, counted, listed, rank_word
from yukon.rules.games import Game

_SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")
_USUAL_COLUMNS = 7
_MOST_RUNS_TO_NAME = 2


def card_in_words(card: Card) -> str:
    return f"the {rank_word(RANK[card])} of {_SUIT_NAMES[SUIT[card]]}"


def face_down_in(game: Game) -> int:
    """In the columns of a new deal."""
    return sum(down for down, _ in game.shape)


def summary_of(game: Game) -> str:
    """Enough to tell a game from its sisters."""
    hidden = [down for down, _ in game.shape]
    traits = {
        counted(game.cells, "cell"): game.cells,
        f"reserve of {game.reserve}": game.reserve,
        "stock and waste" if game.has_waste else f"stock of {game.stock_size}": game.stock_size,
        "any card in a space": game.empty == "any",
        "no cards back down": game.goal == "cards" and not game.has_returns,
        f"{len(hidden)} columns": len(hidden) != _USUAL_COLUMNS,
        _hidden_in_words(hidden): hidden != list(range(len(hidden))),
    }
    return ", ".join([game.rule, *(words for words, is_true in traits.items() if is_true)])


def grouped(games: Iterable[Game]) -> dict[str, list[Game]]:
    """Under the headings that the table's list of games has."""
    groups: dict[str, list[Game]] = {}
    for game in games:
        groups.setdefault(_group_of(game), []).append(game)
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


def _hidden_in_words(hidden: list[int]) -> str:
    if not any(hidden):
        return "columns all face up"
    return f"{hidden[0]} face down in each column" if len(set(hidden)) == 1 else f"{sum(hidden)} face down"


def _group_of(game: Game) -> str:
    if game.goal == "suits":
        return "Whole suits go up at once"
    if game.stock_size:
        return "With a stock"
    if game.cells:
        return "With free cells"
    return "Building in suit" if game.build == "suit" else "Building across suits"
