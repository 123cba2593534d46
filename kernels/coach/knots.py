"""Why a lost position is lost, where that can be said in few words."""

from kernels.model.basis import basis, rules
from kernels.model.bits import ALL, CLUBS, FLOOR, KINGS, SUITS, count, has, lowest
from kernels.model.position import look_over, under
from kernels.model.setup import fit_unpruned
from kernels.model.state import State, pinned_cards
from kernels.search.best_first import search
from kernels.search.easier import easier, fit_basis, list_groups
from kernels.toolchain.compiled import kernel, routine
from yukon.engine.interface import EXHAUSTED, FOUND

_PROBE_POSITIONS = 2000
_PROOF_POSITIONS = 50_000


@kernel
def smallest_knot() -> int:
    """A *knot* is a set of cards none of which can move until one of them has. 0 if there is none."""
    state = fit_unpruned()
    if basis.stock or not basis.has_outlines:  # Knots assume the same as outlines.
        return 0
    look_over(state)
    smallest = whole = firsts = _tighten(state, ALL)
    while firsts:
        # Which knot is left depends on the order in which cards are let go.
        first, knot = lowest(firsts), whole
        firsts &= firsts - 1
        for offset in range(52):
            card = (first + offset) % 52
            if has(knot, card):
                knot = _tighten(state, knot & ~(1 << card)) or knot
        smallest = knot if count(knot) < count(smallest) else smallest
    return smallest


@routine
def _tighten(state: State, knot: int) -> int:
    """The largest knot within a set of cards; 0 if that holds no card in play."""
    home = state.home
    reserve, before = basis.reserve & pinned_cards(state), 0
    while knot != before:
        before, buried, cards = knot, 0, knot
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if has(home, card):
                buried |= _lower_cards(card)
                continue
            card = under[card]
            buried |= 1 << card
            # What is face down or in the reserve cannot be lifted away with its cover.
            while has(basis.face_down | reserve, card):
                card = under[card]
                buried |= 1 << card
        cards = knot
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            is_sealed = has(buried & (basis.face_down | reserve | home), card)
            can_go_up = not has(home | buried, card) and not _lower_cards(card) & ~home & (buried | knot)
            can_land, parents = has(KINGS, card), basis.parents[card] & ~buried & ~(knot & (reserve | home))
            while parents:
                can_land |= not _rides_on(knot, lowest(parents), card)
                parents &= parents - 1
            if not is_sealed and (can_go_up or can_land):
                knot &= ~(1 << card)
    return knot if knot & ~home else 0


@kernel
def _lower_cards(card: int) -> int:
    return (CLUBS << (card % SUITS)) & ((1 << card) - 1)


@kernel
def _rides_on(knot: int, rider: int, card: int) -> bool:
    """Whether one card goes wherever another does, for as long as the knot holds."""
    while rider != card and rider < FLOOR and has(knot, rider):
        rider = under[rider]
    return rider == card


@kernel
def crowded_cards() -> int:
    """Few cards that lack places even when all the others are loose. 0 if none are found."""
    if not rules.refute_easier_games:
        return 0
    list_groups()
    strict = ALL
    for index in range(easier.group_count - 1, -1, -1):
        fewer = strict & ~easier.groups[index]
        if search(fit_basis(fewer), _PROBE_POSITIONS, False) != FOUND:
            strict = fewer
    start = fit_basis(strict)
    return strict if search(start, _PROOF_POSITIONS, False) == EXHAUSTED else 0
