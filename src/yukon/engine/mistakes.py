"""The named mistakes among a position's moves, whatever they cost."""

from yukon.engine import interface
from yukon.engine.packing import Fact, asking, move_of, read_facts
from yukon.rules.games import Game
from yukon.rules.moves import Move
from yukon.rules.piles import Piles


def patterns(game: Game, piles: Piles) -> dict[Move, str]:
    """The id for each legal move that has one."""
    with asking(game, piles) as engine:
        return {
            move_of(each.card, each.to): interface.PATTERNS[each.pattern]
            for each in engine.answer.ranking.choices[: engine.call("name_patterns")]
            if each.pattern != interface.NONE
        }


def pattern_facts(game: Game, piles: Piles, move: Move) -> tuple[Fact, ...]:
    """What can be seen to be wrong with a move; nothing if it has no pattern."""
    with asking(game, piles) as engine:
        choices = engine.answer.ranking.choices[: engine.call("name_patterns")]
        step = [move_of(each.card, each.to) for each in choices].index(move)
        return tuple(fact for fact in read_facts(engine.answer) if fact.step == step)
