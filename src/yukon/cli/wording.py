"""A game in words, for the commands."""

from yukon.rules.cards import counted
from yukon.rules.games import Game

_USUAL_COLUMNS = 7


def heading(game: Game, foundation_return: bool = True) -> str:
    """Stands over a verdict, as a name alone does not tell which rules were played."""
    house_rules = ", ".join(f"{option}={value}" for option, value in game.house_rules.items())
    returns = "" if foundation_return else "no foundation returns"
    return f"{game.name} ({'; '.join(filter(None, [game.rule.lower(), house_rules, returns]))})"


def traits(game: Game) -> list[str]:
    """Where a named game departs from plain Yukon, apart from its building rule."""
    hidden = [down for down, _ in game.shape]
    phrases = {
        counted(game.cells, "cell"): game.cells,
        f"a reserve of {game.reserve}": game.reserve,
        "whole suits go up": game.goal == "suits",
        f"a stock of {game.stock_size}{' with a waste' if game.has_waste else ''}": game.stock_size,
        "any card in a space": game.empty == "any",
        "no cards back down": game.returns == "no",
        counted(len(hidden), "column"): len(hidden) != _USUAL_COLUMNS,
        _face_down(hidden): hidden != [*range(len(hidden))],
    }
    return [phrase for phrase, applies in phrases.items() if applies]


def _face_down(hidden: list[int]) -> str:
    if len(set(hidden)) > 1:
        return f"{sum(hidden)} face down"
    return f"{hidden[0]} face down in each column" if hidden[0] else "columns all face up"
