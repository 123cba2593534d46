"""The odds of winning without peeking, as a small network learned them: see `tools.training`.

Each card sums the weights of its features and the table's, and keeps what is above zero. All the cards
share those weights. Their total goes through one more layer.
"""

from kernels.model.host import question
from kernels.model.odds import CERTAIN
from kernels.model.state import State
from kernels.network.sight import look, sight
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.lanes import Lanes, clipped, dot, plus, row, zeros
from yukon.engine.interface import FEATURES, ODDS_ONE, UNITS

WEIGHT_ONE = 64
"""What a weight of 1 is stored as."""
POOLING = 8
"""The cards' total is divided by this."""

_BIASES = FEATURES + UNITS
_OUTPUTS = _BIASES + 1


@routine
def judge(state: State) -> int:
    """The log of the odds, in `ODDS_ONE`s. If a card has just been uncovered, it is not yet seen."""
    look(state)
    total, weights, odds = _pooled(), question.weights, 0
    for unit in range(UNITS):
        middle = dot(total, row(weights, FEATURES + unit)) + weights[_BIASES, unit] * WEIGHT_ONE * POOLING
        odds += max(middle, 0) * weights[_OUTPUTS, unit]
    return max(1 - CERTAIN, min(odds // (WEIGHT_ONE**3 * POOLING // ODDS_ONE), CERTAIN - 1))


@kernel
def _pooled() -> Lanes:
    table, total = _summed(zeros(), 0, sight.ends[0]), zeros()
    for index in range(1, sight.list_count):
        total = plus(total, clipped(_summed(table, sight.ends[index - 1], sight.ends[index])))
    return total


@kernel
def _summed(sums: Lanes, first: int, end: int) -> Lanes:
    while first < end:
        sums, first = plus(sums, row(question.weights, sight.features[first])), first + 1
    return sums
