"""Chooses a plan without peeking, by trying plans on random guesses at the face-down cards.

A plan runs to the next card turned, so it uses visible cards only and can be played on any guess.
"""

import math
import random
from collections import Counter
from typing import NamedTuple

import numpy as np

from yukon.core.deals import shuffle
from yukon.core.moves import Move
from yukon.core.position import Position
from yukon.solver.budget import Budget
from yukon.solver.engine import Engine, Outcome
from yukon.solver.kernels.lines import play_line
from yukon.solver.kernels.records import Array, State, Table
from yukon.solver.kernels.setup import set_up
from yukon.solver.packing import new_table, pack, unpack_line

_WINNABLE_GUESSES = 20
_MOST_GUESSES = 160
_GUESS_POSITIONS = 1000
_CANDIDATES = 6
_TRIAL_POSITIONS = 500
_TURN_POSITIONS = 20_000
_MOST_LAG = 3
"""A plan that falls this many wins behind the leader is dropped."""
_EFFORT_WEIGHT = 0.3
"""A win that took the whole trial to find counts this much less: it leans on foresight."""
_EASY_POSITIONS = 40


class Guess(NamedTuple):
    table: Table
    start: State


class Planner:
    def __init__(self, seen: Position, budget: Budget) -> None:
        """`seen` must have its face-down cards erased. They alone seed the guesses."""
        self._seen, self._engine = seen, Engine(budget)
        self._piles, self._face_down = pack(seen.piles)
        depths = np.array([[len(column.hidden)] for column in seen.piles.columns])
        self._face_down_places = np.nonzero(np.arange(depths.max()) < depths)
        self._twister = random.Random(str(seen))

    def best_plan(self) -> tuple[Move, ...]:
        """The plan that keeps most guesses winnable; no moves if no guess could be won."""
        guesses: list[Guess] = []
        plans: dict[State, Array] = {}
        votes: Counter[State] = Counter()
        for _ in range(_MOST_GUESSES):
            guess = self._guess()
            if self._engine.search(*guess, _GUESS_POSITIONS) is Outcome.FOUND:
                plan = self._opening(guess, self._engine.line())
                end = play_line(*guess, plan)
                plans.setdefault(end, plan)
                votes[end] += 1
                guesses.append(guess)
                if len(guesses) == _WINNABLE_GUESSES:
                    break
        if not guesses:
            return ()
        # The shorter plan comes first, and so wins a tie.
        ends = sorted((end for end, _ in votes.most_common(_CANDIDATES)), key=lambda end: len(plans[end]))
        return unpack_line(self._seen.piles, plans[self._race(ends, guesses)])

    def any_turn(self) -> tuple[Move, ...]:
        """Some way to turn a card; no moves if none is found."""
        guess = self._guess()
        if self._engine.search(*guess, _TURN_POSITIONS, stop_at_turn=True) is not Outcome.FOUND:
            return ()
        return unpack_line(
            self._seen.piles, self._engine.shortened(*guess, self._engine.line(), to_turn=True)
        )

    def _guess(self) -> Guess:
        cards = self._piles[self._face_down_places].tolist()
        shuffle(cards, self._twister)
        self._piles[self._face_down_places] = cards
        table = new_table(self._seen.game)
        return Guess(table, set_up(table, self._piles, self._face_down))

    def _opening(self, guess: Guess, win: Array) -> Array:
        """The part of a win that turns the first card.

        Moves that the turn does not need are left for later, when more is known, if the win survives.
        """
        opening = _until_turn(guess.table, win)
        bare = self._engine.shortened(*guess, opening, to_turn=True)
        if len(bare) == len(opening) or self._trial(guess.table, play_line(*guess, bare)):
            return bare
        return _until_turn(guess.table, self._engine.shortened(*guess, win))

    def _race(self, ends: list[State], guesses: list[Guess]) -> State:
        scores = dict.fromkeys(ends, 0.0)
        for guess in guesses:
            if len(scores) == 1:
                break
            scores = {end: score + self._trial(guess.table, end) for end, score in scores.items()}
            lead = max(scores.values())
            scores = {end: score for end, score in scores.items() if score > lead - _MOST_LAG}
        return max(scores, key=scores.__getitem__)

    def _trial(self, table: Table, state: State) -> float:
        """0 if no win is found, and up to 1 for a win that is found at once."""
        before = self._engine.budget.spent
        if self._engine.search(table, state, _TRIAL_POSITIONS) is not Outcome.FOUND:
            return 0
        spent = self._engine.budget.spent - before
        effort = math.log1p(spent / _EASY_POSITIONS) / math.log1p(_TRIAL_POSITIONS / _EASY_POSITIONS)
        return 1 - _EFFORT_WEIGHT * effort


def _until_turn(table: Table, line: Array) -> Array:
    turners = int(table["turners"])
    return line[: next(step for step, card in enumerate(line[:, 0].tolist(), 1) if turners >> card & 1)]
