"""Rows of small integers, worked on all at once by whatever vector instructions the processor has."""

from collections.abc import Callable
from typing import Any, NewType, cast

from llvmlite import ir
from numba.core import types
from numba.core.datamodel import models
from numba.extending import intrinsic, register_model

from yukon.engine.records import LANES, Array

Lanes = NewType("Lanes", object)
"""So many 16-bit numbers."""

_SHORTS, _LONGS = (ir.VectorType(ir.IntType(bits), LANES) for bits in (16, 32))


class _LanesType(types.Type):
    pass


_LANES = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _SHORTS))  # type: ignore[no-untyped-call]


def _row(_context: Any, basis: Any, _index: Any) -> Any:
    def load(context: Any, builder: Any, _s: Any, arguments: Any) -> Any:
        data = context.make_array(basis)(context, builder, arguments[0]).data
        kind = ir.VectorType(ir.IntType(8), LANES)
        row = builder.gep(builder.bitcast(data, kind.as_pointer()), [arguments[1]])
        return builder.sext(builder.load(row, align=1), _SHORTS)

    return _LANES(basis, types.int64), load


def _zeros(_context: Any) -> Any:
    return _LANES(), lambda *_: _SHORTS(None)


def _plus(_context: Any, _first: Any, _second: Any) -> Any:
    return _LANES(_LANES, _LANES), lambda _c, builder, _s, arguments: builder.add(*arguments)


def _clipped(_context: Any, _lanes: Any) -> Any:
    def clip(_c: Any, builder: Any, _s: Any, arguments: Any) -> Any:
        (lanes,) = arguments
        for comparison, bound in (("<", _SHORTS(None)), (">", _SHORTS([_CEILING] * LANES))):
            lanes = builder.select(builder.icmp_signed(comparison, lanes, bound), bound, lanes)
        return lanes

    return _LANES(_LANES), clip


def _dot(_context: Any, _first: Any, _second: Any) -> Any:
    def multiply(_c: Any, builder: Any, _s: Any, arguments: Any) -> Any:
        products = builder.mul(*(builder.sext(lanes, _LONGS) for lanes in arguments))
        name = f"llvm.vector.reduce.add.v{LANES}i32"
        total = builder.module.declare_intrinsic(name, fnty=ir.FunctionType(ir.IntType(32), [_LONGS]))
        return builder.sext(builder.call(total, [products]), ir.IntType(64))

    return types.int64(_LANES, _LANES), multiply


_CEILING = 2**15 // 53

row = cast(Callable[[Array, int], Lanes], intrinsic(_row))
"""A row of a matrix of bytes."""
zeros = cast(Callable[[], Lanes], intrinsic(_zeros))
plus = cast(Callable[[Lanes, Lanes], Lanes], intrinsic(_plus))
clipped = cast(Callable[[Lanes], Lanes], intrinsic(_clipped))
"""No less than 0, and small enough that one for each card can be added up."""
dot = cast(Callable[[Lanes, Lanes], int], intrinsic(_dot))
