"""Writes the site into a folder, and never over anyone else's files."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from yukon.rules.cards import counted
from yukon.rules.errors import YukonError, error_in_writing

RECEIPT = ".yukon-site.json"
"""Lists the files that the last build wrote, so that the next may replace them."""

_RECEIPT_VERSION = 1
# What publishing a folder, or looking into it, leaves there. They are left as they are.
_TOLERATED = {".git", "CNAME", ".DS_Store", "Thumbs.db", "desktop.ini"}


def write_site(files: dict[str, bytes], folder: Path) -> None:
    # GitHub Pages would otherwise pass the files through Jekyll.
    files = {".nojekyll": b""} | files
    try:
        present = set(_files_in(folder)) - {RECEIPT} if folder.exists() else set()
        if foreign := sorted(present - _written_before(folder)):
            raise YukonError(
                f"{folder} holds {counted(len(foreign), 'file')} that `yukon build` did not write, such as "
                f"{foreign[0]}: give a new or empty folder"
            )
        folder.mkdir(parents=True, exist_ok=True)
        # Noted first, so that a build which is cut short can be run again.
        _write_receipt(folder, present | files.keys())
        for path, content in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(content)
        for path in present - files.keys():
            (folder / path).unlink()
            with suppress(OSError):  # Up to the first folder that is not empty.
                for parent in Path(path).parents[:-1]:
                    (folder / parent).rmdir()
        _write_receipt(folder, set(files))
    except OSError as error:
        raise error_in_writing(error.filename or folder, error) from None


def _files_in(folder: Path, prefix: str = "") -> Iterator[str]:
    for entry in folder.iterdir():
        if entry.name in _TOLERATED:
            continue
        if entry.is_symlink():
            raise YukonError(
                f"{entry} is a link that `yukon build` did not write: give a new or empty folder"
            )
        if entry.is_dir():
            yield from _files_in(entry, f"{prefix}{entry.name}/")
        else:
            yield prefix + entry.name


def _written_before(folder: Path) -> set[str]:
    try:
        return set(json.loads((folder / RECEIPT).read_bytes())["files"])
    except (FileNotFoundError, ValueError, LookupError, TypeError):
        return set()


def _write_receipt(folder: Path, paths: set[str]) -> None:
    (folder / RECEIPT).write_text(json.dumps({"version": _RECEIPT_VERSION, "files": sorted(paths)}), "utf-8")
