"""Turns kernels into a WebAssembly module: `python -m kernels.toolchain.compiler ENTRIES...` prints it.

Numba translates each kernel, and its LLVM optimises them all together, once. LLVM's object file loads as it
is, so there is no linker. `tools.engine` runs this in a process of its own, with the settings that it needs.
"""

import gc
import importlib
import re
import sys
from typing import Any

from llvmlite import binding as llvm

from kernels.toolchain.compiled import translate, translated
from kernels.toolchain.machine import LINKED_IN
from yukon.engine.interface import ANSWER_ADDRESS, Answer
from yukon.engine.records import offset_of

_FEATURES = "+bulk-memory,+sign-ext,+mutable-globals,+simd128"
_HEADER_BYTES = 8

# Numba's functions take a place for the result and one for an error. Kernels raise none.
_ENTRY_POINT = """
declare i32 @"{inner}"(ptr, ptr)
define void @{name}() "wasm-export-name"="{name}" {{
  %error = alloca ptr
  call i32 @"{inner}"(ptr inttoptr (i32 {result} to ptr), ptr %error)
  ret void
}}"""


def compiled(entries: list[Any]) -> bytes:
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    target = llvm.Target.from_triple("wasm32-unknown-unknown")
    machine = target.create_target_machine("mvp", _FEATURES, 3, "static", "default")
    names = {entry.dispatcher.py_func.__name__: entry.dispatcher for entry in entries}
    result = ANSWER_ADDRESS + offset_of(Answer, "result")
    points = [
        _ENTRY_POINT.format(name=name, inner=translate(entry, ()), result=result)
        for name, entry in names.items()
    ]
    module = _parsed(machine, "".join([LINKED_IN, *points]))
    for symbol, translation in translated.items():
        part = _parsed(machine, translation.library.get_llvm_str())
        part.get_function(translation.fndesc.llvm_func_name).name = symbol
        module.link_in(part)
    for value in (*module.functions, *module.global_variables):
        if not value.is_declaration and value.name not in names:
            value.linkage = "internal"
    tuning = llvm.create_pipeline_tuning_options(speed_level=3)
    # The kernels' loops are short, and these would only make them larger and slower.
    tuning.loop_vectorization = tuning.slp_vectorization = tuning.loop_unrolling = False
    builder = llvm.create_pass_builder(machine, tuning)
    builder.getModulePassManager().run(module, builder)
    return _without_custom_sections(machine.emit_object(module))


def _without_custom_sections(module: bytes) -> bytes:
    """They are for a linker, and every first visit would fetch them."""
    kept, start = module[:_HEADER_BYTES], _HEADER_BYTES
    while start < len(module):
        # A section is its kind, its size in five bytes of seven bits as LLVM writes it, and its content.
        size = sum((byte & 0x7F) << 7 * place for place, byte in enumerate(module[start + 1 : start + 6]))
        end = start + 6 + size
        kept, start = kept + (module[start:end] if module[start] else b""), end
    return kept


def _parsed(machine: Any, code: str) -> Any:
    code = re.sub(r'"target-(cpu|features)"="[^"]*"', "", code)
    # Offsets are unsigned and may pass 2 GB, and llvmlite has no way to say so.
    module = llvm.parse_assembly(code.replace("getelementptr inbounds i8", "getelementptr nuw i8"))
    module.triple, module.data_layout = machine.triple, str(machine.target_data)
    return module


def main() -> None:
    gc.disable()  # It would take a fifth of the time, in a process that soon ends.
    modules = [importlib.import_module(f"kernels.entries.{name}") for name in sys.argv[1:]]
    sys.stdout.buffer.write(compiled([entry for module in modules for entry in module.ENTRIES]))


if __name__ == "__main__":
    main()
