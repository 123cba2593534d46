"""How Numba sees the kernels and their records.

Left to itself, Numba would copy each kernel into the module of every caller, and generate all that
code again at each level. So a call is only declared here, and `compiler` links the modules once.
"""

import ctypes
import inspect
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

import numba
import numpy as np
from llvmlite import binding
from numba.extending import intrinsic

from yukon.engine.records import fields_of, structure

Function = TypeVar("Function", bound=Callable[..., Any])
Record = TypeVar("Record")

cgutils: Any = numba.core.cgutils

# Kernels never allocate, so they do without Numba's runtime, and Python never calls one directly.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
    "no_rewrites": True,
}

translated: dict[str, Any] = {}
"""Numba's result for each kernel so far, by the symbol that calls to it use."""


def kernel(function: Function) -> Function:
    """A compiled function that is copied into its callers."""
    return _callable_from_kernels(function, forceinline=True)


def routine(function: Function) -> Function:
    """A compiled function that is too large to be copied into each of its callers."""
    return _callable_from_kernels(function, forceinline=False)


def _callable_from_kernels(function: Function, *, forceinline: bool) -> Function:
    dispatcher: Any = numba.njit(**_OPTIONS, forceinline=forceinline)(function)

    def typed(_context: Any, *given: Any) -> Any:
        kinds = tuple(numba.int64 if isinstance(kind, numba.types.Integer) else kind for kind in given)
        symbol = translate(dispatcher, tuple(map(numba.types.unliteral, kinds)))

        def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            result = signature.return_type
            kind = context.call_conv.get_function_type(result, signature.args)
            callee = cgutils.get_or_insert_function(builder.module, kind, symbol)
            return context.call_conv.call_function(builder, callee, result, signature.args, arguments)[1]

        return translated[symbol].signature.replace(), call

    parameters = inspect.signature(function).parameters.values()
    context = inspect.Parameter("_context", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    cast(Any, typed).__signature__ = inspect.Signature([context, *parameters])
    declared: Any = intrinsic(typed)
    declared.dispatcher = dispatcher
    return cast(Function, declared)


def translate(dispatcher: Any, kinds: tuple[Any, ...]) -> str:
    """Compiles a kernel for these types of arguments, if that is not done yet. Returns its symbol."""
    dispatcher.compile(kinds)
    function = dispatcher.py_func
    symbol = f"{function.__module__}.{function.__name__}.{list(dispatcher.overloads).index(kinds)}"
    translated[symbol] = dispatcher.overloads[kinds]
    declare_elsewhere(symbol)
    return symbol


def declare_elsewhere(symbol: str) -> None:
    """Numba wants an address for all that a kernel calls, though it never runs one."""
    binding.add_symbol(symbol, 1)


def _copy_record(_context: Any, source: Any, target: Any) -> Any:
    def copy(context: Any, builder: Any, _s: Any, records: Any) -> Any:
        cgutils.raw_memcpy(builder, records[1], records[0], context.get_constant(numba.int64, source.size), 1)
        return context.get_dummy_value()

    return numba.none(source, source), copy


copy_record = cast(Callable[[Record, Record], None], intrinsic(_copy_record))
"""From the first to the second. Assigning a record would spell out a move for each of its bytes."""


@cache
def dtype_of(record: type) -> np.dtype[Any]:
    if hasattr(record, "_type_"):
        return np.dtype(record)
    names, elements, shapes = zip(*fields_of(record), strict=True)
    layout: Any = {
        "names": names,
        "formats": [(dtype_of(element), shape) for element, shape in zip(elements, shapes, strict=True)],
        "offsets": [getattr(structure(record), name).offset for name in names],
        "itemsize": ctypes.sizeof(structure(record)),
    }
    return cast(np.dtype[Any], np.dtype(layout, align=True))
