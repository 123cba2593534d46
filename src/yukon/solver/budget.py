"""What a search may spend."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from yukon.core.errors import CancelledError

Cancelled = Callable[[], bool]


@dataclass
class Budget:
    seconds: float = math.inf
    positions: float = math.inf
    cancelled: Cancelled | None = None
    spent: int = 0
    began: float = field(default_factory=time.perf_counter)

    def elapsed(self) -> float:
        return time.perf_counter() - self.began

    def allowance(self, wanted: int) -> int:
        """How many of the `wanted` positions may be looked at before asking again."""
        if self.cancelled and self.cancelled():
            raise CancelledError
        # Slices shrink toward the deadline: few positions take more than ten microseconds.
        time_left = self.seconds - self.elapsed()
        return int(min(wanted, self.positions - self.spent, time_left * 100_000 + 1)) if time_left > 0 else 0
