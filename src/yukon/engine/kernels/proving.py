"""Searches the game of outlines depth first, and learns from each failure which few cards were to blame.

The game is won when no card is pinned. Unpinning a card cannot be taken back, so each makes a *step* of the
search. A step tries to show that its outline lies in a dead end. It starts from a few facts, among them a
pinned card, and takes each move that would falsify one: either the move is forbidden, or it leads to a dead
end already learned, or it needs a step of its own. The reason joins the facts, and may bring more moves to
look at. When none is left, no outline with those facts can ever lose them: that is a new dead end.

Cards going up and coming down can go round in circles. So these moves stay within a step, as its *layouts*,
which become the patterns of its dead end.

A dead end says nothing of the other cards, so it is never proven again for each order of their moves.
"""

from yukon.engine.kernels.bits import has, highest, lowest, next_up
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.dead_ends import add_dead_end, facts_of, find_dead_end, has_room, lies_in
from yukon.engine.kernels.frontier import draw
from yukon.engine.kernels.host import allowance
from yukon.engine.kernels.outlines import (
    ALLOWED,
    NO_FACTS,
    Facts,
    Outline,
    covered_by,
    joined,
    outline_of,
    why_no_landing,
    why_no_rising,
)
from yukon.engine.kernels.position import home_cards, pinned_cards
from yukon.engine.records import (
    EXHAUSTED,
    FOUND,
    FULL,
    MOST_LAYOUTS,
    NONE,
    UNDECIDED,
    Layout,
    Proof,
    State,
    Step,
    Table,
    Work,
)

_SAFE_FIRST = 1000


@kernel
def forget_proof(proof: Proof) -> None:
    proof.dead_ends.count = proof.dead_ends.pattern_count = proof.wins = 0


@routine
def prove(work: Work, start: State, positions: int, whim: int) -> int:
    """EXHAUSTED if `work.table` is lost. FOUND if its outlines can be won, by the moves of `proof.steps`.

    The dead ends of earlier calls are kept. `whim` is how much chance may add to a move's worth.
    """
    table, proof, answer = work.table, work.proof, work.answer
    until = answer.positions + positions
    for card in range(52):
        proof.worth[card] = table.cost[card, 0] + draw(work.search, whim)
    proof.depth, proof.layout_count, proof.start_pinned = NONE, 0, pinned_cards(start)
    while allowance(work, until - answer.positions) > 0:
        answer.positions += 1
        if proof.depth == NONE:
            if find_dead_end(proof.dead_ends, pinned_cards(start), home_cards(start), ALLOWED) != NONE:
                return EXHAUSTED
            _begin_step(table, proof, pinned_cards(start), home_cards(start), covered_by(table, pinned_cards(start)))
        elif not proof.steps[proof.depth].pinned:
            return FOUND
        elif not _go_on(table, proof, proof.steps[proof.depth]):
            return FULL
    return UNDECIDED


@routine
def _begin_step(table: Table, proof: Proof, pinned: int, home: int, covered: int) -> None:
    """Placed cards that can come down again go up at once, so that most outlines have one first layout."""
    cards = next_up(home) & ~(pinned | covered) if table.returns else 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if why_no_rising(table, outline_of(table, pinned, home, covered), card, NO_FACTS) == ALLOWED:
            home |= 1 << card
            cards = next_up(home) & ~(pinned | covered)
    proof.depth += 1
    step = proof.steps[proof.depth]
    step.pinned, step.covered, step.first_layout = pinned, covered, proof.layout_count
    step.kept_pinned = step.kept_unpinned = step.fixed = 0
    _add_layout(proof, step, home)


@kernel
def _add_layout(proof: Proof, step: Step, home: int) -> None:
    index = step.first_layout
    while index < proof.layout_count and proof.layouts[index].home != home:
        index += 1
    if index == proof.layout_count:
        layout = proof.layouts[index]
        layout.home, layout.landed, layout.risen = home, 0, 0
        proof.layout_count += 1


@kernel
def _known(step: Step) -> Facts:
    return step.kept_pinned, step.kept_unpinned, step.fixed


@kernel
def _keep(proof: Proof, step: Step, facts: Facts) -> None:
    step.kept_pinned, unpinned, step.fixed = joined(_known(step), facts)
    step.kept_unpinned = unpinned & proof.start_pinned


@kernel
def _go_on(table: Table, proof: Proof, step: Step) -> bool:
    """Looks at one more outline, or ends the step. False if memory is full."""
    if proof.layout_count + 2 > MOST_LAYOUTS:
        return False
    if not step.kept_pinned:
        _find_first_facts(table, proof, step)
        return True
    for index in range(step.first_layout, proof.layout_count):
        layout = proof.layouts[index]
        outline = outline_of(table, step.pinned, layout.home, step.covered)
        landing, rising = _explain(table, proof, step, layout, outline)
        if landing | rising:
            _try_best(table, proof, step, layout, landing, rising)
            return True
    if _is_closed(proof, step):
        return _end_step(proof, step)
    return True


@kernel
def _is_closed(proof: Proof, step: Step) -> bool:
    layout = proof.layouts[step.first_layout]
    return _unseen(step, layout) == (0, 0)


@kernel
def _unseen(step: Step, layout: Layout) -> tuple[int, int]:
    """The cards whose landing, and whose going up, would falsify a fact and have not been looked at."""
    landing = (step.kept_pinned | step.fixed & layout.home) & ~layout.landed
    return landing, (step.kept_pinned | step.fixed & ~layout.home) & ~layout.risen


@routine
def _explain(table: Table, proof: Proof, step: Step, layout: Layout, outline: Outline) -> tuple[int, int]:
    """Keeps the reasons for the forbidden moves among the unseen. Returns the others."""
    may_land = may_rise = 0
    while True:
        landing, rising = _unseen(step, layout)
        landing, rising = landing & ~may_land, rising & ~may_rise
        if landing:
            card = highest(landing)
            reason = why_no_landing(table, outline, card, _known(step))
            if reason == ALLOWED:
                may_land |= 1 << card
                continue
            layout.landed |= 1 << card
        elif rising:
            card = lowest(rising)
            reason = why_no_rising(table, outline, card, _known(step))
            if reason == ALLOWED:
                may_rise |= 1 << card
                continue
            layout.risen |= 1 << card
        else:
            return may_land, may_rise
        _keep(proof, step, reason)


@kernel
def _find_first_facts(table: Table, proof: Proof, step: Step) -> None:
    """They come from the dead end that the best move leads to. With no move, any pinned card will do."""
    layout = proof.layouts[step.first_layout]
    outline = outline_of(table, step.pinned, layout.home, step.covered)
    cards, landing = step.pinned & ~(step.covered & (table.face_down | table.reserve)), 0
    rising = step.pinned & next_up(layout.home) & ~step.covered
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if table.parents[card] & outline.exposed or not table.parents[card]:
            landing |= int(why_no_landing(table, outline, card, NO_FACTS) == ALLOWED) << card
        if has(rising, card) and why_no_rising(table, outline, card, NO_FACTS) != ALLOWED:
            rising &= ~(1 << card)
    if landing | rising:
        _try_best(table, proof, step, layout, landing, rising)
    else:
        step.kept_pinned = step.pinned & -step.pinned


@routine
def _try_best(table: Table, proof: Proof, step: Step, layout: Layout, landing: int, rising: int) -> None:
    card = _best_card(table, proof, layout.home, (landing | rising) & step.pinned or landing | rising, rising)
    lands = has(landing, card) and not (has(rising, card) and _is_safe(table, layout.home, card))
    pinned, home = step.pinned & ~(1 << card), layout.home & ~(1 << card) | int(not lands) << card
    if pinned == step.pinned:
        _add_layout(proof, step, home)
    else:
        store, known = proof.dead_ends, _known(step)
        found = find_dead_end(store, pinned, home, (known[0], known[1] | 1 << card, known[2]))
        if found == NONE:
            step.card, step.home = card, layout.home
            _begin_step(table, proof, pinned, home, step.covered & ~(1 << int(table.dealt_on[card])))
            return
        dead_end = store.nodes[found]
        if lies_in(store, dead_end, step.pinned, proof.layouts[step.first_layout].home):
            # The move had no part in it, so there is nothing to learn here.
            _drop_step(proof, step)
            return
        # The move itself makes true all that the dead end says of this card.
        kept_pinned, unpinned, fixed = facts_of(dead_end)
        _keep(proof, step, (kept_pinned, unpinned & ~(1 << card), fixed & ~(1 << card)))
    layout.landed |= int(lands) << card
    layout.risen |= int(not lands) << card


@kernel
def _is_safe(table: Table, home: int, card: int) -> bool:
    return not table.dependants[card] & ~home


@kernel
def _best_card(table: Table, proof: Proof, home: int, cards: int, rising: int) -> int:
    best, most = NONE, NONE
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        worth = proof.worth[card] + _SAFE_FIRST * (has(rising, card) and _is_safe(table, home, card))
        if worth > most:
            best, most = card, worth
    return best


@kernel
def _end_step(proof: Proof, step: Step) -> bool:
    store, patterns = proof.dead_ends, proof.layout_count - step.first_layout
    if not has_room(store, patterns):
        return False
    for index in range(step.first_layout, proof.layout_count):
        store.patterns[store.pattern_count] = proof.layouts[index].home & step.fixed
        store.pattern_count += 1
    add_dead_end(store, _known(step), patterns)
    _drop_step(proof, step)
    return True


@kernel
def _drop_step(proof: Proof, step: Step) -> None:
    proof.depth, proof.layout_count = proof.depth - 1, step.first_layout
