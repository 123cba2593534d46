"""Keeps compiled code between runs. A damaged file counts as missing, and a failed write as no loss."""

import getpass
import hashlib
import os
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_DIGEST_BYTES = hashlib.sha256().digest_size
_UNUSABLE = (OSError, RuntimeError, KeyError)


def read(name: str) -> bytes | None:
    for place in _PLACES:
        with suppress(*_UNUSABLE):
            content = (place() / f"{name}.code").read_bytes()
            digest, code = content[:_DIGEST_BYTES], content[_DIGEST_BYTES:]
            if hashlib.sha256(code).digest() == digest:
                return code
    return None


def write(name: str, code: bytes) -> None:
    for place in _PLACES:
        with suppress(*_UNUSABLE):
            place().mkdir(parents=True, exist_ok=True)
            draft = place() / f"{name}.{os.getpid()}"
            try:
                draft.write_bytes(hashlib.sha256(code).digest() + code)
                draft.replace(place() / f"{name}.code")
            finally:
                draft.unlink(missing_ok=True)
            return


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


_PLACES: tuple[Callable[[], Path], ...] = (_user_cache, _temporary_cache)
