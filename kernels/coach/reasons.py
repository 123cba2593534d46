"""What each move of a plan is there for: what it achieves, or else a move soon after that it serves."""

from kernels.model.basis import rules
from kernels.model.bits import ALL, FLOOR, SUITS, has
from kernels.model.facts import file_under, tell
from kernels.model.host import answer
from kernels.model.piles import Piles, cards_up, here, last_card, pile_of, shift
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.facts import Claim
from yukon.engine.interface import CELLS_PILE, DEAL, HOME, RESERVE_PILE, WASTE_PILE, Line

_LOOK_AHEAD = 4
"""A player cannot follow a reason that lies more moves ahead."""

_before = scratch(Piles)
_after = scratch(Piles)
_later = scratch(Piles)


@routine
def give_reasons(plan: Line) -> None:
    """For a line from `here` that names columns."""
    answer.fact_count = 0
    copy_record(here, _after)
    for step in range(plan.length):
        first = answer.fact_count
        copy_record(_after, _before)
        shift(_after, plan.moves[step, 0], plan.moves[step, 1])
        _tell_effect(plan, step)
        file_under(step, first)


@kernel
def _tell_effect(plan: Line, step: int) -> None:
    card, to = plan.moves[step, 0], plan.moves[step, 1]
    source = pile_of(_before, card)
    bared = FLOOR if source >= CELLS_PILE else last_card(_after, source)
    if cards_up(_after) == 52:
        tell(Claim.WINS, 0, 0, 0, 0)
    elif card == DEAL:
        tell(Claim.TURNS_STOCK if rules.has_waste else Claim.DEALS, 0, 0, 0, 0)
    elif _after.face_down != _before.face_down:
        tell(Claim.TURNS, 0, 0, 0, source + 1)
    elif source == RESERVE_PILE:
        tell(Claim.EMPTIES_RESERVE if bared == FLOOR else Claim.FREES_RESERVE, 0, 0, 1 << bared & ALL, 0)
    elif source == WASTE_PILE:
        tell(Claim.EMPTIES_WASTE if bared == FLOOR else Claim.FREES_WASTE, 0, 0, 1 << bared & ALL, 0)
    elif source == CELLS_PILE and to != HOME:
        tell(Claim.FREES_CELL, 0, 0, 0, 0)
    elif rules.wants_suits and to == HOME:
        tell(Claim.SUIT_UP, 0, 0, 0, 0)
    elif _tell_purpose(plan, step, source, bared):
        return
    elif to == HOME or source == HOME:
        tell(Claim.UP if to == HOME else Claim.DOWN, 1 << card, 0, 0, 0)
    elif bared == FLOOR:
        tell(Claim.EMPTIES, 0, 0, 0, source + 1)
    else:
        tell(Claim.UNCOVERS, 0, 1 << bared, 0, 0)


@kernel
def _tell_purpose(plan: Line, step: int, source: int, bared: int) -> bool:
    """Whether the move serves one of the next few."""
    card, first = plan.moves[step, 0], answer.fact_count
    copy_record(_after, _later)
    for later in range(step + 1, min(plan.length, step + 1 + _LOOK_AHEAD)):
        served, to = plan.moves[later, 0], plan.moves[later, 1]
        if plan.moves[step, 1] == HOME and to == HOME and served == card + SUITS:
            tell(Claim.UP_TO_FOLLOW, 1 << card, 0, 1 << served, 0)
        else:
            _tell_service(card, source, bared, served, to)
        if answer.fact_count > first:
            return True
        shift(_later, served, to)
    return False


@kernel
def _tell_service(card: int, source: int, bared: int, served: int, to: int) -> None:
    """How one move serves a later one, which is about to be made in `_later`; if it does."""
    onto = HOME if to >= RESERVE_PILE else last_card(_later, to)
    if source == HOME:
        if onto == card:
            tell(Claim.DOWN_TO_HOLD, 1 << card, 0, 1 << served, 0)
        elif served == card - SUITS and pile_of(_later, served) == HOME:
            tell(Claim.DOWN_TO_RELEASE, 1 << card, 0, 1 << served, 0)
    elif bared == FLOOR:
        if onto == FLOOR and to == source:
            tell(Claim.EMPTIES_TO_FILL, 0, 0, 1 << served, source + 1)
    elif onto == bared and served != card:
        is_in_reserve = pile_of(_later, served) == RESERVE_PILE
        tell(
            Claim.CLEARS_FOR_RESERVE if is_in_reserve else Claim.CLEARS_TO_LAND, 0, 1 << bared, 1 << served, 0
        )
    elif to == HOME and served == bared:
        tell(Claim.UNCOVERS_TO_RISE, 0, 1 << bared, 0, 0)
    elif _is_carried_off(onto, served, source):
        tell(Claim.EXTRACTS_TO_LAND, 0, 1 << onto, 1 << served, source + 1)


@kernel
def _is_carried_off(card: int, other: int, source: int) -> bool:
    """Whether the move parts these two, and leaves the other in sight."""
    is_left = pile_of(_after, other) == source and not has(_after.face_down, other)
    return is_left and card < FLOOR and pile_of(_before, card) == source and pile_of(_after, card) != source
