"""What can never happen from a position. `knots` and `census` each prove some of it."""

from ctypes import c_int64
from typing import Annotated

from kernels.toolchain.places import scratch
from yukon.engine.records import Array, Int, Mask

MOST_ENDINGS = 62


class Limits:
    stuck: Mask
    """Cards that can never leave what they lie on, though they may be carried with it."""
    sealed: Mask
    """Cards that can never be lifted. Their cover is to blame, so they explain nothing."""
    grounded: Mask
    """Cards that can never go up."""
    endings: Annotated[Array, c_int64, MOST_ENDINGS]
    """Sets of pinned cards. However the game goes on, all the cards of one of them stay pinned."""
    ending_count: Int
    """0 if they are not known."""


limits = scratch(Limits)
