"""Makes a plan such that asking afresh after every move never goes round in a circle.

A plan that begins with a final move needs nothing more. But after a shuffle the planner might prefer to go
back. So there the plan is made from the position's *anchor*, the tidiest of those that are like it, and a
hint is a step toward that plan's end.

Anchors can differ, so the steps are followed here, as the player would, up to the first final move. If they
circle, another way of stepping is tried, and after the last there is no hint. That makes it certain: a way
that ends from one position ends from each along it, so the player leaves it only for one that is preferred.
"""

from kernels.coach.guessing import hash_of_visible
from kernels.coach.planner import make_plan
from kernels.coach.shuffles import are_alike, fit_for_shuffles, is_final, settle
from kernels.model.arena import make_room
from kernels.model.basis import basis
from kernels.model.bits import ALL, count, has
from kernels.model.host import is_called_off
from kernels.model.lines import (
    add_move,
    copy_line,
    cut_loops,
    drop_moves,
    play_line,
    replay,
    replayed,
    shorten,
)
from kernels.model.moving import moved
from kernels.model.piles import Piles, here, play_found
from kernels.model.position import destination, unlocking_cards
from kernels.model.state import ALL_UP, KeptState, State, hash_of_state, keep_state, load_state, pinned_cards
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import NONE, Line
from yukon.engine.records import Flag

_WAYS = ((256, True), (4096, True), (4096, False), (32_768, False))
"""In order of preference: how far to look for an anchor, and whether to take short cuts past it."""
_MOST_STEPS = 200
_MOST_ANCHORS = 6
_NO_ANCHOR = ALL_UP


class Anchor:
    state: KeptState
    is_promising: Flag
    plan: Line


_anchor = scratch(Anchor)
_origin = scratch(Piles)
_onward = scratch(Line)
_reordered = scratch(Line)


@routine
def make_steady_plan(plan: Line) -> bool:
    """For `here`. Returns whether it leads to a win of some guess."""
    _anchor.is_promising = make_plan(plan, hash_of_visible(0))
    start = fit_for_shuffles()
    if plan.length and not _begin_with_final_move(start, plan):
        keep_state(_anchor.state, _NO_ANCHOR)
        for reach, takes_short_cuts in _WAYS:
            if make_room(reach) and _follow_steps(start, plan, reach, takes_short_cuts):
                return _anchor.is_promising
        plan.length = 0
    return _anchor.is_promising


@routine
def _follow_steps(start: State, route: Line, reach: int, takes_short_cuts: bool) -> bool:
    """Fills `route` with the steps, and the rest of the plan after them. False if they find no end."""
    state, last_anchor, anchors, route.length = start, _NO_ANCHOR, 0, 0
    while route.length < _MOST_STEPS and not is_called_off():
        anchor = settle(state, _onward, reach)
        anchors, last_anchor = anchors + (anchor != last_anchor), anchor
        if anchors > _MOST_ANCHORS:
            return False
        _plan_at(anchor, route)
        copy_line(_anchor.plan, _onward, _onward.length)
        _cut_at_progress(state, _onward)
        cut_loops(state, _onward)
        if takes_short_cuts and _onward.length:
            _drop_needless_shuffles(state, _onward)
            _begin_with_final_move(state, _onward)
        card, onto = _onward.moves[0, 0], _onward.moves[0, 1]
        if not _onward.length or is_final(state, card, onto):
            copy_line(_onward, route, route.length)
            return True
        state = moved(state, card, onto)
        if _passes_through(start, route, state):
            return False
        add_move(route, card, onto)
    return False


@kernel
def _plan_at(anchor: State, route: Line) -> None:
    """`route` and then `_onward` lead there."""
    if anchor != load_state(_anchor.state):
        copy_record(here, _origin)
        play_found(here, route)
        play_found(here, _onward)
        # Unlike the visible cards, this seed is the same whichever columns the Kings are in.
        _anchor.is_promising = make_plan(_anchor.plan, hash_of_state(anchor))
        keep_state(_anchor.state, anchor)
        copy_record(_origin, here)
        fit_for_shuffles()


@kernel
def _passes_through(state: State, line: Line, wanted: State) -> bool:
    step = 0
    while step < line.length and state != wanted:
        state, step = moved(state, line.moves[step, 0], line.moves[step, 1]), step + 1
    return state == wanted


@kernel
def _cut_at_progress(start: State, line: Line) -> None:
    """A line that unpins no card is worth playing only up to where it has the most cards up."""
    state, most, length = start, count(start.home), 0
    for step in range(line.length):
        state = moved(state, line.moves[step, 0], line.moves[step, 1])
        if count(state.home) > most:
            most, length = count(state.home), step + 1
    if pinned_cards(state) == pinned_cards(start):
        line.length = length


@routine
def _drop_needless_shuffles(start: State, line: Line) -> None:
    """The line must still end in the same move's progress, and in a position that is like the old end."""
    end, before = play_line(start, line), NONE
    if end.home == ALL:
        shorten(start, line, False)
        return
    last_card = line.moves[line.length - 1, 0]
    is_unlocking = has(unlocking_cards(start), last_card)
    while line.length != before:
        before, state, step = line.length, start, 0
        while step < line.length:
            card, onto = line.moves[step, 0], line.moves[step, 1]
            if not is_final(state, card, onto) and replay(state, line, step + 1, last_card):
                other = play_line(state, replayed)
                if (is_unlocking or other.home == end.home) and are_alike(other, end):
                    copy_line(replayed, line, step)
                    end = other
                    continue
            state, step = moved(state, card, onto), step + 1


@routine
def _begin_with_final_move(start: State, line: Line) -> bool:
    """Brings a final move to the front, if one can as well be made first. Returns whether one is there."""
    if is_final(start, line.moves[0, 0], line.moves[0, 1]):
        return True
    end = play_line(start, line)
    for step in range(1, line.length - 1):
        card, onto = line.moves[step, 0], line.moves[step, 1]
        if (
            is_final(start, card, onto)
            and not has(basis.turners, card)
            and destination(start, card, onto) == onto
        ):
            copy_line(line, _reordered, 0)
            drop_moves(_reordered, step, 1)
            if _leads_to(moved(start, card, onto), _reordered, end):
                line.moves[0, 0], line.moves[0, 1] = card, onto
                copy_line(_reordered, line, 1)
                return True
    return False


@kernel
def _leads_to(state: State, line: Line, end: State) -> bool:
    for step in range(line.length):
        card, onto = line.moves[step, 0], line.moves[step, 1]
        following = moved(state, card, onto)
        if following == state or destination(state, card, onto) != onto:
            return False
        state = following
    return state == end
