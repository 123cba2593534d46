"""The odds of winning without peeking, as a small network learned them: see `tools.training`.

Each card sums the weights of its features and the table's, and keeps what is above zero. All the cards
share those weights. Their total goes through one more layer.
"""

from kernels.model.basis import State
from kernels.model.host import question
from kernels.network.sight import look, sight
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.lanes import Lanes, clipped, dot, plus, row, zeros
from yukon.engine.interface import FEATURES, LANES
from yukon.engine.records import Array

WEIGHT_ONE = 64
"""What a weight of 1 is stored as."""
ODDS_ONE = 256
"""What a log-odds of 1 is stored as."""
CERTAIN = 16 * ODDS_ONE
"""The log-odds of a won game. The network's lie within this."""
POOLING = 8
"""The cards' total is divided by this."""

_BIASES = FEATURES + LANES
_OUTPUTS = _BIASES + 1


@routine
def judge(state: State) -> int:
    """The log of the odds, in `ODDS_ONE`s. If a card has just been uncovered, it is not yet seen."""
    look(state)
    weights = question.weights
    whole_basis, total = _sum_of(weights, 0, zeros()), zeros()
    for index in range(1, sight.list_count):
        total = plus(total, clipped(_sum_of(weights, index, whole_basis)))
    odds = 0
    for unit in range(LANES):
        middle = dot(total, row(weights, FEATURES + unit)) + weights[_BIASES, unit] * WEIGHT_ONE * POOLING
        odds += max(middle, 0) * weights[_OUTPUTS, unit]
    return max(1 - CERTAIN, min(odds // (WEIGHT_ONE**3 * POOLING // ODDS_ONE), CERTAIN - 1))


@kernel
def _sum_of(weights: Array, index: int, start: Lanes) -> Lanes:
    for place in range(sight.lengths[index]):
        start = plus(start, row(weights, sight.features[index, place]))
    return start
