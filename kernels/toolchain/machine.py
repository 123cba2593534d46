"""Instructions of WebAssembly that Python has no word for."""

from collections.abc import Callable
from typing import Any, cast

from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic

from kernels.toolchain.compiled import declare_elsewhere

# Numba would try to compile WebAssembly's own instructions for this machine, so they are linked in later.
LINKED_IN = """
define i64 @grow_memory(i64 %pages) alwaysinline {
  %wanted = trunc i64 %pages to i32
  %before = call i32 @llvm.wasm.memory.grow.i32(i32 0, i32 %wanted)
  %result = sext i32 %before to i64
  ret i64 %result
}
define i64 @memory_pages(i64 %unused) alwaysinline {
  %pages = call i32 @llvm.wasm.memory.size.i32(i32 0)
  %result = zext i32 %pages to i64
  ret i64 %result
}
define <4 x i32> @dot_pairs(<8 x i16> %first, <8 x i16> %second) alwaysinline {
  %sums = call <4 x i32> @llvm.wasm.dot(<8 x i16> %first, <8 x i16> %second)
  ret <4 x i32> %sums
}
define i64 @trap(i64 %unused) alwaysinline {
  call void @llvm.trap()
  unreachable
}
define i64 @read_afresh(i64 %address) alwaysinline {
  %pointer = inttoptr i64 %address to ptr
  %byte = load volatile i8, ptr %pointer
  %result = zext i8 %byte to i64
  ret i64 %result
}
"""


def _on_a_number(generate: Callable[[Any, Any], Any]) -> Callable[[int], int]:
    def typed(_context: Any, _number: Any) -> Any:
        return types.int64(types.int64), lambda _c, builder, _s, arguments: generate(builder, arguments[0])

    return cast(Callable[[int], int], intrinsic(typed))


def _linked_in(name: str) -> Callable[[int], int]:
    def call(builder: Any, number: Any) -> Any:
        kind = ir.FunctionType(number.type, [number.type])
        return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [number])

    declare_elsewhere(name)
    return _on_a_number(call)


ones = _on_a_number(lambda builder, number: builder.ctpop(number))
zeros_below = _on_a_number(lambda builder, number: builder.cttz(number, cgutils.true_bit))
zeros_above = _on_a_number(lambda builder, number: builder.ctlz(number, cgutils.true_bit))

grow_memory = _linked_in("grow_memory")
"""By so many pages. Returns -1 if the host refuses."""
memory_pages = _linked_in("memory_pages")
"""Of the memory with this index."""
trap = _linked_in("trap")
"""Ends the call from the host, which gets an error."""
read_afresh = _linked_in("read_afresh")
"""The byte at an address, which another thread may have changed."""
