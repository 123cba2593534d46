"""The odds of winning without peeking, as a small network learned them: see `tools.training`.

Each card sums the weights of its features and the table's, and keeps what is above zero. All the cards
share those weights. Their total goes through one more layer.
"""

from kernels.model.host import question
from kernels.model.odds import CERTAIN
from kernels.model.state import State
from kernels.network.sight import look
from kernels.toolchain.compiled import routine
from kernels.toolchain.lanes import dot, row
from yukon.engine.interface import FEATURES, LANES, ODDS_ONE

WEIGHT_ONE = 64
"""What a weight of 1 is stored as."""
POOLING = 8
"""The cards' total is divided by this."""

_BIASES = FEATURES + LANES
_OUTPUTS = _BIASES + 1


@routine
def judge(state: State) -> int:
    """The log of the odds, in `ODDS_ONE`s. If a card has just been uncovered, it is not yet seen."""
    total, weights, odds = look(state, False), question.weights, 0
    for unit in range(LANES):
        middle = dot(total, row(weights, FEATURES + unit)) + weights[_BIASES, unit] * WEIGHT_ONE * POOLING
        odds += max(middle, 0) * weights[_OUTPUTS, unit]
    return max(1 - CERTAIN, min(odds // (WEIGHT_ONE**3 * POOLING // ODDS_ONE), CERTAIN - 1))
