"""Which face-down cards each waiting card hopes for, and which it cannot do without.

It plays a relaxed game, in which places never run out, in many *worlds* at once: one for each bit of a word.
In a world some of the face-down cards are at hand, and the others never come.
"""

from kernels.model.basis import basis
from kernels.model.bits import ALL, FLOOR, KINGS, SUITS, count, has, lowest
from kernels.model.position import under
from kernels.network.notes import Prospects, notes
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.records import MaskByCard

_MOST_UNSEEN = 21
_ONE_COMES = (1 << _MOST_UNSEEN) - 1
_ALL_COME = 1 << 2 * _MOST_UNSEEN
_MOST_COME = _ONE_COMES << _MOST_UNSEEN | _ALL_COME
"""The worlds that lack one card, and the one that lacks none."""
_EVERY_WORLD = _ONE_COMES | _MOST_COME
_MOST_PASSES = 12


class Worlds:
    """For each card, those in which it comes to be so."""

    moved: MaskByCard
    uncovered: MaskByCard
    landing: MaskByCard
    up: MaskByCard


worlds = scratch(Worlds)


@routine
def play_in_worlds(sure: Prospects, hidden: int, reserve: int) -> None:
    """Goes on from what is sure without any face-down card."""
    for card in range(52):
        worlds.moved[card] = _EVERY_WORLD & -has(sure.moving, card)
        worlds.uncovered[card] = _EVERY_WORLD & -has(sure.uncovered, card)
        worlds.landing[card] = _EVERY_WORLD & -has(sure.landing, card)
        worlds.up[card] = _EVERY_WORLD & -has(sure.home, card)
    cards = hidden
    while cards:
        alone = world_of(hidden, lowest(cards))
        at_hand = alone | _MOST_COME & ~(alone << _MOST_UNSEEN)
        worlds.uncovered[lowest(cards)] = worlds.landing[lowest(cards)] = at_hand
        cards &= cards - 1
    space = _EVERY_WORLD & -has(sure.landing, FLOOR)
    for _ in range(_MOST_PASSES):
        cards, news = ALL & ~sure.home, 0
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            up = worlds.uncovered[card] & (worlds.up[card - SUITS] if card >= SUITS else _EVERY_WORLD)
            news, worlds.up[card] = news | up ^ worlds.up[card], up
            if not has(hidden | sure.moving, card):
                moved = _places(card) | (space if has(KINGS, card) else 0)
                if has(reserve, card):
                    moved = worlds.landing[card] = moved & worlds.uncovered[card]
                moved |= up
                news, worlds.moved[card] = news | moved ^ worlds.moved[card], moved
                space |= _leave(card, moved, hidden, reserve)
        if not news:
            return


@kernel
def _places(card: int) -> int:
    """The worlds in which it can land. A parent that rides on it must first be taken off."""
    parents, found = basis.parents[card] & ~(1 << under[card] & ~basis.face_down), 0
    riders, parents = parents & notes.above[card], parents & ~notes.above[card]
    while parents:
        found |= worlds.landing[lowest(parents)]
        parents &= parents - 1
    parted = 0
    while riders:
        card = notes.over[card]
        parted |= worlds.moved[card]
        found |= worlds.landing[card] & parted if has(riders, card) else 0
        riders &= ~(1 << card)
    return found


@kernel
def _leave(card: int, moved: int, hidden: int, reserve: int) -> int:
    """Uncovers what it lay on. Returns the worlds in which that may empty a column."""
    beneath = under[card]
    if beneath == FLOOR:
        return int(worlds.up[card]) if has(KINGS, card) else moved
    if has(hidden, beneath):
        return moved & _MOST_COME
    if beneath < FLOOR:
        worlds.uncovered[beneath] |= moved
        worlds.landing[beneath] |= 0 if has(reserve, beneath) else moved
    return 0


@kernel
def world_of(hidden: int, card: int) -> int:
    """The one in which only this face-down card comes."""
    return 1 << min(count(hidden & ((1 << card) - 1)), _MOST_UNSEEN - 1)


@kernel
def outs_of(moved: int) -> int:
    """The face-down cards of which any one is enough, each as its world."""
    return moved & _ONE_COMES


@kernel
def needs_of(moved: int) -> int:
    """Those of which none can be missed."""
    return ~moved >> _MOST_UNSEEN & _ONE_COMES


@kernel
def is_possible(moved: int) -> bool:
    return moved & _ALL_COME != 0
