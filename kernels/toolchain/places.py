"""Records and arrays in the module's memory, as Numba's types.

Numba's own records compute their addresses in 64 bits, allow for negative indices, and may all overlap.
These tell LLVM that each field is apart from every other, and that no address wraps round, so that it can
keep values in registers and fold offsets into WebAssembly's loads. Every number is read as an int64.
"""

import ctypes
import operator
from collections.abc import Callable
from dataclasses import dataclass
from math import prod
from typing import Any, TypeVar, cast

from llvmlite import ir
from numba.core import cgutils, imputils, types
from numba.core.datamodel import models
from numba.core.typing import templates
from numba.extending import intrinsic, lower_builtin, register_model, type_callable, typeof_impl

from yukon.engine.interface import SHARED_BYTES
from yukon.engine.records import Array, fields_of, is_number, offset_of, size_of

Record = TypeVar("Record")

_BYTE, _ADDRESS, _LONG = ir.IntType(8), ir.IntType(32), ir.IntType(64)
_POINTER = _BYTE.as_pointer()
_ARENA = "arena"
_ALIGNMENT = 16
_CACHE_LINE = 64


class PlaceType(types.Type):
    """A pointer to an `element`, or to an array of them. Places in different `region`s never overlap."""

    def __init__(self, element: type, shape: tuple[int, ...], region: str) -> None:
        self.element, self.shape = element, shape
        self.region = region if is_number(element) or region == _ARENA else ""
        super().__init__(f"{element.__module__}.{element.__name__}{list(shape)}{self.region}")

    @property
    def value_type(self) -> Any:
        """What a kernel gets on reading it."""
        if self.shape or not is_number(self.element):
            return self
        return types.boolean if self.element is ctypes.c_bool else types.int64

    def field(self, name: str) -> "PlaceType":
        region = self.region or f"{self.element.__name__}.{name}"
        return PlaceType(*fields_of(self.element)[name], region)

    def item(self, index: Any) -> "PlaceType":
        count = len(index) if isinstance(index, types.BaseTuple) else 1
        return PlaceType(self.element, self.shape[count:], self.region)


register_model(PlaceType)(lambda manager, kind: models.PrimitiveModel(manager, kind, _POINTER))


@dataclass(frozen=True)
class _Place:
    kind: PlaceType
    address: int


_scratch_ends = [SHARED_BYTES]


def record_at(record: type[Record], address: int) -> Record:
    return cast(Record, _Place(PlaceType(record, (), ""), address))


def scratch(record: type[Record]) -> Record:
    """A record of the calling module's own. It starts as zeros, and outlives each question."""
    return record_at(record, _reserve(size_of(record)))


def scratch_array(element: type, *shape: int) -> Array:
    address = _reserve(size_of(element) * prod(shape))
    return _Place(PlaceType(element, shape, f"at {address}"), address)


def _reserve(size: int, alignment: int = _ALIGNMENT) -> int:
    address = -(-_scratch_ends[-1] // alignment) * alignment
    _scratch_ends.append(address + size)
    return address


def _arena_start(_context: Any) -> Any:
    return types.int64(), lambda *_: _LONG(_reserve(0, _CACHE_LINE))


arena_start = cast(Callable[[], int], intrinsic(_arena_start))
"""The first address after all the scratch. Every module has been imported by the time this is compiled."""


def arena_array(element: type) -> Callable[[int], Array]:
    """Gives a function from an address in the arena to the array that begins there."""

    def typed(_context: Any, _address: Any) -> Any:
        def point(_c: Any, builder: Any, _s: Any, arguments: Any) -> Any:
            return builder.inttoptr(builder.trunc(arguments[0], _ADDRESS), _POINTER)

        return PlaceType(element, (0,), _ARENA)(types.int64), point

    return cast(Callable[[int], Array], intrinsic(typed))


def _copy_record(_context: Any, source: PlaceType, _target: Any) -> Any:
    def copy(context: Any, builder: Any, _s: Any, records: Any) -> Any:
        cgutils.raw_memcpy(builder, records[1], records[0], _ADDRESS(size_of(source.element)), 1)
        return context.get_dummy_value()

    return types.none(source, source), copy


copy_record = cast(Callable[[Record, Record], None], intrinsic(_copy_record))
"""From the first to the second."""


def _address_of(_context: Any, place: PlaceType) -> Any:
    return types.int64(place), lambda _c, builder, _s, arguments: builder.ptrtoint(arguments[0], _LONG)


address_of = cast(Callable[[object], int], intrinsic(_address_of))


typeof_impl.register(_Place)(lambda place, _context: place.kind)
imputils.lower_constant(PlaceType)(lambda _c, _b, _kind, place: _ADDRESS(place.address).inttoptr(_POINTER))


@templates.infer_getattr
class _Fields(templates.AttributeTemplate):
    key = PlaceType

    def generic_resolve(self, kind: PlaceType, name: str) -> Any:  # type: ignore[override]
        return kind.field(name).value_type


@imputils.lower_getattr_generic(PlaceType)
def _get_field(_context: Any, builder: Any, kind: PlaceType, pointer: Any, name: str) -> Any:
    return _read(builder, kind.field(name), _field_pointer(builder, kind, pointer, name))


@imputils.lower_setattr_generic(PlaceType)
def _set_field(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    (kind, given), (pointer, value) = signature.args, arguments
    _write(context, builder, kind.field(name), _field_pointer(builder, kind, pointer, name), given, value)


@type_callable(operator.getitem)
def _type_of_item(_context: Any) -> Any:
    return lambda kind, index: kind.item(index).value_type if isinstance(kind, PlaceType) else None


@type_callable(operator.setitem)
def _type_of_assignment(_context: Any) -> Any:
    return lambda kind, _index, _value: types.none if isinstance(kind, PlaceType) else None


@lower_builtin(operator.getitem, PlaceType, types.Any)
def _get_item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind, index = signature.args
    return _read(builder, kind.item(index), item_pointer(context, builder, signature, arguments))


@lower_builtin(operator.setitem, PlaceType, types.Any, types.Any)
def _set_item(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind, index, given = signature.args
    pointer = item_pointer(context, builder, signature, arguments)
    _write(context, builder, kind.item(index), pointer, given, arguments[2])
    return context.get_dummy_value()


def _field_pointer(builder: Any, kind: PlaceType, pointer: Any, name: str) -> Any:
    return builder.gep(pointer, [_ADDRESS(offset_of(kind.element, name))], inbounds=True)


def item_pointer(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """For a call whose first two arguments are an array and an index."""
    (kind, index, *_), (pointer, value, *_) = signature.args, arguments
    is_tuple = isinstance(index, types.BaseTuple)
    parts = zip(index, cgutils.unpack_tuple(builder, value), strict=True) if is_tuple else [(index, value)]
    for depth, (part_type, part) in enumerate(parts, 1):
        count = builder.trunc(context.cast(builder, part, part_type, types.int64), _ADDRESS)
        stride = _ADDRESS(size_of(kind.element) * prod(kind.shape[depth:]))
        pointer = builder.gep(pointer, [builder.mul(count, stride)], inbounds=True)
    return pointer


def _read(builder: Any, kind: PlaceType, pointer: Any) -> Any:
    if kind.value_type is kind:
        return pointer
    stored = _apart(builder.load(_typed(builder, kind, pointer)), kind)
    return (
        builder.trunc(stored, ir.IntType(1)) if kind.element is ctypes.c_bool else builder.sext(stored, _LONG)
    )


def _write(context: Any, builder: Any, kind: PlaceType, pointer: Any, given: Any, value: Any) -> None:
    value = context.cast(
        builder, context.cast(builder, value, given, kind.value_type), kind.value_type, types.int64
    )
    pointer = _typed(builder, kind, pointer)
    _apart(builder.store(builder.trunc(value, pointer.type.pointee), pointer), kind)


def _typed(builder: Any, kind: PlaceType, pointer: Any) -> Any:
    return builder.bitcast(pointer, ir.IntType(8 * size_of(kind.element)).as_pointer())


def _apart(access: Any, kind: PlaceType) -> Any:
    """LLVM takes loads and stores with different "types" to be of different memory."""
    add = access.module.add_metadata
    region = add([kind.region, add(["regions"]), _LONG(0)])
    access.set_metadata("tbaa", add([region, region, _LONG(0)]))
    return access
