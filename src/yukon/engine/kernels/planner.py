"""Chooses a plan without peeking, by trying plans on random guesses at the face-down cards.

A plan runs to the next card turned, so it uses visible cards only and can be played on any guess.
"""

import math

import numpy as np

from yukon.engine.kernels.bits import count, has, lowest
from yukon.engine.kernels.compiled import copy_record, kernel, routine
from yukon.engine.kernels.frontier import draw, hash_of
from yukon.engine.kernels.lines import copy_line, play_line, shorten
from yukon.engine.kernels.piles import give_line, is_face_down
from yukon.engine.kernels.searching import search
from yukon.engine.kernels.setup import set_up
from yukon.engine.records import FOUND, NONE, RESERVE_PILE, WON_GUESSES, Line, Planner, State, Table, Work

_MOST_GUESSES = 160
_GUESS_POSITIONS = 1000
_CANDIDATES = 6
_TRIAL_POSITIONS = 500
_TURN_POSITIONS = 20_000
_EASY_POSITIONS = 40
_WIN = 1000
_MOST_LAG = 3 * _WIN
"""A plan that falls this far behind the leader is dropped."""
_EFFORT_COST = 0.3 * _WIN
"""A win that took the whole trial to find counts this much less: it leans on foresight."""

_EFFORTS = [math.log1p(spent / _EASY_POSITIONS) for spent in range(_TRIAL_POSITIONS + 1)]
_WORTH_BY_POSITIONS = np.array(
    [round(_WIN - _EFFORT_COST * each / _EFFORTS[-1]) for each in _EFFORTS], np.int16
)


@kernel
def seed_guesses(work: Work) -> None:
    """The visible cards alone decide every guess."""
    piles, seed = work.piles, 0
    for pile in range(RESERVE_PILE + 1):
        for depth in range(piles.heights[pile]):
            card = NONE if is_face_down(piles, pile, depth) else int(piles.cards[pile, depth])
            seed = hash_of((seed, pile, card))
    work.search.random = seed


@kernel
def give_best_plan(work: Work) -> bool:
    """Answers with the plan that keeps most guesses winnable. False if no guess could be won."""
    planner = work.planner
    planner.guess_count = planner.plan_count = 0
    for _ in range(_MOST_GUESSES):
        start = _guess(work)
        if search(work, work.table, start, _GUESS_POSITIONS, False) == FOUND:
            _vote(planner, work.table, start, _opening(work, start))
            copy_record(work.table, planner.guesses[planner.guess_count])
            planner.guess_count += 1
            if planner.guess_count == WON_GUESSES:
                break
    if planner.plan_count:
        give_line(work, planner.plans[_race(work, _line_up(planner))].line)
    return planner.plan_count > 0


@kernel
def give_any_turn(work: Work) -> None:
    """Answers with some way to turn a card, if one is found."""
    start = _guess(work)
    if search(work, work.table, start, _TURN_POSITIONS, True) == FOUND:
        shorten(work, work.table, start, work.found, True)
        give_line(work, work.found)


@routine
def _guess(work: Work) -> State:
    """Deals the face-down cards of `work.piles` afresh, whatever their order was, and fits the table."""
    piles, unseen = work.piles, work.piles.face_down
    for column in range(RESERVE_PILE):
        depth = 0
        while is_face_down(piles, column, depth):
            later = unseen
            for _ in range(draw(work.search, count(unseen))):
                later &= later - 1
            piles.cards[column, depth] = lowest(later)
            unseen, depth = unseen & ~(1 << lowest(later)), depth + 1
    copy_record(work.rules, work.table)
    return set_up(work.table, piles)


@kernel
def _opening(work: Work, start: State) -> Line:
    """The part of the win just found that turns the first card. It is written as the next plan.

    Moves that the turn does not need are left for later, when more is known, if the win survives.
    """
    table, win = work.table, work.planner.win
    opening: Line = work.planner.plans[work.planner.plan_count].line
    copy_line(work.found, win, 0)
    _copy_until_turn(table, win, opening)
    whole = opening.length
    shorten(work, table, start, opening, True)
    if opening.length < whole and not _trial(work, table, play_line(table, start, opening)):
        shorten(work, table, start, win, False)
        _copy_until_turn(table, win, opening)
    return opening


@kernel
def _copy_until_turn(table: Table, win: Line, opening: Line) -> None:
    copy_line(win, opening, 0)
    opening.length = 1
    while not has(table.turners, int(win.moves[opening.length - 1, 0])):
        opening.length += 1


@kernel
def _vote(planner: Planner, table: Table, start: State, opening: Line) -> None:
    """Plans that end in the same position are one plan."""
    end = play_line(table, start, opening)
    for index in range(planner.plan_count):
        plan = planner.plans[index]
        if (plan.low, plan.high, plan.home) == end:
            plan.votes += 1
            return
    plan = planner.plans[planner.plan_count]
    plan.low, plan.high, plan.home = end
    plan.votes, plan.score = 1, 0
    planner.plan_count += 1


@kernel
def _line_up(planner: Planner) -> int:
    """Enters the commonest plans in the race, and returns how many. The shorter leads, and wins a tie."""
    plans, runners = planner.plans, planner.runners
    entered = min(_CANDIDATES, planner.plan_count)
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
def _race(work: Work, running: int) -> int:
    plans, runners = work.planner.plans, work.planner.runners
    leader = int(runners[0])
    for guess in range(work.planner.guess_count):
        if running == 1:
            break
        leader = runners[0]
        for place in range(running):
            plan = plans[runners[place]]
            plan.score += _trial(work, work.planner.guesses[guess], (plan.low, plan.high, plan.home))
            if plan.score > plans[leader].score:
                leader = runners[place]
        kept = 0
        for place in range(running):
            runners[kept] = runners[place]
            kept += plans[runners[place]].score > plans[leader].score - _MOST_LAG
        running = kept
    return leader


@routine
def _trial(work: Work, table: Table, state: State) -> int:
    """0 if no win is found, and up to `_WIN` for a win that is found at once."""
    if search(work, table, state, _TRIAL_POSITIONS, False) != FOUND:
        return 0
    return int(_WORTH_BY_POSITIONS[work.search.positions])
