"""Why each move of a plan is there, in a few true words. The page's `rules/reasons.js` has the same."""

from collections.abc import Sequence
from itertools import accumulate

from yukon.core.cards import RANK, SUIT, Card, pretty
from yukon.core.moves import FOUNDATION, Move
from yukon.core.piles import Piles


def reasons_for(start: Piles, plan: Sequence[Move]) -> tuple[str, ...]:
    along = list(accumulate(plan, Piles.after, initial=start))
    return tuple(_reason(along[step:], plan[step:]) for step in range(len(plan)))


def _reason(along: list[Piles], plan: Sequence[Move]) -> str:
    """For the first move: what it achieves, or else the first later move that it serves."""
    (before, after, *_), card = along, plan[0].card
    column = before.column_of(card)
    if after.is_won():
        return "wins the game"
    if column is not None and after.face_down() < before.face_down():
        return f"turns a card in column {column + 1}"
    if after.reserve != before.reserve:
        return f"frees the reserve's {pretty(after.reserve[-1])}" if after.reserve else "empties the reserve"
    left = None if column is None else after.columns[column].cards
    purposes = (_purpose(before, plan[0], left, *later) for later in zip(along[1:], plan[1:], strict=False))
    if purpose := next(filter(None, purposes), None):
        return purpose
    if plan[0].to == FOUNDATION:
        return f"sends the {pretty(card)} up"
    if column is None:
        return f"brings the {pretty(card)} back into play"
    if left:
        return f"uncovers the {pretty(left[-1])}"
    return f"empties column {column + 1}"


def _purpose(
    before: Piles, move: Move, left: tuple[Card, ...] | None, then: Piles, later: Move
) -> str | None:
    """`left` is what stays in the column that `move` leaves; `then` is the position before `later`."""
    name, goes_up = pretty(move.card), later.to == FOUNDATION
    mover = (
        f"the reserve's {pretty(later.card)}" if later.card in then.reserve else f"the {pretty(later.card)}"
    )
    onto = () if goes_up else then.columns[int(later.to) - 1].cards[-1:]
    rise = RANK[later.card] - RANK[move.card] if SUIT[later.card] == SUIT[move.card] else 0
    if move.to == FOUNDATION and goes_up and rise == 1:
        return f"sends the {name} up, so {mover} can follow"
    if left is None:
        if onto == (move.card,):
            return f"brings the {name} down, so {mover} can land on it"
        if rise == -1 and then.is_home(later.card):
            return f"brings the {name} down, so {mover} can come down too"
        return None
    source = before.column_of(move.card)
    if not left and not goes_up and not onto and int(later.to) - 1 == source:
        return f"empties column {later.to}, so {mover} can move in"
    if left and onto == left[-1:] and later.card != move.card:
        return f"clears the {pretty(left[-1])}, so {mover} can land"
    if left and goes_up and later.card == left[-1]:
        return f"uncovers the {pretty(later.card)}, so it can go up"
    if onto and later.card in left and before.column_of(onto[0]) == source and onto[0] not in left:
        return f"takes the {pretty(onto[0])} out of column {(source or 0) + 1}, so {mover} can land on it"
    return None
