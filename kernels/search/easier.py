"""Proves a position lost by way of easier games.

In an easier game some cards are *loose*: they float free as soon as a parent could be available,
without needing a place on it. Every real win is a win there too, so a lost easier game proves the
real one lost. Its search is far smaller, because nobody has to choose when to move a loose card.
A won easier game proves nothing, but the order of its moves guides the searches that follow.
"""

from ctypes import c_int64
from typing import Annotated

from kernels.model.basis import basis, rules
from kernels.model.bits import ALL, has, highest, lowest
from kernels.model.host import allowance
from kernels.model.lines import found
from kernels.model.piles import here
from kernels.model.setup import loosen, set_up
from kernels.model.state import State
from kernels.search.best_first import search
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import EXHAUSTED, FOUND, UNDECIDED, Line
from yukon.engine.records import Array, Int, MaskByCard

_CORE_PROBES = 16
_MIDDLE_CARD = 25


_MOST_WON = 4096


class Easier:
    """What the easier games of one position have shown."""

    groups: MaskByCard
    group_count: Int
    won: Annotated[Array, c_int64, _MOST_WON]
    """The strict cards of each easier game that was won."""
    won_count: Int
    guide: MaskByCard


easier = scratch(Easier)


@routine
def fit_basis(strict: int) -> State:
    """Makes `basis` that of `here`, with all cards loose but the `strict` ones."""
    copy_record(rules, basis)
    if easier.won_count:
        for card in range(52):
            basis.guide[card] = easier.guide[card]
    if strict != ALL:
        loosen(ALL & ~strict)
    return set_up(here)


@routine
def list_groups() -> None:
    """Starts afresh with the groups of rivals. The middle ranks, most often to blame, come first."""
    easier.won_count = easier.group_count = 0
    for card in range(52):
        group = rules.rivals[card]
        if lowest(group) == card:
            place = easier.group_count
            while place and _turn_of(group) < _turn_of(easier.groups[place - 1]):
                easier.groups[place] = easier.groups[place - 1]
                place -= 1
            easier.groups[place] = group
            easier.group_count += 1


@kernel
def _turn_of(group: int) -> int:
    offset = highest(group) - _MIDDLE_CARD
    return 2 * abs(offset) + int(offset < 0)


@kernel
def refute(probe: int) -> bool:
    """Looks for the fewest strict cards that leave no quick win, and gives that game a longer search.

    Groups are made strict one by one until the quick win is gone. The last is then to blame: it
    joins the core, and the groups before it are tried again.
    """
    core, suspects = 0, easier.group_count
    while suspects:
        strict, tried, ending = core, 0, FOUND
        while tried < suspects and ending == FOUND:
            strict, tried = strict | easier.groups[tried], tried + 1
            ending = _play(strict, probe)
        if ending == EXHAUSTED:
            return True
        suspects = tried - 1
        core |= easier.groups[suspects]
        if _play(core, probe) != FOUND:
            break
    return _play(core, probe * _CORE_PROBES) == EXHAUSTED


@routine
def _play(strict: int, positions: int) -> int:
    for index in range(easier.won_count):
        if strict & ~easier.won[index] == 0:
            return FOUND
    if strict == ALL or not allowance(1):
        return UNDECIDED
    ending = search(fit_basis(strict), positions, False)
    if ending == FOUND:
        _note_win(strict, found)
    return ending


@kernel
def _note_win(strict: int, win: Line) -> None:
    easier.won_count = min(easier.won_count + 1, _MOST_WON)
    easier.won[easier.won_count - 1] = strict
    for card in range(52):
        easier.guide[card] = 0
    earlier = 0
    for step in range(win.length):
        card = win.moves[step, 0]
        if has(strict & ~earlier, card):
            easier.guide[card], earlier = earlier, earlier | 1 << card
