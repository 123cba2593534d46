"""How kernels are compiled by Numba, and where the result is kept."""

import getpass
import hashlib
import os
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels never allocate, so they can do without Numba's reference counting, which is costly.
_OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_INNER_OPTIONS: dict[str, Any] = {"no_cpython_wrapper": True, "forceinline": True}


def kernel(function: Function) -> Function:
    """A compiled function that only other kernels call."""
    return cast(Function, numba.njit(**_OPTIONS, **_INNER_OPTIONS)(function))


def entry(function: Function) -> Function:
    """A compiled function that Python may call too. It is cached with all that it calls."""
    folder = cache_folder()
    config: Any = numba.config
    chosen, config.CACHE_DIR = config.CACHE_DIR, str(folder or "")
    try:
        return cast(Function, numba.njit(cache=folder is not None, **_OPTIONS)(function))
    finally:
        config.CACHE_DIR = chosen


@cache
def cache_folder() -> Path | None:
    """A writable folder for this exact source, or None.

    Numba notices a change only in an entry's own file, so the folder is named after them all.
    """
    package = Path(__file__).parent
    digest = hashlib.sha256(f"{package} {sys.version} {numba.__version__}".encode())
    for source in sorted(package.rglob("*.py")):
        digest.update(source.read_bytes())
    for place in (_user_cache, _temporary_cache):
        try:
            folder = place() / f"kernels-{digest.hexdigest()[:16]}"
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except (OSError, RuntimeError, KeyError):
            continue
        return folder
    return None


def _user_cache() -> Path:
    if chosen := os.environ.get("YUKON_CACHE"):
        return Path(chosen)
    base = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return (Path(base) if base else Path.home() / ".cache") / "yukon"


def _temporary_cache() -> Path:
    user = os.getuid() if hasattr(os, "getuid") else getpass.getuser()
    folder = Path(tempfile.gettempdir(), f"yukon-{user}")
    folder.mkdir(mode=0o700, exist_ok=True)
    # Cached code gets run, so a folder that someone else made in this shared place will not do.
    if hasattr(os, "getuid") and folder.lstat().st_uid != user:
        raise PermissionError(folder)
    return folder
