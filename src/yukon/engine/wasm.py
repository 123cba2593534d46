"""Rebuilds the page's engine from the kernels: `python -m yukon.engine.wasm`."""

import ctypes
from collections.abc import Iterator
from pathlib import Path

from yukon.engine import records
from yukon.engine.native import run_compiler, source_digest
from yukon.engine.pruning import FULL_PRUNING

_STATIC = Path(__file__).parent.parent / "site" / "static"
MODULE_FILE = _STATIC / "engine.wasm"
LAYOUT_FILE = _STATIC / "js" / "engine" / "layout.js"

_SHARED_FIELDS = ("request", "wanted_bytes", "question", "answer")
_CONSTANTS = ("HOME", "FOUND", "EXHAUSTED", "MAKE_ROOM", "MISTAKE", "HINTED", "COACH_BYTES")


def source_section() -> bytes:
    """A custom section, which browsers skip. It says which source a module was made from."""
    name = b"source"
    content = bytes([len(name)]) + name + source_digest().encode()
    return bytes([0, len(content)]) + content


def layout_module() -> str:
    places = (pair for pair in _places(records.Work) if pair[0].startswith(_SHARED_FIELDS))
    lines = [
        "// Written by `python -m yukon.engine.wasm`, from engine/records.py.",
        "",
        "/** Where each field lies in the work record, in bytes. */",
        "export const OFFSETS = {",
        *(f'  "{path}": {offset},' if "." in path else f"  {path}: {offset}," for path, offset in places),
        "};",
        "",
        "export const PRUNING = {",
        *(f'  "question.{switch}": {int(value)},' for switch, value in vars(FULL_PRUNING).items()),
        "};",
        "",
        f"export const WORK_BYTES = {ctypes.sizeof(records.structure(records.Work))};",
        *(f"export const {name} = {getattr(records, name)};" for name in _CONSTANTS),
    ]
    return "\n".join(lines) + "\n"


def _places(record: type, prefix: str = "", start: int = 0) -> Iterator[tuple[str, int]]:
    for name, element, shape in records.fields_of(record):
        offset = start + getattr(records.structure(record), name).offset
        if shape or hasattr(element, "_type_"):
            yield prefix + name, offset
        else:
            yield from _places(element, f"{prefix}{name}.", offset)


def main() -> None:
    MODULE_FILE.write_bytes(run_compiler("wasm", "status", "search", "coach", "lesson") + source_section())
    LAYOUT_FILE.write_text(layout_module(), encoding="utf-8", newline="\n")
    print(f"wrote {MODULE_FILE} and {LAYOUT_FILE}")


if __name__ == "__main__":
    main()
