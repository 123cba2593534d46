"""The named mistakes: what a player can see to be wrong with a move before making it.

They are rules of thumb, and no proofs. `benchmarks.patterns` counts how often each is right.
"""

from kernels.coach.glance import Glance, can_land, due_up, has_prospect, queued, take_in, waiting
from kernels.model.basis import rules
from kernels.model.bits import FLOOR, KINGS, SUITS, count, has, lowest
from kernels.model.host import question
from kernels.model.piles import Piles, here, last_card, shift
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import CELLS_PILE, DEAL, HOME, NONE, PATTERNS, STOCK_PILE
from yukon.engine.records import Int

(STRANDED_RIVAL, QUEUE_JUMP, IDLE_MOVE, WASTED_SPACE, LAST_CELL, UPSIDE_DOWN, EARLY_RISE, HASTY_DEAL) = range(
    len(PATTERNS)
)


class Finding:
    """Of the last pattern found."""

    victim: Int
    """The card that suffers."""
    place: Int
    """The card that it wants to land on, or FLOOR."""


finding = scratch(Finding)
before = scratch(Glance)
after = scratch(Glance)
"""With any card that the move turns still unseen."""
_moved = scratch(Piles)


@routine
def pattern_of(card: int, to: int) -> int:
    """For `here` and a legal move as a host names it: an index of `PATTERNS`, or NONE."""
    take_in(before, here)
    if card == DEAL:
        return HASTY_DEAL if _deal_covers_a_move() else NONE
    # Any other move to a column or a cell can be taken back, or is of a card that is about to go up.
    if to != HOME and not has(waiting(before) & ~before.in_cells, card):
        return NONE
    copy_record(here, _moved)
    shift(_moved, card, to)
    _moved.face_down = here.face_down
    take_in(after, _moved)
    if to == HOME:
        return EARLY_RISE if _is_still_needed(card) else NONE
    if to == CELLS_PILE:
        is_last = count(after.in_cells) == rules.cells
        return LAST_CELL if is_last and _note(_in_need(1 << card), FLOOR) else NONE
    place = last_card(here, to)
    if place == FLOOR:
        return WASTED_SPACE if _wastes_space(card) else NONE
    return _pattern_of_landing(card, place)


@kernel
def is_idle(card: int) -> bool:
    return not has(before.turners, card)


@kernel
def _pattern_of_landing(card: int, place: int) -> int:
    rivals = _in_need(rules.children[place] & ~(1 << card))
    if not has(queued(before), card) and _note(_stranded(rivals, place), place):
        return STRANDED_RIVAL
    if _note(_ahead_of(card, rivals), place):
        return QUEUE_JUMP
    if not is_idle(card):
        return NONE
    if _lands_upside_down(card):
        return UPSIDE_DOWN
    return IDLE_MOVE if not _prepares_a_turn() and _note(rivals, place) else NONE


@kernel
def _note(victims: int, place: int) -> bool:
    finding.victim, finding.place = lowest(victims), place
    return victims != 0


@routine
def _in_need(cards: int) -> int:
    """Those that want a place, and are left with no prospect of one."""
    needy = cards = cards & waiting(before)
    while cards:
        needy &= ~(int(has_prospect(after, lowest(cards))) << lowest(cards))
        cards &= cards - 1
    return needy


@kernel
def _stranded(rivals: int, place: int) -> int:
    """Those whose other places are all in the reserve."""
    stranded = 0
    while rivals:
        others = rules.parents[lowest(rivals)] & ~(1 << place)
        stranded |= rivals & -rivals if others and not others & ~after.in_reserve else 0
        rivals &= rivals - 1
    return stranded


@routine
def _ahead_of(card: int, rivals: int) -> int:
    """Those whose move would free more cards than this one's."""
    if has(queued(before), card):
        return 0
    ahead = rivals & queued(before) if is_idle(card) else 0
    while rivals:
        ahead |= int(before.hides[lowest(rivals)] > before.hides[card]) << lowest(rivals)
        rivals &= rivals - 1
    return ahead


@kernel
def _wastes_space(card: int) -> bool:
    """Only a King that frees as much as any other has a right to the last one."""
    kings = _in_need(KINGS & ~(1 << card))
    has_right = has(KINGS, card) and not is_idle(card)
    return _note(_ahead_of(card, kings) or (0 if has_right else kings), FLOOR)


@kernel
def _prepares_a_turn() -> bool:
    cards = after.turners
    while cards and (can_land(before, lowest(cards)) or not can_land(after, lowest(cards))):
        cards &= cards - 1
    return cards != 0


@kernel
def _lands_upside_down(card: int) -> bool:
    """Whether a moved card comes above the one before it in its suit, with no sign of a way off."""
    highs = (1 << card | after.above[card]) & after.beneath[card] << SUITS
    while highs:
        high = lowest(highs)
        highs &= highs - 1
        lifters = after.above[high - SUITS] & ~after.above[high]
        elsewhere = after.in_columns & ~(after.beneath[card] | 1 << card | after.above[card])
        while lifters and not (
            rules.parents[lowest(lifters)] & elsewhere or can_land(after, lowest(lifters))
        ):
            lifters &= lifters - 1
        if not lifters and has(rules.parents[high - SUITS], high):
            return _note(1 << high - SUITS, high)
    return False


@kernel
def _is_still_needed(card: int) -> bool:
    """Whether a card that goes up is wanted as a place, and cannot come straight back."""
    if rules.wants_suits or (question.returns and can_land(after, card)):
        return False
    following = due_up(after) & (after.tops | after.in_cells | after.turners & queued(after))
    return _note(_in_need(rules.children[card] & ~following), card)


@kernel
def _deal_covers_a_move() -> bool:
    if rules.has_waste:
        top = before.turners & before.in_waste
        return top != 0 and (top & due_up(before) != 0 or can_land(before, lowest(top))) and _note(top, FLOOR)
    movers = before.misplaced & (before.in_columns | before.in_cells | before.turners)
    for column in range(min(here.heights[STOCK_PILE], rules.columns)):
        place = last_card(here, column)
        takers = rules.heads if place == FLOOR else rules.children[place] & ~before.beneath[place]
        if _note(takers & movers, place):
            return True
    return False
