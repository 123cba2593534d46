"""What each move of a plan is there for: what it achieves, or else a move soon after that it serves.

`merits` adds why it is better than another.
"""

from kernels.coach.merits import tell_merit
from kernels.model.basis import rules
from kernels.model.bits import ALL, FLOOR, SUITS, has
from kernels.model.facts import file_under, tell
from kernels.model.host import answer, question
from kernels.model.lines import add_move, copy_line
from kernels.model.piles import Piles, cards_up, here, last_card, pile_of, play_record, shift
from kernels.search.deciding import decide, give_win
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.facts import Claim
from yukon.engine.interface import CELLS_PILE, DEAL, FOUND, HOME, RESERVE_PILE, WASTE_PILE, Line

_LOOK_AHEAD = 4
"""A player cannot follow a reason that lies more moves ahead."""
_WIN_POSITIONS = 50_000

_line = scratch(Line)
_start = scratch(Piles)
_after = scratch(Piles)
_later = scratch(Piles)


@routine
def give_reasons(plan: Line, steps: int) -> None:
    """For the first so many moves of a line from `here` that names columns."""
    answer.fact_count = 0
    copy_record(here, _start)
    for step in range(steps):
        card, to, first = plan.moves[step, 0], plan.moves[step, 1], answer.fact_count
        copy_record(here, _after)
        shift(_after, card, to)
        _tell_effect(plan, step)
        effect = answer.facts[first].claim
        is_idle = effect in (Claim.UNCOVERS.value, Claim.EMPTIES.value, Claim.DOWN.value)
        if effect != Claim.WINS.value and not (is_idle and _tell_goal(plan, step)):
            tell_merit(card, to)
        file_under(step, first)
        copy_record(_after, here)
    copy_record(_start, here)


@routine
def commend_move(length: int) -> None:
    """Tells why the last of so many moves is good. A win after it shows which later move it serves."""
    play_record(length)
    if decide(_WIN_POSITIONS) == FOUND:
        give_win()
    play_record(length - 1)
    _line.length = 0
    add_move(_line, question.played.moves[length - 1, 0], question.played.moves[length - 1, 1])
    copy_line(answer.line, _line, 1)
    give_reasons(_line, 1)


@kernel
def _tell_goal(plan: Line, step: int) -> bool:
    """Whether the plan goes on to turn a card."""
    copy_record(_after, _later)
    for later in range(step + 1, plan.length):
        card = plan.moves[later, 0]
        if card == DEAL:
            break
        column = pile_of(_later, card)
        shift(_later, card, plan.moves[later, 1])
        if _later.face_down != _after.face_down:
            tell(Claim.LEADS_TO_TURN, 0, 0, 0, column + 1)
            return True
    return False


@kernel
def _tell_effect(plan: Line, step: int) -> None:
    card, to = plan.moves[step, 0], plan.moves[step, 1]
    source = pile_of(here, card)
    bared = FLOOR if source >= CELLS_PILE else last_card(_after, source)
    if cards_up(_after) == 52:
        tell(Claim.WINS, 0, 0, 0, 0)
    elif card == DEAL:
        tell(Claim.TURNS_STOCK if rules.has_waste else Claim.DEALS, 0, 0, 0, 0)
    elif _after.face_down != here.face_down:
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
    return is_left and card < FLOOR and pile_of(here, card) == source and pile_of(_after, card) != source
