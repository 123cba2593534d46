"""Searches the game of outlines depth first, and learns from each failure which few cards were to blame.

The game is won when no card is pinned. Unpinning a card cannot be taken back, so each makes a *step* of the
search. A step tries to show that its outline lies in a dead end. It starts from a few facts, among them a
pinned card, and takes each move that would falsify one: either the move is forbidden, or it leads to a dead
end already learned, or it needs a step of its own. The reason joins the facts, and may bring more moves to
look at. When none is left, no outline with those facts can ever lose them: that is a new dead end.

Cards going up and coming down can go round in circles. So these moves stay within a step. Each state of
the foundations that they reach is a *stance*, and becomes a pattern of its dead end.

A dead end says nothing of the other cards, so it is never proven again for each order of their moves.
"""

from typing import Annotated

from kernels.model.basis import basis
from kernels.model.bits import KINGS, has, highest, lowest, next_up
from kernels.model.chance import draw
from kernels.model.host import allowance, answer
from kernels.model.position import is_unneeded
from kernels.model.state import State, pinned_cards
from kernels.proofs.dead_ends import add_dead_end, dead_ends, facts_of, find_dead_end, has_room, lies_in
from kernels.proofs.outlines import (
    ALLOWED,
    Facts,
    Outline,
    covered_by,
    joined,
    may_land,
    may_rise,
    outline_of,
    why_no_landing,
    why_no_rising,
)
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.interface import EXHAUSTED, FOUND, FULL, NONE, UNDECIDED
from yukon.engine.records import Array, Int, Mask, MaskByCard

_SAFE_FIRST = 1000


_MOST_STANCES = 1 << 13


class Stance:
    home: Mask
    landed: Mask
    risen: Mask
    """The cards whose move to the columns, and whose move up, has been dealt with."""


class Step:
    pinned: Mask
    covered: Mask
    first_stance: Int
    kept_pinned: Mask
    kept_unpinned: Mask
    fixed: Mask
    """These three are the facts so far."""
    card: Int
    """The one whose move led to the next step."""


class Proof:
    """What the outlines of one position have shown."""

    start_pinned: Mask
    worth: MaskByCard
    """Of unpinning each card. The best move is tried first."""
    wins: Int
    depth: Int
    steps: Annotated[Array, Step, 53]
    stance_count: Int
    stances: Annotated[Array, Stance, _MOST_STANCES]


proof = scratch(Proof)


@kernel
def forget_proof() -> None:
    dead_ends.count = dead_ends.pattern_count = proof.wins = 0


@routine
def prove(start: State, positions: int, whim: int) -> int:
    """EXHAUSTED if `basis` is lost. FOUND if its outlines can be won, by the moves of `proof.steps`.

    The dead ends of earlier calls are kept. `whim` is how much chance may add to a move's worth.
    """
    until, pinned, home = answer.positions + positions, pinned_cards(start), start.home
    for card in range(52):
        proof.worth[card] = basis.cost[0, card] + draw(whim)
    proof.depth, proof.stance_count, proof.start_pinned = NONE, 0, pinned
    while allowance(until - answer.positions) > 0:
        answer.positions += 1
        if proof.depth == NONE:
            if find_dead_end(pinned, home, ALLOWED) != NONE:
                return EXHAUSTED
            _begin_step(pinned, home, covered_by(pinned))
        elif not proof.steps[proof.depth].pinned:
            return FOUND
        elif not _go_on(proof.steps[proof.depth]):
            return FULL
    return UNDECIDED


@routine
def _begin_step(pinned: int, home: int, covered: int) -> None:
    """Placed cards that can come down again go up at once, so that most outlines have one first stance."""
    cards = next_up(home) & ~(pinned | covered) if basis.returns else 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if may_rise(outline_of(pinned, home, covered), card):
            home |= 1 << card
            cards = next_up(home) & ~(pinned | covered)
    proof.depth += 1
    step = proof.steps[proof.depth]
    step.pinned, step.covered, step.first_stance = pinned, covered, proof.stance_count
    step.kept_pinned = step.kept_unpinned = step.fixed = 0
    _add_stance(step, home)


@kernel
def _add_stance(step: Step, home: int) -> None:
    index = step.first_stance
    while index < proof.stance_count and proof.stances[index].home != home:
        index += 1
    if index == proof.stance_count:
        stance = proof.stances[index]
        stance.home, stance.landed, stance.risen = home, 0, 0
        proof.stance_count += 1


@kernel
def _known(step: Step) -> Facts:
    return Facts(step.kept_pinned, step.kept_unpinned, step.fixed)


@kernel
def _keep(step: Step, facts: Facts) -> None:
    step.kept_pinned, unpinned, step.fixed = joined(_known(step), facts)
    step.kept_unpinned = unpinned & proof.start_pinned


@kernel
def _go_on(step: Step) -> bool:
    """Looks at one more outline, or ends the step. False if memory is full."""
    if proof.stance_count + 2 > _MOST_STANCES:
        return False
    if not step.kept_pinned:
        _find_first_facts(step)
        return True
    for index in range(step.first_stance, proof.stance_count):
        stance = proof.stances[index]
        outline = outline_of(step.pinned, stance.home, step.covered)
        landing, rising = _explain(step, stance, outline)
        if landing | rising:
            _try_best(step, stance, landing, rising)
            return True
    # A fact that a later stance has brought in is still unseen in the first.
    return _unseen(step, proof.stances[step.first_stance]) != (0, 0) or _end_step(step)


@kernel
def _unseen(step: Step, stance: Stance) -> tuple[int, int]:
    """The cards whose landing, and whose going up, would falsify a fact and have not been looked at."""
    landing = (step.kept_pinned | step.fixed & stance.home) & ~stance.landed
    return landing, (step.kept_pinned | step.fixed & ~stance.home) & ~stance.risen


@kernel
def _explain(step: Step, stance: Stance, outline: Outline) -> tuple[int, int]:
    """Keeps the reasons for the forbidden moves among the unseen. Returns the others."""
    free_landing = free_rising = 0
    while True:
        landing, rising = _unseen(step, stance)
        landing, rising = landing & ~free_landing, rising & ~free_rising
        if landing:
            card = highest(landing)
            reason = why_no_landing(outline, card, _known(step))
            if reason == ALLOWED:
                free_landing |= 1 << card
                continue
            stance.landed |= 1 << card
        elif rising:
            card = lowest(rising)
            reason = why_no_rising(outline, card, _known(step))
            if reason == ALLOWED:
                free_rising |= 1 << card
                continue
            stance.risen |= 1 << card
        else:
            return free_landing, free_rising
        _keep(step, reason)


@kernel
def _find_first_facts(step: Step) -> None:
    """They come from the dead end that the best move leads to. With no move, any pinned card will do."""
    stance = proof.stances[step.first_stance]
    outline = outline_of(step.pinned, stance.home, step.covered)
    cards, landing = step.pinned & ~(step.covered & (basis.face_down | basis.reserve)), 0
    rising = step.pinned & next_up(stance.home) & ~step.covered
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if basis.parents[card] & outline.exposed or has(KINGS, card):
            landing |= int(may_land(outline, card)) << card
        if has(rising, card) and not may_rise(outline, card):
            rising &= ~(1 << card)
    if landing | rising:
        _try_best(step, stance, landing, rising)
    else:
        step.kept_pinned = step.pinned & -step.pinned


@routine
def _try_best(step: Step, stance: Stance, landing: int, rising: int) -> None:
    card = _best_card(stance.home, (landing | rising) & step.pinned or landing | rising, rising)
    lands = has(landing, card) and not (has(rising, card) and is_unneeded(card, stance.home))
    pinned, home = step.pinned & ~(1 << card), stance.home & ~(1 << card) | int(not lands) << card
    if pinned == step.pinned:
        _add_stance(step, home)
    else:
        known = _known(step)
        index = find_dead_end(pinned, home, joined(known, Facts(0, 1 << card, 0)))
        if index == NONE:
            step.card = card
            _begin_step(pinned, home, step.covered & ~(1 << basis.dealt_on[card]))
            return
        dead_end = dead_ends.nodes[index]
        if lies_in(dead_end, step.pinned, proof.stances[step.first_stance].home):
            # The move had no part in it, so there is nothing to learn here.
            _drop_step(step)
            return
        # The move itself makes true all that the dead end says of this card.
        kept_pinned, unpinned, fixed = facts_of(dead_end)
        _keep(step, Facts(kept_pinned, unpinned & ~(1 << card), fixed & ~(1 << card)))
    stance.landed |= int(lands) << card
    stance.risen |= int(not lands) << card


@kernel
def _best_card(home: int, cards: int, rising: int) -> int:
    best, most = NONE, NONE
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        worth = proof.worth[card] + _SAFE_FIRST * (has(rising, card) and is_unneeded(card, home))
        if worth > most:
            best, most = card, worth
    return best


@kernel
def _end_step(step: Step) -> bool:
    patterns = proof.stance_count - step.first_stance
    if not has_room(patterns):
        return False
    for index in range(step.first_stance, proof.stance_count):
        dead_ends.patterns[dead_ends.pattern_count] = proof.stances[index].home & step.fixed
        dead_ends.pattern_count += 1
    add_dead_end(_known(step), patterns)
    _drop_step(step)
    return True


@kernel
def _drop_step(step: Step) -> None:
    proof.depth, proof.stance_count = proof.depth - 1, step.first_stance
