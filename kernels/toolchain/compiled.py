"""How Numba sees the kernels.

Left to itself, Numba would copy each kernel into the module of every caller, and generate all that
code again at each level. So a call is only declared here, and `compiler` links the modules once.
"""

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from llvmlite import binding, ir
from numba.core import cgutils
from numba.extending import intrinsic

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never allocate, so they do without Numba's runtime, and Python never calls one directly.
_OPTIONS: dict[str, Any] = {
    "_nrt": False,
    "error_model": "numpy",
    "forceinline": True,
    "no_cfunc_wrapper": True,
    "no_cpython_wrapper": True,
    "no_rewrites": True,
}

translated: dict[str, Any] = {}
"""Numba's result for each kernel so far, by the symbol that calls to it use."""


def kernel(function: Function) -> Function:
    """A compiled function that is copied into its callers."""
    return _callable_from_kernels(function, _call)


def routine(function: Function) -> Function:
    """A compiled function that is never copied: it is too large, or its loops need the registers."""
    return _callable_from_kernels(function, _call_by_value)


def _callable_from_kernels(function: Function, call: Callable[..., Any]) -> Function:
    dispatcher: Any = numba.njit(**_OPTIONS)(function)

    def typed(_context: Any, *given: Any) -> Any:
        kinds = tuple(numba.int64 if isinstance(kind, numba.types.Integer) else kind for kind in given)
        symbol = translate(dispatcher, tuple(map(numba.types.unliteral, kinds)))
        return translated[symbol].signature.replace(), lambda *parts: call(symbol, *parts)

    parameters = inspect.signature(function).parameters.values()
    context = inspect.Parameter("_context", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    cast(Any, typed).__signature__ = inspect.Signature([context, *parameters])
    declared: Any = intrinsic(typed)
    declared.dispatcher = dispatcher
    return cast(Function, declared)


def _call(symbol: str, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    result = signature.return_type
    kind = context.call_conv.get_function_type(result, signature.args)
    callee = cgutils.get_or_insert_function(builder.module, kind, symbol)
    return context.call_conv.call_function(builder, callee, result, signature.args, arguments)[1]


def _call_by_value(symbol: str, context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    """Numba's functions hand their result back through memory. This wraps one in a function that does not."""
    kind = ir.FunctionType(context.get_value_type(signature.return_type), [each.type for each in arguments])
    wrapper = cgutils.get_or_insert_function(builder.module, kind, f"{symbol}.routine")
    if wrapper.is_declaration:
        wrapper.linkage = "linkonce_odr"
        wrapper.attributes.add("noinline")
        inside = ir.IRBuilder(wrapper.append_basic_block())
        inside.ret(_call(symbol, context, inside, signature, wrapper.args))
    return builder.call(wrapper, arguments)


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
