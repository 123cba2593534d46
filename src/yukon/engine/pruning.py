"""Switches for the rules that shrink a search."""

from dataclasses import dataclass
from functools import cached_property

from yukon.engine.interface import SWITCHES


@dataclass(frozen=True)
class Pruning:
    """Switching a rule off changes no verdict, and the tests check that."""

    without: tuple[str, ...] = ()
    """Some of the `SWITCHES`."""
    first_probe: int = 0

    @cached_property
    def packed(self) -> tuple[int, int]:
        """As the interface's record."""
        return sum(1 << SWITCHES.index(switch) for switch in self.without), self.first_probe


FULL_PRUNING = Pruning()
