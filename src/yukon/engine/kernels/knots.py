"""Why a lost position is lost, where that can be said in few words."""

from yukon.engine.kernels.bits import ALL, CLUBS, KINGS, SUITS, count, has, lowest
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.easier import fit_table, list_groups
from yukon.engine.kernels.position import home_cards, look_over, pinned_cards
from yukon.engine.kernels.progress import fit_plain_table
from yukon.engine.kernels.searching import search
from yukon.engine.records import EXHAUSTED, FLOOR, FOUND, State, Work

_PROBE_POSITIONS = 2000
_PROOF_POSITIONS = 50_000


@kernel
def smallest_knot(work: Work) -> int:
    """A *knot* is a set of cards none of which can move until one of them has. 0 if there is none."""
    state = fit_plain_table(work)
    look_over(work.table, state, work.search.under)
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
    table, under, home = work.table, work.search.under, home_cards(state)
    reserve, before = table.reserve & pinned_cards(state), 0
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
            while has(table.face_down | reserve, card):
                card = int(under[card])
                buried |= 1 << card
        cards = knot
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            is_sealed = has(buried & (table.face_down | reserve | home), card)
            can_go_up = not has(home | buried, card) and not _lower_cards(card) & ~home & (buried | knot)
            can_land, parents = has(KINGS, card), table.parents[card] & ~buried & ~(knot & (reserve | home))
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
    list_groups(work)
    strict = ALL
    for index in range(work.easier.group_count - 1, -1, -1):
        fewer = strict & ~work.easier.groups[index]
        if search(work, work.table, fit_table(work, fewer), _PROBE_POSITIONS, False) != FOUND:
            strict = fewer
    start = fit_table(work, strict)
    return strict if search(work, work.table, start, _PROOF_POSITIONS, False) == EXHAUSTED else 0
