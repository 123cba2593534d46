"""The named mistakes. The page gets the same words as data."""

from dataclasses import dataclass
from types import MappingProxyType


@dataclass(frozen=True)
class Pattern:
    name: str
    check: str
    """What to look for before a move. It takes only the cards that can be seen."""


PATTERNS = MappingProxyType(
    {
        "rival": Pattern(
            "Stranded rival",
            "Before a card takes a place, find its rival, which needs the same place. Has it another?",
        ),
    }
)
