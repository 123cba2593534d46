"""Turns the kernels into machine code: `python -m yukon.engine.compiler TARGET ENTRIES...` prints it.

Numba translates the kernels, and its LLVM optimises them all together, once, for this processor or for
WebAssembly. It runs in a process of its own, which `native.run_compiler` starts.
"""

import gc
import importlib
import re
import sys
from typing import Any

import numba
from llvmlite import binding as llvm

from yukon.engine.kernels.compiled import dtype_of, translate, translated
from yukon.engine.native import native_machine
from yukon.engine.records import Work

# In the browser `host` is an import. In the library it calls the address that opens the work record.
HOST_CALL = """
define i64 @host(ptr %work) {
  %callback = load ptr, ptr %work
  %reply = call i64 %callback(ptr %work)
  ret i64 %reply
}"""

# Numba's functions take a place for the result and one for an error. Kernels raise none.
ENTRY_POINT = """
declare i32 @"{inner}"(ptr, ptr, ptr)
define i64 @{name}(ptr %work) "wasm-export-name"="{name}" {{
  %result = alloca i64
  %error = alloca ptr
  call i32 @"{inner}"(ptr %result, ptr %error, ptr %work)
  %number = load i64, ptr %result
  ret i64 %number
}}"""


def wasm_machine() -> Any:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-unknown")
    return target.create_target_machine(
        "mvp", "+bulk-memory,+sign-ext,+mutable-globals,+simd128", 3, "static", "default"
    )


def compiled(machine: Any, entries: list[Any], glue: str) -> bytes:
    names = {entry.dispatcher.py_func.__name__: entry.dispatcher for entry in entries}
    work = (numba.from_dtype(dtype_of(Work)),)
    points = [ENTRY_POINT.format(name=name, inner=translate(entry, work)) for name, entry in names.items()]
    module = _parsed(machine, "".join([glue, *points]))
    for symbol, result in translated.items():
        part = _parsed(machine, result.library.get_llvm_str())
        part.get_function(result.fndesc.llvm_func_name).name = symbol
        module.link_in(part)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in names:
            value.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    return bytes(machine.emit_object(module))


def _parsed(machine: Any, code: str) -> Any:
    module = llvm.parse_assembly(re.sub(r'"target-(cpu|features)"="[^"]*"', "", code))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    return module


def main() -> None:
    gc.disable()  # It would take a fifth of the time, in a process that soon ends.
    target, *units = sys.argv[1:]
    modules = [importlib.import_module(f"yukon.engine.kernels.{unit}_entries") for unit in units]
    entries = [entry for module in modules for entry in module.ENTRIES]
    machine, glue = (wasm_machine(), "") if target == "wasm" else (native_machine(), HOST_CALL)
    sys.stdout.buffer.write(compiled(machine, entries, glue))


if __name__ == "__main__":
    main()
