"""The plans that have been proposed, and their race over the guesses that can be won.

The solver sees which plans keep a guess winnable, but credits the player with foresight. The network knows
what blind play is worth. A plan's worth is the product of the two.
"""

import math
from ctypes import c_int64
from typing import Annotated

import numpy as np

from kernels.model.basis import basis
from kernels.model.bits import has, lowest
from kernels.model.host import question
from kernels.model.lines import copy_line, play_line
from kernels.model.piles import Piles, here
from kernels.model.setup import fit_blind
from kernels.model.state import KeptState, State, keep_state, load_state
from kernels.network.foresight import chance_after_plan
from kernels.network.lookahead import MOST_TURNS
from kernels.search.best_first import search
from kernels.search.deciding import decide_after
from kernels.search.frontier import frontier
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch, scratch_array
from yukon.engine.interface import EXHAUSTED, FOUND, STOCK_PILE, UNDECIDED, Line
from yukon.engine.records import Array, Flag, Int

MOST_GUESSES = 40
MOST_PLANS = MOST_GUESSES + MOST_TURNS
_TRIAL_POSITIONS = 200
_STOCK_CARD_POSITIONS = 6
_EASY_POSITIONS = 40
_PROOF_POSITIONS, _PROOF_GUESSES = 5000, 4
_WIN = 1000
_FAIR_WIN = 800
_UNDECIDED = 400
_MOST_LAG = 3 * _WIN
"""A plan that falls this far behind the leader is dropped."""
_EFFORT_COST = 0.3 * _WIN
"""A win that took the whole trial to find counts this much less: it leans on foresight."""

_EFFORTS = [math.log1p(spent / _EASY_POSITIONS) for spent in range(_TRIAL_POSITIONS + 1)]
_WORTH_BY_POSITIONS = np.array(
    [round(_WIN - _EFFORT_COST * each / _EFFORTS[-1]) for each in _EFFORTS], np.int16
)
_HARD_WIN = round(_WIN - _EFFORT_COST)


class Plan:
    """A way to turn the next card."""

    end: KeptState
    votes: Int
    score: Int
    chance: Int
    """Of winning from there without peeking, as the network sees it."""
    is_proven: Flag
    """Whether some guess is known to be won after it."""
    line: Line


class Race:
    guesses: Annotated[Array, Piles, MOST_GUESSES]
    guess_count: Int
    plans: Annotated[Array, Plan, MOST_PLANS]
    plan_count: Int
    depth: Int
    """If not 0, the guesses are hard, and the solver gets so many positions for each trial."""


race = scratch(Race)
_runners = scratch_array(c_int64, MOST_PLANS)
"""The indices of the plans still in the race."""


@routine
def propose(start: State, line: Line, votes: int, is_proven: bool) -> None:
    """Plans that end in the same position are one plan."""
    basis.hides_deals = True
    end, index = play_line(start, line), 0
    basis.hides_deals = False
    while index < race.plan_count and load_state(race.plans[index].end) != end:
        index += 1
    plan = race.plans[index]
    if index == race.plan_count:
        keep_state(plan.end, end)
        plan.votes, plan.is_proven, race.plan_count = 0, False, index + 1
        copy_line(line, plan.line, 0)
    plan.votes, plan.is_proven = plan.votes + votes, plan.is_proven or is_proven


@kernel
def winner(candidates: int, patience: int) -> Line:
    """The best plan. If any guess is won, so is one after this plan: the network's word is never enough."""
    best: Plan = race.plans[_run(_line_up(candidates, False), patience)]
    for index in range(0 if best.is_proven else race.guess_count):
        if _trial(index, best, max(race.depth, _PROOF_POSITIONS * (index < _PROOF_GUESSES))) > _UNDECIDED:
            break
    if race.guess_count and not best.is_proven:
        best = race.plans[_run(_line_up(candidates, True), patience)]
    return best.line


@routine
def _line_up(most: int, needs_proof: bool) -> int:
    """Enters the commonest plans in the race, and returns how many. The shorter leads, and wins a tie."""
    plans, waiting, entered = race.plans, 0, 0
    for index in range(race.plan_count):
        waiting |= int(plans[index].is_proven or not needs_proof) << index
    while waiting and entered < most:
        commonest, place = lowest(waiting), entered
        for index in range(race.plan_count):
            if has(waiting, index) and plans[index].votes > plans[commonest].votes:
                commonest = index
        while place and plans[commonest].line.length < plans[_runners[place - 1]].line.length:
            _runners[place] = _runners[place - 1]
            place -= 1
        _runners[place], waiting, entered = commonest, waiting & ~(1 << commonest), entered + 1
    return entered


@routine
def _run(running: int, patience: int) -> int:
    """Tries the plans on one won guess after another, and returns the best."""
    plans, left = race.plans, race.guess_count
    for place in range(running):
        plan = plans[_runners[place]]
        plan.score, plan.chance = (
            0,
            chance_after_plan(plan.line, patience) if running > 1 and question.is_trained else 1,
        )
    while True:
        leader: int = _runners[0]
        for place in range(running):
            if _worth(plans[_runners[place]], left, 0) > _worth(plans[leader], left, 0):
                leader = _runners[place]
        kept, lead = 0, _worth(plans[leader], left, 0)
        for place in range(running):
            _runners[kept] = _runners[place]
            kept += _worth(plans[_runners[place]], left, min(left * _WIN, _MOST_LAG)) >= lead
        if kept == 1 or not left:
            return leader
        running, left = kept, left - 1
        for place in range(running):
            plan = plans[_runners[place]]
            plan.score += _trial(left, plan, race.depth)


@kernel
def _worth(plan: Plan, left: int, grace: int) -> int:
    """The guesses that are left count as fair wins, so that the first few do not decide too much."""
    return (plan.score + (left + 1) * _FAIR_WIN + grace) * plan.chance


@routine
def _trial(guess: int, plan: Plan, depth: int) -> int:
    """0 if the guess is lost after the plan, and up to `_WIN` for a win that is found at once."""
    ending = search(play_line(fit_blind(race.guesses[guess]), plan.line), stretched(_TRIAL_POSITIONS), False)
    spent = frontier.positions * _TRIAL_POSITIONS // stretched(_TRIAL_POSITIONS)
    worth: int = _WORTH_BY_POSITIONS[spent] if ending == FOUND else 0
    if ending == UNDECIDED and depth:
        ending, worth = decide_after(race.guesses[guess], plan.line, depth), _HARD_WIN
    plan.is_proven |= ending == FOUND
    return worth if ending == FOUND else 0 if ending == EXHAUSTED else _UNDECIDED


@kernel
def is_quickly_won(state: State) -> bool:
    return search(state, stretched(_TRIAL_POSITIONS), False) == FOUND


@kernel
def stretched(positions: int) -> int:
    """A stock makes every win longer. And the time that the network would take can go to the solver."""
    stock: int = here.heights[STOCK_PILE]
    return (positions if question.is_trained else 2 * positions) + _STOCK_CARD_POSITIONS * stock
