"""A game in words, for the commands."""

from yukon.rules.games import Game


def heading(game: Game, foundation_return: bool = True) -> str:
    """Stands over a verdict, as a name alone does not tell which rules were played."""
    house_rules = ", ".join(f"{option}={value}" for option, value in game.house_rules.items())
    returns = "" if foundation_return else "no foundation returns"
    return f"{game.name} ({'; '.join(filter(None, [game.rule.lower(), house_rules, returns]))})"


def in_percent(chance: float) -> str:
    """An estimate is never given as certain."""
    return "<1%" if chance < 0.01 else ">99%" if chance > 0.99 else f"{chance:.0%}"
