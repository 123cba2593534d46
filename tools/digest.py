"""Tells which source a committed file was made from."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def digest_of(sources: Iterable[Path]) -> str:
    """Of their text, so that a checkout with other line ends gives the same."""
    return hashlib.sha256("".join(source.read_text("utf-8") for source in sources).encode()).hexdigest()
