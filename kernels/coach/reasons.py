"""Why each move of a plan is there: what it achieves, or else the first later move that it serves.

`yukon.coach.words` has the sentence for each kind.
"""

from kernels.model.basis import rules
from kernels.model.bits import FLOOR, SUITS, has
from kernels.model.host import answer
from kernels.model.piles import Piles, cards_up, here, last_card, pile_of, shift
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import (
    CELLS_PILE,
    DEAL,
    HOME,
    NONE,
    REASONS,
    RESERVE_PILE,
    WASTE_PILE,
    Line,
    Reason,
)

(
    _WINS,
    _TURNS,
    _FREES_RESERVE,
    _EMPTIES_RESERVE,
    _UP_TO_FOLLOW,
    _DOWN_TO_HOLD,
    _DOWN_TO_RELEASE,
    _EMPTIES_TO_FILL,
    _CLEARS_TO_LAND,
    _UNCOVERS_TO_RISE,
    _EXTRACTS_TO_LAND,
    _UP,
    _DOWN,
    _UNCOVERS,
    _EMPTIES,
    _DEALS,
    _TURNS_STOCK,
    _FREES_WASTE,
    _EMPTIES_WASTE,
    _FREES_CELL,
    _SUIT_UP,
) = range(len(REASONS))

_before = scratch(Piles)
_after = scratch(Piles)
_later = scratch(Piles)


@routine
def give_reasons(plan: Line) -> None:
    """For a line from `here` that names columns."""
    copy_record(here, _after)
    for step in range(plan.length):
        copy_record(_after, _before)
        shift(_after, plan.moves[step, 0], plan.moves[step, 1])
        reason = answer.reasons[step]
        reason.column = pile_of(_before, plan.moves[step, 0])
        reason.subject = FLOOR if reason.column >= CELLS_PILE else last_card(_after, reason.column)
        reason.served, reason.is_served_in_reserve = FLOOR, False
        reason.kind = _kind_of(plan, step, reason)


@kernel
def _kind_of(plan: Line, step: int, reason: Reason) -> int:
    if cards_up(_after) == 52:
        return _WINS
    if plan.moves[step, 0] == DEAL:
        return _TURNS_STOCK if rules.has_waste else _DEALS
    if _after.face_down != _before.face_down:
        reason.subject = FLOOR  # Nobody has seen it yet.
        return _TURNS
    if reason.column == RESERVE_PILE:
        return _EMPTIES_RESERVE if reason.subject == FLOOR else _FREES_RESERVE
    if reason.column == WASTE_PILE:
        return _EMPTIES_WASTE if reason.subject == FLOOR else _FREES_WASTE
    if reason.column == CELLS_PILE and plan.moves[step, 1] != HOME:
        return _FREES_CELL
    if rules.wants_suits and plan.moves[step, 1] == HOME:
        return _SUIT_UP
    copy_record(_after, _later)
    for later in range(step + 1, plan.length):
        served, to = plan.moves[later, 0], plan.moves[later, 1]
        kind = _purpose(plan.moves[step, 0], plan.moves[step, 1], served, to, reason)
        if kind != NONE:
            reason.served, reason.is_served_in_reserve = served, pile_of(_later, served) == RESERVE_PILE
            return kind
        shift(_later, served, to)
    if plan.moves[step, 1] == HOME:
        return _UP
    return _DOWN if reason.column == HOME else _EMPTIES if reason.subject == FLOOR else _UNCOVERS


@kernel
def _purpose(card: int, goes_to: int, served: int, to: int, reason: Reason) -> int:
    """How one move serves a later one, which is about to be made in `_later`; or NONE."""
    source, bared = reason.column, reason.subject
    onto = HOME if to >= RESERVE_PILE else last_card(_later, to)
    if goes_to == HOME and to == HOME and served == card + SUITS:
        return _UP_TO_FOLLOW
    if source == HOME:
        if onto == card:
            return _DOWN_TO_HOLD
        return _DOWN_TO_RELEASE if served == card - SUITS and pile_of(_later, served) == HOME else NONE
    if bared == FLOOR:
        return _EMPTIES_TO_FILL if onto == FLOOR and to == source else NONE
    if onto == bared and served != card:
        return _CLEARS_TO_LAND
    if to == HOME and served == bared:
        return _UNCOVERS_TO_RISE
    is_carried_off = onto < FLOOR and pile_of(_before, onto) == source and pile_of(_after, onto) != source
    if is_carried_off and pile_of(_after, served) == source and not has(_after.face_down, served):
        reason.subject = onto
        return _EXTRACTS_TO_LAND
    return NONE
