"""Loads the kernels as machine code for this processor, compiling them if the cache lacks them."""

import ctypes
import hashlib
import os
import subprocess
import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from yukon.core.errors import YukonError
from yukon.engine import code_cache

_ENTRY_POINT = ctypes.CFUNCTYPE(ctypes.c_int64, ctypes.c_void_p)
_NOTICES = {
    "search": "Compiling the solver. This happens once, and takes some seconds.",
    "coach": "Compiling the coach. This happens once, and takes some seconds.",
    "lesson": "Compiling the search for short wins. This happens once, and takes some seconds.",
}

# Optimising each kernel by itself would be wasted, and would fix the layouts of this machine in the code.
_NUMBA_SETTINGS = {"NUMBA_OPT": "0", "NUMBA_CPU_NAME": "generic", "NUMBA_DISABLE_JIT": "0"}

_loading = threading.Lock()
loaded_units: dict[str, Any] = {}


@cache
def entry_point(unit: str, name: str) -> Callable[[int], int]:
    """A function of `kernels/UNIT_entries.py`. It takes a work record's address, and releases the GIL."""
    with _loading:
        if unit not in loaded_units:
            loaded_units[unit] = _load(unit)
        return _ENTRY_POINT(loaded_units[unit].get_function_address(name))


def source_digest() -> str:
    """Changes whenever the compiled code may."""
    folder = Path(__file__).parent
    sources = [folder / "compiler.py", folder / "records.py", *sorted(folder.glob("kernels/*.py"))]
    return hashlib.sha256("".join(source.read_text("utf-8") for source in sources).encode()).hexdigest()


def run_compiler(target: str, *units: str) -> bytes:
    others = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    environment = others | _NUMBA_SETTINGS | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", "yukon.engine.compiler", target, *units]
    done = subprocess.run(command, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2] or "the compiler was stopped"
        raise YukonError(f"the solver could not be compiled: {cause}")
    return done.stdout


def native_machine() -> Any:
    from llvmlite import binding as llvm

    llvm.initialize_native_target()
    llvm.initialize_native_asmprinter()
    target = llvm.Target.from_triple(llvm.get_process_triple())
    relocation = "static" if target.name.startswith("x86") else "default"
    return target.create_target_machine(*_processor(), 3, relocation, "jitdefault", jit=True)


def _processor() -> tuple[str, str]:
    from llvmlite import binding as llvm

    try:
        features = llvm.get_host_cpu_features().flatten()
    except RuntimeError:  # LLVM cannot list them on every system.
        features = ""
    return llvm.get_host_cpu_name(), features


def cache_name(unit: str) -> str:
    from llvmlite import binding as llvm

    made_for = f"{source_digest()} {llvm.get_process_triple()} {llvm.llvm_version_info} {_processor()}"
    return f"{unit}-{hashlib.sha256(made_for.encode()).hexdigest()[:16]}"


def _load(unit: str) -> Any:
    from llvmlite import binding as llvm

    name = cache_name(unit)
    if (code := code_cache.read(name)) is None:
        if unit in _NOTICES:
            print(_NOTICES[unit], file=sys.stderr)
        code = run_compiler("native", unit)
        code_cache.write(name, code)
    linker = llvm.create_mcjit_compiler(llvm.parse_assembly(""), native_machine())
    linker.add_object_file(llvm.ObjectFileRef.from_data(code))
    linker.finalize_object()
    return linker
