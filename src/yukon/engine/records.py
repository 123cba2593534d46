"""How a record in the engine's memory is described: as a class of annotations, which is never instantiated.

The kernels, the library and the page all take their offsets from such descriptions.
"""

import ctypes
from functools import cache
from math import prod
from typing import Annotated, Any, TypeAlias, get_type_hints

Array: TypeAlias = Any
"""Annotated with its element and its shape."""
Int: TypeAlias = Annotated[int, ctypes.c_int64]
Short: TypeAlias = Annotated[int, ctypes.c_int16]
Byte: TypeAlias = Annotated[int, ctypes.c_int8]
Flag: TypeAlias = Annotated[bool, ctypes.c_bool]
Mask: TypeAlias = Annotated[int, ctypes.c_int64]
"""A set of cards."""
MaskByCard: TypeAlias = Annotated[Array, ctypes.c_int64, 53]
CardByCard: TypeAlias = Annotated[Array, ctypes.c_int8, 64]


@cache
def fields_of(record: type) -> dict[str, tuple[type, tuple[int, ...]]]:
    """Each field's element (a ctypes number or another record) and its shape."""
    fields = {}
    for name, hint in get_type_hints(record, include_extras=True).items():
        element, *shape = getattr(hint, "__metadata__", [hint])
        fields[name] = element, tuple(shape)
    return fields


def is_number(element: type) -> bool:
    return hasattr(element, "_type_")


@cache
def structure(record: type) -> Any:
    """The record as a ctypes structure, in which every array is flat."""
    if is_number(record):
        return record
    fields = [
        (name, structure(element) * prod(shape) if shape else structure(element))
        for name, (element, shape) in fields_of(record).items()
    ]
    return type(record.__name__, (ctypes.Structure,), {"_fields_": fields})


def size_of(record: type) -> int:
    return ctypes.sizeof(structure(record))


def offset_of(record: type, field: str) -> int:
    offset: int = getattr(structure(record), field).offset
    return offset
