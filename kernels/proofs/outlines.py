"""The game of *outlines*, and the reason for each move that it forbids.

An outline says only which cards are pinned and which are up. The others are *placed*: they lie on a parent,
but on none in particular, since twins swap the cards that lie on them. Thousands of positions may share an
outline. Every real move is a move between outlines, or none at all, whatever the rule of building: so what
no outline can do, no position can. That assumes no stock and no cells, Kings alone in empty columns, and
cards that go up one by one.

A reason is a few `Facts` of an outline that forbid the move in every outline that shares them. Of several
reasons, the best adds least to the facts that the caller already has.
"""

from typing import NamedTuple

from kernels.model.basis import basis
from kernels.model.bits import ALL, CLUBS, FLOOR, KINGS, SUITS, count, has, highest, lowest
from kernels.model.position import holds_of
from kernels.toolchain.compiled import kernel, routine


class Facts(NamedTuple):
    pinned: int
    unpinned: int
    fixed: int
    """The cards that are up, or not, as they now are."""


NO_FACTS = Facts(0, 0, 0)
ALLOWED = Facts(-1, -1, -1)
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
def outline_of(pinned: int, home: int, covered: int) -> Outline:
    exposed = ALL & ~(covered | home | basis.reserve & pinned)
    return Outline(pinned, home, covered, exposed, ALL & ~(pinned | home))


@kernel
def covered_by(pinned: int) -> int:
    covered, _ = holds_of(basis.dealt_on, pinned)
    return covered & ALL


@kernel
def joined(first: Facts, second: Facts) -> Facts:
    return Facts(first.pinned | second.pinned, first.unpinned | second.unpinned, first.fixed | second.fixed)


@kernel
def news_in(facts: Facts, known: Facts) -> int:
    pinned, unpinned = facts.pinned & ~known.pinned, facts.unpinned & ~known.unpinned
    return count(pinned) + count(unpinned) + count(facts.fixed & ~known.fixed)


@kernel
def _better(first: Facts, second: Facts, known: Facts) -> Facts:
    return first if news_in(first, known) <= news_in(second, known) else second


@kernel
def may_land(outline: Outline, card: int) -> bool:
    return why_no_landing(outline, card, NO_FACTS) == ALLOWED


@kernel
def may_rise(outline: Outline, card: int) -> bool:
    return why_no_rising(outline, card, NO_FACTS) == ALLOWED


@routine
def why_no_landing(outline: Outline, card: int, known: Facts) -> Facts:
    """Why a card that is pinned or up cannot move to a place in the columns."""
    reason = ALLOWED
    if has(outline.home, card):
        if not basis.returns:
            return NO_FACTS
        if has(outline.home, card + SUITS):
            reason = Facts(0, 0, 1 << (card + SUITS))
    elif has(outline.covered & (basis.face_down | basis.reserve), card):
        reason = Facts(1 << basis.dealt_under[card], 0, 0)
    if news_in(reason, known):
        reason = _better(reason, _why_crowded(outline, card, 1, 0, known), known)
    if reason == ALLOWED:
        reason = _why_afloat(outline, card, card, known)
    return reason


@routine
def why_no_rising(outline: Outline, card: int, known: Facts) -> Facts:
    """Why a card that is not up cannot go up."""
    reason = Facts(1 << basis.dealt_under[card], 0, 0) if has(outline.covered, card) else ALLOWED
    if card >= SUITS and not has(outline.home, card - SUITS):
        reason = _better(reason, _why_in_play(outline, card - SUITS, known), known)
    if reason != ALLOWED or not has(outline.exposed, card):
        return reason
    # The placed cards that may be lying on it must all have somewhere else to lie.
    lodgers = basis.children[card] & outline.placed
    if lodgers:
        reason = _why_crowded(outline, lowest(lodgers), 0, 1 << card, known)
    while lodgers and reason == ALLOWED:
        lodger = lowest(lodgers)
        lodgers &= lodgers - 1
        reason = _why_afloat(outline, lodger, card, known)
        if reason != ALLOWED:
            reason = joined(reason, _why_placed(outline, 1 << lodger, joined(known, reason)))
    return reason


@kernel
def _why_crowded(outline: Outline, card: int, comers: int, barred: int, known: Facts) -> Facts:
    """Why a card's placed rivals, and `comers` more, outnumber their places other than the `barred` card."""
    rivals, parents = basis.rivals[card] & outline.placed, basis.shared_parents[card] & ~barred
    places, floored = count(parents & outline.exposed), 0
    if basis.rivals[card] & KINGS:
        floored = outline.pinned & basis.floored
        places += basis.columns - count(floored)
    if count(rivals) + comers <= places:
        return ALLOWED
    reason = joined(Facts(floored, 0, 0), _why_hidden(outline, parents & ~outline.exposed, known))
    return joined(reason, _why_placed(outline, rivals, joined(known, reason)))


@kernel
def _why_afloat(outline: Outline, card: int, barred: int, known: Facts) -> Facts:
    """Why no parent of a card stands on the floor, other than by way of the `barred` card.

    A card cannot land on one that it carries. So walk down from its parents by all that they may lie on.
    """
    if has(KINGS, card):
        return ALLOWED
    hidden = basis.parents[card] & ~outline.exposed
    waiting, walked = basis.parents[card] & outline.exposed & ~(1 << barred), 1 << barred
    while waiting:
        step = highest(waiting)
        walked |= 1 << step
        if has(outline.pinned, step):
            beneath = 1 << basis.dealt_on[step]
        else:
            beneath = basis.parents[step] & outline.exposed | int(has(KINGS, step)) << FLOOR
            hidden |= basis.parents[step] & ~outline.exposed
        if has(beneath, FLOOR):
            return ALLOWED
        waiting = (waiting | beneath) & ~walked
    walked &= ~(1 << barred)
    reason = Facts(walked & outline.pinned, walked & ~outline.pinned, 0)
    return joined(reason, _why_hidden(outline, hidden & ~(1 << barred), joined(known, reason)))


@kernel
def _why_hidden(outline: Outline, cards: int, known: Facts) -> Facts:
    """Why these cards are not exposed."""
    pinned = cards & basis.reserve & (known.pinned | outline.pinned & ~outline.covered)
    covered = cards & outline.covered & ~pinned
    while covered:
        pinned |= 1 << int(basis.dealt_under[lowest(covered)])
        covered &= covered - 1
    return Facts(pinned, 0, cards & outline.home)


@kernel
def _why_placed(outline: Outline, cards: int, known: Facts) -> Facts:
    reason = Facts(0, cards, 0)
    while cards:
        reason = joined(reason, _why_in_play(outline, lowest(cards), joined(known, reason)))
        cards &= cards - 1
    return reason


@kernel
def _why_in_play(outline: Outline, card: int, known: Facts) -> Facts:
    """Why a card is not up: it, or a lower card of its suit, is pinned, or covered, or simply not up."""
    lower = CLUBS << (card % SUITS) & ((2 << card) - 1) & ~outline.home
    if lower & (known.pinned | known.fixed):
        return NO_FACTS
    coverers, covered = 0, lower & outline.covered
    first = 1 << int(basis.dealt_under[lowest(covered)]) if covered else 0
    while covered:
        coverers |= 1 << int(basis.dealt_under[lowest(covered)])
        covered &= covered - 1
    if coverers & known.pinned:
        return NO_FACTS
    return Facts(first, 0, 0) if first else Facts(0, 0, 1 << card)
