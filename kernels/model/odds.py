"""Chances and their log-odds, in integers."""

import math

import numpy as np

from kernels.toolchain.compiled import kernel
from yukon.engine.interface import ODDS_ONE, SURE

CERTAIN = 16 * ODDS_ONE
"""The log-odds of a won game."""
MOST_COUNTED = 127
_ODDS_A_STEP = 8
_CHANCES = np.array(
    [
        math.ceil(SURE / (1 + math.exp(-odds / ODDS_ONE)))
        for odds in range(-CERTAIN // 2, CERTAIN // 2, _ODDS_A_STEP)
    ],
    np.int16,
)
_LOGS = np.array([round(ODDS_ONE * math.log(count + 0.5)) for count in range(MOST_COUNTED + 1)], np.int16)


@kernel
def chance_of(odds: int) -> int:
    """Above 0, and below `SURE`."""
    return int(_CHANCES[max(0, min((odds + CERTAIN // 2) // _ODDS_A_STEP, len(_CHANCES) - 1))])


@kernel
def odds_of(chance: int) -> int:
    step = 0
    while step < len(_CHANCES) - 1 and _CHANCES[step] < chance:
        step += 1
    return step * _ODDS_A_STEP - CERTAIN // 2


@kernel
def log_of(count: int) -> int:
    """Of a half more, so that 0 has one."""
    return int(_LOGS[count])
