"""The cards' artwork. The table gets it as data, and the rules pages have it drawn in."""

import re

from yukon.art.courts import ARMS, COURTS
from yukon.art.glyphs import RANK_PATHS, SUIT_PATHS, pip
from yukon.rules.cards import Card

# How far down, from 0 to 1, the pips stand at both sides and in the middle.
_PIP_ROWS: dict[str, tuple[list[float], list[float]]] = {
    "2": ([], [0.08, 0.92]),
    "3": ([], [0, 0.5, 1]),
    "4": ([0.08, 0.92], []),
    "5": ([0.04, 0.96], [0.5]),
    "6": ([0, 0.5, 1], []),
    "7": ([0, 0.5, 1], [0.25]),
    "8": ([0, 0.5, 1], [0.25, 0.75]),
    "9": ([0, 1 / 3, 2 / 3, 1], [0.5]),
    "T": ([0, 1 / 3, 2 / 3, 1], [1 / 6, 5 / 6]),
}

_ACE = f"""
  <g fill="none" stroke="#c9a24c" stroke-linecap="round">
    <circle cx="50" cy="48" r="35" stroke-width=".9"/>
    <circle cx="50" cy="48" r="39" stroke-width="1.7" stroke-dasharray="0 5.105"/>
  </g>{pip(50, 48, 44)}"""


def _pips(sides: list[float], middle: list[float]) -> str:
    places = [(x, down) for x, rows in ((26, sides), (74, sides), (50, middle)) for down in rows]
    pips = "".join(pip(x, round(15 + 73 * down, 1), 19.5, upside_down=down > 0.5) for x, down in places)
    return f'<g class="card-pips">{pips}</g><g class="card-emblem">{pip(50, 52, 66)}</g>'


def _compact(pictures: dict[str, str]) -> dict[str, str]:
    return {
        name: re.sub(r"\s+", " ", markup).replace("> <", "><").strip() for name, markup in pictures.items()
    }


ART = {
    "suits": SUIT_PATHS,
    "ranks": RANK_PATHS,
    "arms": _compact(ARMS),
    "faces": _compact({"A": _ACE} | {rank: _pips(*rows) for rank, rows in _PIP_ROWS.items()} | COURTS),
}
"""A face lies below the index, 100 units wide and 108 high. It has places for `$suit` and `$arms`."""


def face_of(card: Card) -> str:
    rank, suit = card[0], card[1]
    return ART["faces"][rank].replace("$arms", ART["arms"][suit]).replace("$suit", SUIT_PATHS[suit])
