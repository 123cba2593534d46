"""Sets of cards as bit masks."""

from collections.abc import Callable
from typing import Any, cast

from numba import int64
from numba.core.cgutils import true_bit
from numba.extending import intrinsic

from yukon.solver.compiling import kernel

ALL = (1 << 52) - 1
ACES = 0xF
KINGS = ACES << 48
CLUBS = ALL // 0xF


def _count(_context: Any, _mask: Any) -> Any:
    return int64(int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


def _lowest(_context: Any, _mask: Any) -> Any:
    return int64(int64), lambda _c, builder, _s, args: builder.cttz(args[0], true_bit)


count = cast(Callable[[int], int], intrinsic(_count))
"""How many cards a set holds."""

lowest = cast(Callable[[int], int], intrinsic(_lowest))
"""The lowest card of a set that is not empty. `mask &= mask - 1` removes it."""


@kernel
def has(mask: int, card: int) -> bool:
    return (mask >> card) & 1 != 0


@kernel
def next_up(home: int) -> int:
    """The card that each foundation takes next."""
    return ((home << 4) | ACES) & ~home & ALL


@kernel
def foundation_tops(home: int) -> int:
    return home & ~(home >> 4)
