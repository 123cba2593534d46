"""The network of `kernels.network.judgement` in floating point, and how it learns from samples.

Only `training` uses this, so it is compiled as Numba usually does it.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from kernels.model.odds import CERTAIN
from kernels.network.judgement import POOLING, WEIGHT_ONE
from yukon.engine.interface import FEATURES, LANES, ODDS_ONE, WEIGHT_ROWS
from yukon.engine.records import Array

Function = TypeVar("Function", bound=Callable[..., Any])

BATCH = 256
_BIASES = FEATURES + LANES
_OUTPUTS = _BIASES + 1
_LARGEST = 127 / WEIGHT_ONE
_AVERAGING = 0.02
_HINDSIGHT = 0.5
"""The lambda of temporal differences: how far a position is judged by what came after the next turn."""


def _compiled(function: Function) -> Function:
    return cast(Function, numba.njit(fastmath=True, error_model="numpy")(function))


class Learner:
    """Adam, with a running average of the weights, which plays better than the latest."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights.astype(np.float32)
        self.average = self.weights.copy()
        self._moments = np.zeros((2, WEIGHT_ROWS, LANES), np.float32)
        self._moments[1], self._lessons = 1e-4, 0

    @classmethod
    def untaught(cls, random: np.random.Generator) -> "Learner":
        weights = random.normal(0, 0.03, (WEIGHT_ROWS, LANES))
        weights[FEATURES:] *= 5
        return cls(weights)

    def study(self, sights: Array, chances: Array, picks: Array, rate: float) -> None:
        _study(self.weights, self._moments, sights, chances, picks, rate)
        self._lessons += 1
        self.average += max(_AVERAGING, 2 / (self._lessons + 1)) * (self.weights - self.average)

    def stored(self) -> Array:
        """Features that never came up are zeros, which take no room when compressed."""
        is_used = self._moments[1].max(axis=1, keepdims=True) > 1e-20
        return (np.rint(self.average * WEIGHT_ONE) * is_used).astype(np.int8)


@_compiled
def chances_of(samples: Array) -> Array:
    """What each sample of some whole games should have been judged, as a chance to win."""
    chances = np.empty(len(samples), np.float32)
    for index in range(len(samples) - 1, -1, -1):
        odds = samples[index].odds
        chance = 1 / (1 + np.exp(-odds / ODDS_ONE))
        if abs(odds) < CERTAIN:
            is_same_step = samples[index + 1].step == samples[index].step
            chance = (
                chances[index + 1] if is_same_step else chance + _HINDSIGHT * (chances[index + 1] - chance)
            )
        chances[index] = chance
    return chances


@_compiled
def _study(weights: Array, moments: Array, sights: Array, chances: Array, picks: Array, rate: float) -> None:
    slopes, sums = np.zeros_like(weights), np.empty((53, LANES), np.float32)
    notes = np.empty((3, LANES), np.float32)
    for first in range(0, len(picks), BATCH):
        for pick in picks[first : first + BATCH]:
            error = _judge(weights, sights[pick], sums, notes) - chances[pick]
            _add_slopes(weights, slopes, sights[pick], sums, notes, np.float32(error / BATCH))
        for row in range(WEIGHT_ROWS):
            for lane in range(weights.shape[1]):
                slope, slopes[row, lane] = slopes[row, lane], 0
                # The small terms keep an unused weight's moments from numbers so tiny that they are slow.
                mean = np.float32(0.9) * moments[0, row, lane] + np.float32(0.1) * slope + np.float32(1e-25)
                square = np.float32(0.995) * moments[1, row, lane] + np.float32(0.005) * slope * slope
                moments[0, row, lane], moments[1, row, lane] = mean, square + np.float32(1e-30)
                weight = weights[row, lane] - np.float32(rate) * mean / (np.sqrt(square) + np.float32(1e-5))
                weights[row, lane] = min(max(weight, np.float32(-_LARGEST)), np.float32(_LARGEST))


@_compiled
def _judge(weights: Array, sight: Array, sums: Array, notes: Array) -> float:
    """The chance to win. `sums` keeps each card's sum, and `notes` the two layers after it."""
    notes[0] = 0
    for index in range(sight.list_count):
        for lane in range(weights.shape[1]):
            sums[index, lane] = sums[0, lane] if index else np.float32(0)
        for place in range(sight.lengths[index]):
            feature = np.uint32(sight.features[index, place])
            for lane in range(weights.shape[1]):
                sums[index, lane] += weights[feature, lane]
        for lane in range(weights.shape[1] if index else 0):
            notes[0, lane] += max(sums[index, lane], np.float32(0)) * np.float32(1 / POOLING)
    odds = 0.0
    for unit in range(LANES):
        middle = weights[_BIASES, unit]
        for lane in range(weights.shape[1]):
            middle += weights[FEATURES + unit, lane] * notes[0, lane]
        notes[1, unit] = max(middle, 0)
        odds += notes[1, unit] * weights[_OUTPUTS, unit]
    return float(1 / (1 + np.exp(-odds)))


@_compiled
def _add_slopes(weights: Array, slopes: Array, sight: Array, sums: Array, notes: Array, error: Array) -> None:
    notes[2] = 0
    for unit in range(LANES):
        if notes[1, unit] > 0:
            blame = error * weights[_OUTPUTS, unit]
            slopes[_OUTPUTS, unit] += error * notes[1, unit]
            slopes[_BIASES, unit] += blame
            for lane in range(weights.shape[1]):
                slopes[FEATURES + unit, lane] += blame * notes[0, lane]
                notes[2, lane] += blame * weights[FEATURES + unit, lane] * np.float32(1 / POOLING)
    sums[0] = 0
    for index in range(sight.list_count - 1, -1, -1):
        for lane in range(weights.shape[1] if index else 0):
            sums[index, lane] = notes[2, lane] if sums[index, lane] > 0 else np.float32(0)
            sums[0, lane] += sums[index, lane]
        for place in range(sight.lengths[index]):
            feature = np.uint32(sight.features[index, place])
            for lane in range(weights.shape[1]):
                slopes[feature, lane] += sums[index, lane]
