"""A first look at a position: how the piles lie, and what can move without turning a card."""

from ctypes import c_int16
from typing import Annotated, NamedTuple

from kernels.model.basis import basis
from kernels.model.bits import ALL, FLOOR, count, has, lowest, next_up
from kernels.model.position import outside_columns, under
from kernels.model.state import State, pinned_cards
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.records import Array, CardByCard, Int, MaskByCard

FAR = 9


class Prospects(NamedTuple):
    now: int
    """The cards that can move at once."""
    moving: int
    """Those that could move if places never ran out. The other three are what that would lead to."""
    uncovered: int
    landing: int
    home: int


class Notes:
    """Notes on each card, from which a `Sight` is made."""

    situations: Annotated[Array, c_int16, 64]
    waits: Annotated[Array, c_int16, 64]
    above: MaskByCard
    pile: MaskByCard
    over: CardByCard
    base: CardByCard
    """The deepest face-up card of its pile."""
    steps_to_turn: Int
    """A guess at how many moves must come before one that turns a card."""


notes = scratch(Notes)


@kernel
def note_piles(tops: int, hidden: int) -> int:
    """Returns how many face-down cards are in the column whose last card is being turned."""
    turning = 0
    while tops:
        card = base = top = lowest(tops)
        tops &= tops - 1
        pile, over = 0, FLOOR
        while card < FLOOR:
            notes.above[card], notes.over[card] = pile, over
            base = base if has(hidden, card) else card
            pile, over, card = pile | 1 << card, card, under[card]
        cards = pile
        while cards:
            notes.pile[lowest(cards)], notes.base[lowest(cards)] = pile, base
            cards &= cards - 1
        turning += count(pile) if has(hidden, top) else 0
    return turning


@routine
def find_prospects(state: State, tops: int, liftable: int, empty_columns: int) -> Prospects:
    reserve, home, seen = basis.reserve & pinned_cards(state), state.home, ~(basis.face_down | basis.stock)
    uncovered, landing = tops & seen, tops & seen & ~outside_columns(state) | int(empty_columns > 0) << FLOOR
    now, moving, rounds = 0, 0, 0
    notes.steps_to_turn = FAR
    while True:
        wanted, parents = basis.heads if has(landing, FLOOR) else 0, landing & ALL
        while parents:
            parent = lowest(parents)
            parents &= parents - 1
            own_column = notes.pile[parent] if has(tops & ~reserve, parent) else 0
            wanted |= basis.children[parent] & ~own_column
        going_up = next_up(home) & uncovered
        fresh = (wanted & liftable | going_up) & ~moving
        if not fresh and not going_up:
            return Prospects(now, moving, uncovered, landing, home)
        if fresh & basis.turners & pinned_cards(state):
            notes.steps_to_turn = min(notes.steps_to_turn, rounds)
        now, rounds = now if rounds else fresh, rounds + 1
        home, moving, landing = home | going_up, moving | fresh, landing | fresh & reserve & wanted
        while fresh:
            card = lowest(fresh)
            fresh &= fresh - 1
            freed = 1 << min(under[card], FLOOR) & seen
            uncovered, liftable = uncovered | freed, liftable | freed
            landing |= 0 if has(reserve, card) else freed
