"""Decides a position by turns: the real game, then easier ones, each round with a larger budget.

In an easier game some cards are *loose*: they float free as soon as a parent could be available,
without needing a place on it. Every real win is a win there too, so a lost easier game proves the
real one lost. Its search is far smaller, because nobody has to choose when to move a loose card.
A won easier game proves nothing, but the order of its moves guides the searches that follow.
"""

from yukon.core.position import Position
from yukon.solver.engine import Engine, Outcome
from yukon.solver.kernels.bits import ALL
from yukon.solver.kernels.records import Array, State, Table
from yukon.solver.kernels.setup import loosen, set_up
from yukon.solver.packing import new_table, pack
from yukon.solver.pruning import Pruning

_GROWTH = 3
_REAL_PROBES = 8
_CORE_PROBES = 16


class Decider:
    def __init__(self, engine: Engine, position: Position, foundation_return: bool, pruning: Pruning) -> None:
        self._engine = engine
        self._rules = position.game, foundation_return, pruning
        self._piles = pack(position.piles)
        self._pruning = pruning
        self._guide = [0] * 53
        self._won: list[int] = []

    def decide(self) -> Outcome:
        probe = self._pruning.first_probe
        while self._engine.budget.allowance(1):
            outcome = self._engine.search(*self._table(ALL), probe * _REAL_PROBES)
            if outcome in (Outcome.FOUND, Outcome.EXHAUSTED):
                return outcome
            if self._pruning.refute_easier_games and self._refute(probe):
                return Outcome.EXHAUSTED
            if outcome is Outcome.OUT_OF_MEMORY:
                return outcome
            probe *= _GROWTH
        return Outcome.UNDECIDED

    def winning_line(self) -> Array:
        """After `decide` has found a win."""
        return self._engine.shortened(*self._table(ALL), self._engine.line())

    def _refute(self, probe: int) -> bool:
        """Looks for the fewest strict cards that leave no quick win, and gives that game a longer search.

        Groups are made strict one by one until the quick win is gone. The last is then to blame: it
        joins the core, and the groups before it are tried again.
        """
        core, suspects = 0, self._groups()
        while suspects:
            strict = core
            for innocent, group in enumerate(suspects):  # noqa: B007
                strict |= group
                if (outcome := self._play(strict, probe)) is not Outcome.FOUND:
                    break
            if outcome is Outcome.EXHAUSTED:
                return True
            core, suspects = core | group, suspects[:innocent]
            if self._play(core, probe) is not Outcome.FOUND:
                break
        return self._play(core, probe * _CORE_PROBES) is Outcome.EXHAUSTED

    def _groups(self) -> list[int]:
        """Sets of rivals. The middle ranks come first, as they are most often to blame."""
        groups = set(new_table(*self._rules)["rivals"][:52].tolist())
        return sorted(groups, key=lambda group: (abs(group.bit_length() - 26), -group))

    def _play(self, strict: int, positions: int) -> Outcome:
        if any(strict & ~won == 0 for won in self._won):
            return Outcome.FOUND
        if strict == ALL or not self._engine.budget.allowance(1):
            return Outcome.UNDECIDED
        outcome = self._engine.search(*self._table(strict), positions)
        if outcome is Outcome.FOUND:
            self._won.append(strict)
            self._guide, earlier = [0] * 53, 0
            for card in self._engine.line()[:, 0].tolist():
                if (strict & ~earlier) >> card & 1:
                    self._guide[card], earlier = earlier, earlier | 1 << card
        return outcome

    def _table(self, strict: int) -> tuple[Table, State]:
        table = new_table(*self._rules)
        if self._won:
            table["guide"] = self._guide
        if strict != ALL:
            loosen(table, ALL & ~strict)
        return table, set_up(table, *self._piles)
