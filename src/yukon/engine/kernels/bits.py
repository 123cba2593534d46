"""Sets of cards as bit masks."""

from collections.abc import Callable
from typing import Any, cast

from numba import int64
from numba.core.cgutils import true_bit
from numba.extending import intrinsic

from yukon.engine.kernels.compiled import kernel

SUITS = 4
"""A card's index plus this is the next card of its suit."""
ALL = (1 << 52) - 1
ACES = 0xF
KINGS = ACES << 48
CLUBS = ALL // 0xF


def _count(_context: Any, _mask: Any) -> Any:
    return int64(int64), lambda _c, builder, _s, args: builder.ctpop(args[0])


def _lowest(_context: Any, _mask: Any) -> Any:
    return int64(int64), lambda _c, builder, _s, args: builder.cttz(args[0], true_bit)


def _leading_zeros(_context: Any, _mask: Any) -> Any:
    return int64(int64), lambda _c, builder, _s, args: builder.ctlz(args[0], true_bit)


_zeros_above = cast(Callable[[int], int], intrinsic(_leading_zeros))

count = cast(Callable[[int], int], intrinsic(_count))
"""How many cards a set holds."""

lowest = cast(Callable[[int], int], intrinsic(_lowest))
"""The lowest card of a set that is not empty. `mask &= mask - 1` removes it."""


@kernel
def highest(mask: int) -> int:
    return 63 - _zeros_above(mask)


@kernel
def has(mask: int, card: int) -> bool:
    return (mask >> card) & 1 != 0


@kernel
def next_up(home: int) -> int:
    """The card that each foundation takes next."""
    return ((home << SUITS) | ACES) & ~home & ALL


@kernel
def foundation_tops(home: int) -> int:
    return home & ~(home >> SUITS)
