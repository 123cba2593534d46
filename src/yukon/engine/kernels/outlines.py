"""The game of *outlines*, and the reason for each move that it forbids.

An outline says only which cards are pinned and which are up. The others are *placed*: they lie on a parent,
but on none in particular, since twins swap the cards that lie on them. Thousands of positions may share an
outline. Every real move is a move between outlines, or none at all, whatever the rule of building: so what
no outline can do, no position can.

A reason is a few `Facts` of an outline that forbid the move in every outline that shares them. Of several
reasons, the best adds least to the facts that the caller already has.
"""

from typing import NamedTuple, TypeAlias

from yukon.engine.kernels.bits import ALL, CLUBS, KINGS, SUITS, count, has, highest, lowest
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.position import holds_of
from yukon.engine.records import FLOOR, Table

Facts: TypeAlias = tuple[int, int, int]
"""`(pinned, unpinned, fixed)`: cards that are pinned, that are not, and that are up or not as they now are."""

NO_FACTS = (0, 0, 0)
ALLOWED = (-1, -1, -1)
"""In place of a reason. It has more facts than any."""


class Outline(NamedTuple):
    pinned: int
    home: int
    covered: int
    """The cards directly under a pinned card."""
    exposed: int
    """The cards in the columns that are not covered, and so can be parents."""
    placed: int


@kernel
def outline_of(table: Table, pinned: int, home: int, covered: int) -> Outline:
    exposed = ALL & ~(covered | home | table.reserve & pinned)
    return Outline(pinned, home, covered, exposed, ALL & ~(pinned | home))


@kernel
def covered_by(table: Table, pinned: int) -> int:
    return holds_of(table.dealt_on, pinned)[0] & ALL


@kernel
def joined(first: Facts, second: Facts) -> Facts:
    return first[0] | second[0], first[1] | second[1], first[2] | second[2]


@kernel
def news_in(facts: Facts, known: Facts) -> int:
    return count(facts[0] & ~known[0]) + count(facts[1] & ~known[1]) + count(facts[2] & ~known[2])


@kernel
def _better(first: Facts, second: Facts, known: Facts) -> Facts:
    return first if news_in(first, known) <= news_in(second, known) else second


@routine
def why_no_landing(table: Table, outline: Outline, card: int, known: Facts) -> Facts:
    """Why a card that is pinned or up cannot move to a place in the columns."""
    reason = ALLOWED
    if has(outline.home, card):
        if not table.returns:
            return NO_FACTS
        if has(outline.home, card + SUITS):
            reason = (0, 0, 1 << (card + SUITS))
    elif has(outline.covered & (table.face_down | table.reserve), card):
        reason = (1 << int(table.dealt_under[card]), 0, 0)
    if news_in(reason, known):
        reason = _better(reason, _why_crowded(table, outline, card, 1, 0, known), known)
    if reason == ALLOWED:
        reason = _why_afloat(table, outline, card, card, known)
    return reason


@routine
def why_no_rising(table: Table, outline: Outline, card: int, known: Facts) -> Facts:
    """Why a card that is not up cannot go up."""
    reason = (1 << int(table.dealt_under[card]), 0, 0) if has(outline.covered, card) else ALLOWED
    if card >= SUITS and not has(outline.home, card - SUITS):
        reason = _better(reason, _why_in_play(table, outline, card - SUITS, known), known)
    if reason != ALLOWED or not has(outline.exposed, card):
        return reason
    # The placed cards that may be lying on it must all have somewhere else to lie.
    lodgers = table.children[card] & outline.placed
    if lodgers:
        reason = _why_crowded(table, outline, lowest(lodgers), 0, 1 << card, known)
    while lodgers and reason == ALLOWED:
        lodger = lowest(lodgers)
        lodgers &= lodgers - 1
        reason = _why_afloat(table, outline, lodger, card, known)
        if reason != ALLOWED:
            reason = joined(reason, _why_placed(table, outline, 1 << lodger, joined(known, reason)))
    return reason


@routine
def _why_crowded(table: Table, outline: Outline, card: int, comers: int, barred: int, known: Facts) -> Facts:
    """Why a card's placed rivals, and `comers` more, outnumber their places other than the `barred` card."""
    rivals, parents = table.rivals[card] & outline.placed, table.shared_parents[card] & ~barred
    places, floored = count(parents & outline.exposed), 0
    if table.rivals[card] & KINGS:
        floored = outline.pinned & table.floored
        places += 7 - count(floored)
    if count(rivals) + comers <= places:
        return ALLOWED
    reason = joined((floored, 0, 0), _why_hidden(table, outline, parents & ~outline.exposed, known))
    return joined(reason, _why_placed(table, outline, rivals, joined(known, reason)))


@routine
def _why_afloat(table: Table, outline: Outline, card: int, barred: int, known: Facts) -> Facts:
    """Why no parent of a card stands on the floor, other than by way of the `barred` card.

    A card cannot land on one that it carries. So walk down from its parents by all that they may lie on.
    """
    if has(KINGS, card):
        return ALLOWED
    hidden = table.parents[card] & ~outline.exposed
    waiting, walked = table.parents[card] & outline.exposed & ~(1 << barred), 1 << barred
    while waiting:
        step = highest(waiting)
        walked |= 1 << step
        if has(outline.pinned, step):
            beneath = 1 << int(table.dealt_on[step])
        else:
            beneath = table.parents[step] & outline.exposed | int(has(KINGS, step)) << FLOOR
            hidden |= table.parents[step] & ~outline.exposed
        if has(beneath, FLOOR):
            return ALLOWED
        waiting = (waiting | beneath) & ~walked
    walked &= ~(1 << barred)
    reason = (walked & outline.pinned, walked & ~outline.pinned, 0)
    return joined(reason, _why_hidden(table, outline, hidden & ~(1 << barred), joined(known, reason)))


@kernel
def _why_hidden(table: Table, outline: Outline, cards: int, known: Facts) -> Facts:
    """Why these cards are not exposed."""
    pinned = cards & table.reserve & (known[0] | outline.pinned & ~outline.covered)
    covered = cards & outline.covered & ~pinned
    while covered:
        pinned |= 1 << int(table.dealt_under[lowest(covered)])
        covered &= covered - 1
    return pinned, 0, cards & outline.home


@kernel
def _why_placed(table: Table, outline: Outline, cards: int, known: Facts) -> Facts:
    reason = (0, cards, 0)
    while cards:
        reason = joined(reason, _why_in_play(table, outline, lowest(cards), joined(known, reason)))
        cards &= cards - 1
    return reason


@routine
def _why_in_play(table: Table, outline: Outline, card: int, known: Facts) -> Facts:
    """Why a card is not up: it, or a lower card of its suit, is pinned, or covered, or simply not up."""
    lower = CLUBS << (card % SUITS) & ((2 << card) - 1) & ~outline.home
    if lower & (known[0] | known[2]):
        return NO_FACTS
    coverers, covered = 0, lower & outline.covered
    first = 1 << int(table.dealt_under[lowest(covered)]) if covered else 0
    while covered:
        coverers |= 1 << int(table.dealt_under[lowest(covered)])
        covered &= covered - 1
    if coverers & known[0]:
        return NO_FACTS
    return (first, 0, 0) if first else (0, 0, 1 << card)
