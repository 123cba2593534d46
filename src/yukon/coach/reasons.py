"""Why each move of a plan is there, in a few true words."""

from collections.abc import Sequence
from itertools import accumulate

from yukon.core.cards import pretty
from yukon.core.moves import FOUNDATION, Move
from yukon.core.piles import Piles
from yukon.core.position import Position


def reasons_for(position: Position, plan: Sequence[Move]) -> tuple[str, ...]:
    if not plan:
        return ()
    piles = list(accumulate(plan, Piles.after, initial=position.piles))
    _, goal = _achievement(piles[-2], plan[-1], piles[-1])
    reasons = []
    for step, move in enumerate(plan, 1):
        before, after = piles[step - 1], piles[step]
        if step == len(plan) or after.locked() < before.locked():
            reasons.append(_achievement(before, move, after)[0])
        else:
            reasons.append(f"step {step} of {len(plan)} toward {goal}")
    return tuple(reasons)


def _achievement(before: Piles, move: Move, after: Piles) -> tuple[str, str]:
    """What a move achieves, as a reason and as a goal."""
    if after.is_won():
        return "wins the game", "the win"
    for number, (old, new) in enumerate(zip(before.columns, after.columns, strict=True), 1):
        if new.hidden != old.hidden:
            return f"turns a card in column {number}", f"turning a card in column {number}"
    if after.reserve != before.reserve:
        if not after.reserve:
            return "empties the reserve", "emptying the reserve"
        freed = pretty(after.reserve[-1])
        return f"frees the reserve's {freed}", f"freeing the reserve's {freed}"
    assert move.to == FOUNDATION, "a plan ends in progress"
    return f"sends {pretty(move.card)} up", f"sending {pretty(move.card)} up"
