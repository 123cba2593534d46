"""Where the page's files are: a wheel has them in this package, and a checkout at its top."""

from pathlib import Path

_IN_WHEEL = Path(__file__).with_name("page")
PAGE = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[3] / "page"
BUILT = PAGE / "built"
"""What `tools.page` makes of the scripts and styles."""


def built(name: str) -> str:
    return (BUILT / name).read_text("utf-8")
