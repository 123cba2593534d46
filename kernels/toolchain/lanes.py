"""Rows of small integers, worked on eight at a time by WebAssembly's vector instructions."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, NewType, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.core.datamodel import models
from numba.extending import intrinsic, register_model

from kernels.toolchain.compiled import declare_elsewhere
from kernels.toolchain.places import item_pointer
from yukon.engine.interface import LANES
from yukon.engine.records import Array

Lanes = NewType("Lanes", object)
"""So many 16-bit numbers."""

_WIDTH = 8
_BYTES, _SHORTS = (ir.VectorType(ir.IntType(bits), _WIDTH) for bits in (8, 16))
_PARTS = ir.ArrayType(_SHORTS, LANES // _WIDTH)
_INT = ir.IntType(32)
_SUMS = ir.VectorType(_INT, _WIDTH // 2)
_CEILING = 2**15 // 53


class _LanesType(types.Type):
    pass


_LANES = _LanesType("lanes")
register_model(_LanesType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _PARTS))
declare_elsewhere("dot_pairs")


def _parts(builder: Any, *rows: Any) -> Iterable[tuple[Any, ...]]:
    return zip(*(cgutils.unpack_tuple(builder, each) for each in rows), strict=True)


def _row(_context: Any, matrix: Any, _index: Any) -> Any:
    def load(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        start = item_pointer(context, builder, signature, arguments)
        places = (builder.gep(start, [_INT(lane)], inbounds=True) for lane in range(0, LANES, _WIDTH))
        loaded = (builder.load(builder.bitcast(place, _BYTES.as_pointer()), align=1) for place in places)
        return cgutils.pack_array(builder, [builder.sext(part, _SHORTS) for part in loaded])

    return _LANES(matrix, types.int64), load


def _zeros(_context: Any) -> Any:
    return _LANES(), lambda *_: _PARTS(None)


def _plus(_context: Any, _first: Any, _second: Any) -> Any:
    def add(_c: Any, builder: Any, _s: Any, rows: Any) -> Any:
        return cgutils.pack_array(builder, [builder.add(*pair) for pair in _parts(builder, *rows)])

    return _LANES(_LANES, _LANES), add


def _clipped(_context: Any, _lanes: Any) -> Any:
    def clip(builder: Any, part: Any) -> Any:
        for comparison, bound in (("<", _SHORTS(None)), (">", _SHORTS([_CEILING] * _WIDTH))):
            part = builder.select(builder.icmp_signed(comparison, part, bound), bound, part)
        return part

    def clip_all(_c: Any, builder: Any, _s: Any, rows: Any) -> Any:
        return cgutils.pack_array(builder, [clip(builder, *part) for part in _parts(builder, *rows)])

    return _LANES(_LANES), clip_all


def _dot(_context: Any, _first: Any, _second: Any) -> Any:
    def multiply(_c: Any, builder: Any, _s: Any, rows: Any) -> Any:
        pairs = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(_SUMS, [_SHORTS] * 2), "dot_pairs"
        )
        sums = reduce(builder.add, [builder.call(pairs, pair) for pair in _parts(builder, *rows)])
        total = reduce(
            builder.add, [builder.extract_element(sums, _INT(lane)) for lane in range(_SUMS.count)]
        )
        return builder.sext(total, ir.IntType(64))

    return types.int64(_LANES, _LANES), multiply


row = cast(Callable[[Array, int], Lanes], intrinsic(_row))
"""A row of a matrix of bytes."""
zeros = cast(Callable[[], Lanes], intrinsic(_zeros))
plus = cast(Callable[[Lanes, Lanes], Lanes], intrinsic(_plus))
clipped = cast(Callable[[Lanes], Lanes], intrinsic(_clipped))
"""No less than 0, and small enough that one for each card can be added up."""
dot = cast(Callable[[Lanes, Lanes], int], intrinsic(_dot))
