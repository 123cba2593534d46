"""What the kernels ask of the library or the page: leave to go on, and memory."""

from collections.abc import Callable
from typing import Any, cast

import numba
import numpy as np
from llvmlite import ir
from numba.core import types
from numba.extending import intrinsic

from yukon.engine.kernels.compiled import cgutils, declare_elsewhere, dtype_of, kernel, routine
from yukon.engine.records import GO_ON, MAKE_ROOM, Array, Node, Sample, Work

_NODE = dtype_of(Node)
_NODE_BYTES = _NODE.itemsize
_SLOTS_A_NODE = 2
BYTES_A_NODE = _NODE_BYTES + 8 * _SLOTS_A_NODE

declare_elsewhere("host")


def _call_host(_context: Any, work: Any) -> Any:
    def call(_c: Any, builder: Any, _s: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(ir.IntType(64), [argument.type for argument in arguments])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, "host"), arguments)

    return types.int64(work), call


def _arena_part(element: np.dtype[Any], offset_a_node: int, count_a_node: int) -> Callable[[int, int], Array]:
    """An array within an arena of so many nodes. Without its runtime, Numba lets no function return one."""

    def typed(_context: Any, _arena: Any, _size: Any) -> Any:
        kind = types.Array(numba.from_dtype(element), 1, "C")

        def view(context: Any, builder: Any, _s: Any, arguments: Any) -> Any:
            arena, size = arguments
            array = context.make_array(kind)(context, builder)
            address = builder.add(arena, builder.mul(size, size.type(offset_a_node)))
            length, step = builder.mul(size, size.type(count_a_node)), size.type(element.itemsize)
            data = builder.inttoptr(address, array.data.type)
            context.populate_array(
                array, data=data, shape=[length], strides=[step], itemsize=step, meminfo=None
            )
            return array._getvalue()

        return kind(types.int64, types.int64), view

    return cast(Callable[[int, int], Array], intrinsic(typed))


_ask = cast(Callable[[Work], int], intrinsic(_call_host))
nodes_in = _arena_part(_NODE, 0, 1)
slots_in = _arena_part(np.dtype(np.int64), _NODE_BYTES, _SLOTS_A_NODE)
samples_in = _arena_part(dtype_of(Sample), 0, 1)


@routine
def allowance(work: Work, wanted: int) -> int:
    """How many of the `wanted` positions may be looked at before asking again."""
    if work.answer.positions >= work.granted:
        ask_to_go_on(work)
    return 0 if work.is_stopped else min(wanted, min(work.limit, work.granted) - work.answer.positions)


@kernel
def ask_to_go_on(work: Work) -> None:
    """The host answers with a number of positions, or with 0 when time is up or nobody waits any more."""
    if not work.is_stopped:
        work.request = GO_ON
        grant = _ask(work)
        work.granted, work.is_stopped = work.answer.positions + grant, grant <= 0


@routine
def make_room(work: Work, size: int) -> bool:
    """Whether there is now room for so many nodes. The host may move the arena, but keeps what it holds."""
    if size > work.most_nodes:
        return False
    if size > work.arena_nodes:
        work.request, work.wanted_bytes = MAKE_ROOM, size * BYTES_A_NODE
        address = _ask(work)
        if not address:
            return False
        work.arena, work.arena_nodes = address, size
    return True
