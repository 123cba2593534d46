"""Chooses a plan without peeking.

A plan runs to the next card turned, so it uses visible cards only and can be played on any guess at the
others. The network and the solver both propose plans, and both judge them. The solver sees which plans
keep a guess winnable, but credits the player with foresight. The network knows what blind play is worth.
"""

import math

import numpy as np

from yukon.engine.kernels.bits import has
from yukon.engine.kernels.compiled import copy_record, kernel, routine
from yukon.engine.kernels.foresight import chance_after
from yukon.engine.kernels.guessing import guess, hash_of_visible
from yukon.engine.kernels.lines import copy_line, play_line, postpone, shorten
from yukon.engine.kernels.lookahead import find_turns, trace_turn
from yukon.engine.kernels.piles import give_line
from yukon.engine.kernels.searching import search
from yukon.engine.records import (
    FOUND,
    RESERVE_PILE,
    UNDECIDED,
    WON_GUESSES,
    Basis,
    Line,
    Plan,
    Planner,
    State,
    Work,
)

_PATIENCE = 100
_NETWORKS_PLANS = 3
_EFFORT = (120, 24, 6, 16)
"""The most guesses, won guesses and plans in the race, and the patience in looking beyond a plan."""
_EFFORT_WITH_RESERVE = (160, WON_GUESSES, 8, 40)
"""A reserve makes plans longer, and more of them worth a look."""
_GUESS_POSITIONS = 250
"""A guess that takes longer to win would hardly be won without peeking."""
_HARD_GUESSES, _HARD_POSITIONS = 4, 5000
"""For when no easy guess is won."""
_TRIAL_POSITIONS = 200
_TURN_POSITIONS = 20_000
_EASY_POSITIONS = 40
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


@kernel
def give_best_plan(work: Work) -> bool:
    """Answers with a way to turn a card, if one is found. False if no guess could be won."""
    planner = work.planner
    planner.guess_count = planner.plan_count = 0
    guesses, wins, candidates, patience = (
        _EFFORT_WITH_RESERVE if work.piles.heights[RESERVE_PILE] else _EFFORT
    )
    work.search.random = hash_of_visible(work.piles, 0)
    _add_networks_plans(work)
    undecided = 0
    for _ in range(guesses):
        start = guess(work)
        ending = search(work, work.basis, start, _GUESS_POSITIONS, False)
        undecided += ending == UNDECIDED
        if ending == FOUND:
            _vote(planner, work.basis, start, _opening(work, start), 1)
            copy_record(work.basis, planner.guesses[planner.guess_count])
            planner.guess_count += 1
            if planner.guess_count == wins:
                break
    for _ in range(0 if planner.guess_count else min(undecided, _HARD_GUESSES)):
        start = guess(work)
        if search(work, work.basis, start, _HARD_POSITIONS, False) == FOUND:
            give_line(work, _opening(work, start))
            return True
    if planner.plan_count:
        give_line(work, planner.plans[_race(work, _line_up(planner, candidates), patience)].line)
    else:
        start = guess(work)
        if search(work, work.basis, start, _TURN_POSITIONS, True) == FOUND:
            shorten(work, work.basis, start, work.found, True)
            give_line(work, work.found)
    return planner.guess_count > 0


@kernel
def _add_networks_plans(work: Work) -> None:
    planner, start = work.planner, guess(work)
    find_turns(work, work.basis, start, _PATIENCE)
    for turn in range(work.turns.count):
        if planner.plan_count < _NETWORKS_PLANS:
            line = planner.plans[planner.plan_count].line
            trace_turn(work, turn, line)
            postpone(work, work.basis, start, line)
            _vote(planner, work.basis, start, line, WON_GUESSES)


@kernel
def _opening(work: Work, start: State) -> Line:
    """The part of the win just found that turns the first card. It is written as the next plan.

    Moves that the turn does not need are left for later, when more is known, if the win survives.
    """
    basis, win = work.basis, work.planner.win
    opening: Line = work.planner.plans[work.planner.plan_count].line
    copy_line(work.found, win, 0)
    _copy_until_turn(basis, win, opening)
    whole = opening.length
    shorten(work, basis, start, opening, True)
    if opening.length < whole and _trial(work, basis, play_line(basis, start, opening)) <= _UNDECIDED:
        shorten(work, basis, start, win, False)
        _copy_until_turn(basis, win, opening)
    postpone(work, basis, start, opening)
    return opening


@kernel
def _copy_until_turn(basis: Basis, win: Line, opening: Line) -> None:
    copy_line(win, opening, 0)
    opening.length = 1
    while not has(basis.turners, int(win.moves[opening.length - 1, 0])):
        opening.length += 1


@kernel
def _vote(planner: Planner, basis: Basis, start: State, opening: Line, votes: int) -> None:
    """Plans that end in the same position are one plan."""
    end = play_line(basis, start, opening)
    for index in range(planner.plan_count):
        plan = planner.plans[index]
        if (plan.low, plan.high, plan.home) == end:
            plan.votes += votes
            return
    plan = planner.plans[planner.plan_count]
    plan.low, plan.high, plan.home = end
    plan.votes, plan.score = votes, 0
    planner.plan_count += 1


@kernel
def _line_up(planner: Planner, most: int) -> int:
    """Enters the commonest plans in the race, and returns how many. The shorter leads, and wins a tie."""
    plans, runners = planner.plans, planner.runners
    entered = min(most, planner.plan_count)
    for place in range(entered):
        commonest = 0
        for index in range(planner.plan_count):
            if plans[index].votes > plans[commonest].votes:
                commonest = index
        plans[commonest].votes = 0
        while place and plans[commonest].line.length < plans[runners[place - 1]].line.length:
            runners[place] = runners[place - 1]
            place -= 1
        runners[place] = commonest
    return entered


@kernel
def _race(work: Work, running: int, patience: int) -> int:
    """Tries the plans on one won guess after another, and returns the best."""
    plans, runners, left = work.planner.plans, work.planner.runners, work.planner.guess_count
    for place in range(running):
        plan = plans[runners[place]]
        plan.chance = chance_after(work, plan.line, patience) if running > 1 else 1
    while True:
        leader = int(runners[0])
        for place in range(running):
            if _worth(plans[runners[place]], left, 0) > _worth(plans[leader], left, 0):
                leader = runners[place]
        kept, lead = 0, _worth(plans[leader], left, 0)
        for place in range(running):
            runners[kept] = runners[place]
            kept += _worth(plans[runners[place]], left, min(left * _WIN, _MOST_LAG)) >= lead
        if kept == 1 or not left:
            return leader
        running, left = kept, left - 1
        for place in range(running):
            plan = plans[runners[place]]
            plan.score += _trial(work, work.planner.guesses[left], (plan.low, plan.high, plan.home))


@kernel
def _worth(plan: Plan, left: int, grace: int) -> int:
    """The guesses that are left count as fair wins, so that the first few do not decide too much."""
    return (plan.score + (left + 1) * _FAIR_WIN + grace) * plan.chance


@routine
def _trial(work: Work, basis: Basis, state: State) -> int:
    """0 if it is lost, and up to `_WIN` for a win that is found at once."""
    ending = search(work, basis, state, _TRIAL_POSITIONS, False)
    if ending == FOUND:
        return int(_WORTH_BY_POSITIONS[work.search.positions])
    return _UNDECIDED if ending == UNDECIDED else 0
