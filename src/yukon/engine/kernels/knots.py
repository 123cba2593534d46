"""Why a lost position is lost, where that can be said in few words."""

from yukon.engine.kernels.bits import ALL, CLUBS, KINGS, SUITS, count, has, lowest
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.easier import fit_basis, list_groups
from yukon.engine.kernels.position import home_cards, look_over, pinned_cards
from yukon.engine.kernels.progress import fit_plain_basis
from yukon.engine.kernels.searching import search
from yukon.engine.records import EXHAUSTED, FLOOR, FOUND, State, Work

_PROBE_POSITIONS = 2000
_PROOF_POSITIONS = 50_000


@kernel
def smallest_knot(work: Work) -> int:
    """A *knot* is a set of cards none of which can move until one of them has. 0 if there is none."""
    state = fit_plain_basis(work)
    look_over(work.basis, state, work.search.under)
    smallest = whole = firsts = _tighten(work, state, ALL)
    while firsts:
        # Which knot is left depends on the order in which cards are let go.
        first, knot = lowest(firsts), whole
        firsts &= firsts - 1
        for offset in range(52):
            card = (first + offset) % 52
            if has(knot, card):
                knot = _tighten(work, state, knot & ~(1 << card)) or knot
        smallest = knot if count(knot) < count(smallest) else smallest
    return smallest


@routine
def _tighten(work: Work, state: State, knot: int) -> int:
    """The largest knot within a set of cards; 0 if that holds no card in play."""
    basis, under, home = work.basis, work.search.under, home_cards(state)
    reserve, before = basis.reserve & pinned_cards(state), 0
    while knot != before:
        before, buried, cards = knot, 0, knot
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if has(home, card):
                buried |= _lower_cards(card)
                continue
            card = int(under[card])
            buried |= 1 << card
            # What is face down or in the reserve cannot be lifted away with its cover.
            while has(basis.face_down | reserve, card):
                card = int(under[card])
                buried |= 1 << card
        cards = knot
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            is_sealed = has(buried & (basis.face_down | reserve | home), card)
            can_go_up = not has(home | buried, card) and not _lower_cards(card) & ~home & (buried | knot)
            can_land, parents = has(KINGS, card), basis.parents[card] & ~buried & ~(knot & (reserve | home))
            while parents:
                can_land |= not _rides_on(work, knot, lowest(parents), card)
                parents &= parents - 1
            if not is_sealed and (can_go_up or can_land):
                knot &= ~(1 << card)
    return knot if knot & ~home else 0


@kernel
def _lower_cards(card: int) -> int:
    return (CLUBS << (card % SUITS)) & ((1 << card) - 1)


@kernel
def _rides_on(work: Work, knot: int, rider: int, card: int) -> bool:
    """Whether one card goes wherever another does, for as long as the knot holds."""
    while rider != card and rider != FLOOR and has(knot, rider):
        rider = int(work.search.under[rider])
    return rider == card


@kernel
def crowded_cards(work: Work) -> int:
    """Few cards that lack places even when all the others are loose. 0 if none are found."""
    if not work.rules.refute_easier_games:
        return 0
    list_groups(work)
    strict = ALL
    for index in range(work.easier.group_count - 1, -1, -1):
        fewer = strict & ~work.easier.groups[index]
        if search(work, work.basis, fit_basis(work, fewer), _PROBE_POSITIONS, False) != FOUND:
            strict = fewer
    start = fit_basis(work, strict)
    return strict if search(work, work.basis, start, _PROOF_POSITIONS, False) == EXHAUSTED else 0
