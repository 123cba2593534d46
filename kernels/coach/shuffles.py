"""*Shuffles* are the moves that can be taken back, so the positions that they join are all alike.

A *final* move deals, unpins a card, or sends one up for good.
A move from a cell to a foundation may be neither: the card can come down again, but not to its cell.
"""

from kernels.model.arena import claim_slot, plant_root, put_node, state_at, trace
from kernels.model.basis import basis
from kernels.model.bits import ALL, CLUBS, KINGS, SUITS, count, has
from kernels.model.lines import copy_line
from kernels.model.moves import listed, moves_from
from kernels.model.moving import moved
from kernels.model.piles import here
from kernels.model.position import in_cells, last_look, look_over, safe_cards
from kernels.model.setup import fit_blind
from kernels.model.state import State, differing_cards, pinned_cards
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.interface import DEAL, HOME, LONGEST_LINE, Line

_NEAR = 256
_WINDOW = (1 << 2 * SUITS) - 1
"""The cards of two ranks."""
_PARTS = 12 + SUITS

_way = scratch(Line)


@kernel
def fit_for_shuffles() -> State:
    """The basis of `here` that all of this module needs."""
    state = fit_blind(here)
    basis.force_safe_moves, basis.force_lone_moves, basis.hides_deals = False, False, True
    return state


@kernel
def is_final(state: State, card: int, onto: int) -> bool:
    is_for_good = not basis.returns or (onto == HOME and safe_cards(state, 1 << card) != 0)
    return has(pinned_cards(state) | 1 << DEAL, card) or (onto == HOME and is_for_good)


@kernel
def _is_shuffle(state: State, card: int, onto: int) -> bool:
    return not is_final(state, card, onto) and not (onto == HOME and has(in_cells(state), card))


@routine
def settle(state: State, line: Line, reach: int) -> State:
    """Shuffles to the tidiest position, which is mostly the same from all that are alike.

    Where they are more than `reach`, it tidies two ranks or one suit at a time. `line` gets the moves.
    """
    line.length = 0
    while True:
        before, seen = state, _spread(state, ALL, reach)
        state = _go_to_tidiest(seen, line)
        for part in range(_PARTS if seen == reach else 0):
            cards = _WINDOW << SUITS * (part - SUITS) if part >= SUITS else CLUBS << part
            state = _go_to_tidiest(_spread(state, cards, reach), line)
        if seen < reach or state == before or line.length > LONGEST_LINE // 4:
            return state


@routine
def _go_to_tidiest(seen: int, line: Line) -> State:
    best, most = 0, _tidiness(state_at(0))
    for index in range(seen):
        tidiness = _tidiness(state_at(index))
        if tidiness > most:
            best, most = index, tidiness
    trace(best, _way)
    copy_line(_way, line, line.length)
    return state_at(best)


@routine
def _tidiness(state: State) -> tuple[int, ...]:
    """Any order would do that puts the most cards up. This one keeps cells and columns free."""
    home, bit0, bit1, bit2, bit3, bit4, _, _ = state
    look_over(state)
    taken = count(in_cells(state) | last_look.floored & ~KINGS)
    return count(home), -taken, home, bit4, bit3, bit2, bit1, bit0


@routine
def are_alike(first: State, second: State) -> bool:
    """True only if shuffles of the cards in which they differ lead from one to the other."""
    if pinned_cards(first) != pinned_cards(second):
        return False
    if has(first.strays, DEAL) and not basis.has_waste:  # The columns have been dealt onto since.
        return first == second
    _spread(first, differing_cards(first, second), _NEAR)
    return not claim_slot(_NEAR, second, 0)


@routine
def _spread(start: State, cards: int, reach: int) -> int:
    """Makes nodes of the positions that shuffles of these cards reach, nearest first. Returns how many."""
    plant_root(reach, start)
    index, seen = 0, 1
    while index < seen:
        state = state_at(index)
        for move in range(moves_from(state)):
            card, onto = listed[move, 0], listed[move, 1]
            # A card that has just been uncovered is not yet seen.
            if has(cards, card) and not has(basis.face_down, onto) and _is_shuffle(state, card, onto):
                following = moved(state, card, onto)
                put_node(seen, following, index, card, onto)
                seen += claim_slot(reach, following, seen)
                if seen == reach:
                    return seen
        index += 1
    return seen
