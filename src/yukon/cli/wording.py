"""A game in words, for the commands."""

from yukon.rules.games import Game


def heading(game: Game, foundation_return: bool = True) -> str:
    """Stands over a verdict, as a name alone does not tell which rules were played."""
    house_rules = ", ".join(f"{option}={value}" for option, value in game.house_rules.items())
    returns = "" if foundation_return else "no foundation returns"
    return f"{game.name} ({'; '.join(filter(None, [game.rule.lower(), house_rules, returns]))})"
