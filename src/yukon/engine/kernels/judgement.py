"""The odds of winning without peeking, as a small network learned them: see `engine.training`.

Each card sums the weights of its features and the table's, and keeps what is above zero. All the cards
share those weights. Their total goes through one more layer.
"""

from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.lanes import Lanes, clipped, dot, plus, row, zeros
from yukon.engine.kernels.sight import look
from yukon.engine.records import (
    CERTAIN,
    FEATURES,
    LANES,
    ODDS_ONE,
    POOLING,
    WEIGHT_ONE,
    Array,
    Basis,
    Sight,
    State,
    Work,
)

_BIASES = FEATURES + LANES
_OUTPUTS = _BIASES + 1


@routine
def judge(work: Work, basis: Basis, state: State) -> int:
    """The log of the odds, in `ODDS_ONE`s. If a card has just been uncovered, it is not yet seen."""
    look(work, basis, state)
    sight, weights = work.sight, work.question.weights
    whole_basis, total = _sum_of(weights, sight, 0, zeros()), zeros()
    for index in range(1, sight.list_count):
        total = plus(total, clipped(_sum_of(weights, sight, index, whole_basis)))
    odds = 0
    for unit in range(LANES):
        middle = dot(total, row(weights, FEATURES + unit)) + weights[_BIASES, unit] * WEIGHT_ONE * POOLING
        odds += max(middle, 0) * weights[_OUTPUTS, unit]
    return max(1 - CERTAIN, min(odds // (WEIGHT_ONE**3 * POOLING // ODDS_ONE), CERTAIN - 1))


@kernel
def _sum_of(weights: Array, sight: Sight, index: int, start: Lanes) -> Lanes:
    for place in range(sight.lengths[index]):
        start = plus(start, row(weights, sight.features[index, place]))
    return start
