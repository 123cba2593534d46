"""Proves a position lost by way of easier games.

In an easier game some cards are *loose*: they float free as soon as a parent could be available,
without needing a place on it. Every real win is a win there too, so a lost easier game proves the
real one lost. Its search is far smaller, because nobody has to choose when to move a loose card.
A won easier game proves nothing, but the order of its moves guides the searches that follow.
"""

from yukon.engine.kernels.bits import ALL, has, highest, lowest
from yukon.engine.kernels.compiled import copy_record, kernel, routine
from yukon.engine.kernels.host import allowance
from yukon.engine.kernels.searching import search
from yukon.engine.kernels.setup import loosen, set_up
from yukon.engine.records import (
    EXHAUSTED,
    FOUND,
    UNDECIDED,
    WON_EASIER_GAMES,
    Easier,
    Line,
    State,
    Work,
)

_CORE_PROBES = 16
_MIDDLE_CARD = 25


@routine
def fit_basis(work: Work, strict: int) -> State:
    """Makes `work.basis` that of `work.piles`, with all cards loose but the `strict` ones."""
    copy_record(work.rules, work.basis)
    if work.easier.won_count:
        for card in range(52):
            work.basis.guide[card] = work.easier.guide[card]
    if strict != ALL:
        loosen(work.basis, ALL & ~strict)
    return set_up(work.basis, work.piles)


@routine
def list_groups(work: Work) -> None:
    """Starts afresh with the groups of rivals. The middle ranks, most often to blame, come first."""
    easier = work.easier
    easier.won_count = easier.group_count = 0
    for card in range(52):
        group = work.rules.rivals[card]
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
def refute(work: Work, probe: int) -> bool:
    """Looks for the fewest strict cards that leave no quick win, and gives that game a longer search.

    Groups are made strict one by one until the quick win is gone. The last is then to blame: it
    joins the core, and the groups before it are tried again.
    """
    core, suspects = 0, work.easier.group_count
    while suspects:
        strict, tried, ending = core, 0, FOUND
        while tried < suspects and ending == FOUND:
            strict, tried = strict | work.easier.groups[tried], tried + 1
            ending = _play(work, strict, probe)
        if ending == EXHAUSTED:
            return True
        suspects = tried - 1
        core |= work.easier.groups[suspects]
        if _play(work, core, probe) != FOUND:
            break
    return _play(work, core, probe * _CORE_PROBES) == EXHAUSTED


@routine
def _play(work: Work, strict: int, positions: int) -> int:
    for index in range(work.easier.won_count):
        if strict & ~work.easier.won[index] == 0:
            return FOUND
    if strict == ALL or not allowance(work, 1):
        return UNDECIDED
    ending = search(work, work.basis, fit_basis(work, strict), positions, False)
    if ending == FOUND:
        _note_win(work.easier, strict, work.found)
    return ending


@kernel
def _note_win(easier: Easier, strict: int, win: Line) -> None:
    easier.won_count = min(easier.won_count + 1, WON_EASIER_GAMES)
    easier.won[easier.won_count - 1] = strict
    for card in range(52):
        easier.guide[card] = 0
    earlier = 0
    for step in range(win.length):
        card = int(win.moves[step, 0])
        if has(strict & ~earlier, card):
            easier.guide[card], earlier = earlier, earlier | 1 << card
