"""A cheap player that never peeks, for grading deals.

It takes reserve cards and turns face-down ones as soon as it sees a way to, with no thought for what
comes after. Each game it values the cards a little differently, so it plays a deal in many ways.
"""

import random

from yukon.core.position import Position
from yukon.solver.budget import Budget
from yukon.solver.engine import Engine, Outcome
from yukon.solver.kernels.lines import play_line
from yukon.solver.kernels.records import State, Table
from yukon.solver.kernels.setup import set_up
from yukon.solver.packing import new_table, pack

_TURN_POSITIONS = 200
_ENDGAME_POSITIONS = 1000
_WHIM = 12


def casual_wins(position: Position, games: int, seed: int) -> int:
    """How many of so many games the player wins."""
    engine, twister = Engine(Budget()), random.Random(seed)
    table = new_table(position.game)
    start = set_up(table, *pack(position.piles))
    wins, costs = 0, table["cost"][:, 0].tolist()
    for _ in range(games):
        table["cost"][:, 0] = [cost + int(twister.random() * _WHIM) for cost in costs]
        wins += _wins(engine, table, start)
    return wins


def _wins(engine: Engine, table: Table, state: State) -> bool:
    turners = int(table["turners"])
    while turners & ~(state[0] | state[1] | state[2]):
        if engine.search(table, state, _TURN_POSITIONS, stop_at_turn=True) is not Outcome.FOUND:
            return False
        state = play_line(table, state, engine.line())
    return engine.search(table, state, _ENDGAME_POSITIONS) is Outcome.FOUND
