"""The kernels' memory. Each class describes a NumPy record, and is never instantiated."""

from typing import Annotated, Any, Protocol, TypeAlias, get_type_hints

import numpy as np

FLOOR = 52
"""What the deepest card of a pile lies on."""
HOME = 53
"""The destination of a move to a foundation."""
NONE = -1

SCORES = 2048
MEMO_BITS = 12
MAX_BRANCHES = 54
"""Each choice of the optimist unpins a card."""
RESERVE_PILE = 7
MOST_MOVES = 164
"""Each card has at most three places in the columns, and four cards go up or come down."""

Array: TypeAlias = Any
Int: TypeAlias = Annotated[int, "i8"]
Mask: TypeAlias = Annotated[int, "i8"]
MaskByCard: TypeAlias = Annotated[Array, "53i8"]
CardByCard: TypeAlias = Annotated[Array, "54i1"]

State: TypeAlias = tuple[int, int, int]
"""A position, exactly: `(low, high, home)`.

`home` is the cards on the foundations. Each other card has a two-bit *spot*, split over `low` and
`high`. Spots 1 to 3 are the places where the card may legally lie: its parents, or the floor for a
King. Spot 0 is *pinned*: still lying where the search began, on something that it does not fit.
A card is face down just while the card dealt onto it is pinned, so nothing more is needed.
"""


class Record(Protocol):
    """Kernels reach a field as an attribute, and Python by its name."""

    def __getitem__(self, name: str) -> Any: ...
    def __setitem__(self, name: str, value: Any) -> None: ...


class Table(Record, Protocol):
    """What stays fixed during a search: the rules, and where the pinned cards lie."""

    parents: MaskByCard
    children: MaskByCard
    dependants: MaskByCard
    """As in `core.safe`."""
    rivals: MaskByCard
    """The cards, itself included, that compete with a card for the same parents."""
    shared_parents: MaskByCard
    """The parents of all those rivals."""
    builds_both_ways: Int
    returns: Int
    loose: Mask
    """The cards that need no place of their own, in an easier game: see `solver.easier`."""

    force_safe_moves: Int
    skip_idle_returns: Int
    use_optimist: Int
    count_places: Int
    """These four are the switches of `Pruning`."""

    under: Annotated[Array, "(52,4)i1"]
    """What a card lies on in each spot."""
    spot_on: Annotated[Array, "(52,54)i1"]
    """The inverse of `under`, for spots 1 to 3; otherwise 0."""
    cost: Annotated[Array, "(52,4)i2"]
    """What a card in each spot adds to the score."""
    face_down: Mask
    reserve: Mask
    turners: Mask
    """The cards that lie directly on a face-down card."""
    guide: MaskByCard
    """For each card, those that a win of an easier game moved before it."""


class Node(Protocol):
    low: Mask
    high: Mask
    home: Mask
    parent: Annotated[int, "i4"]
    next_in_bucket: Annotated[int, "i4"]
    card: Annotated[int, "i1"]
    onto: Annotated[int, "i1"]
    needs_test: Annotated[bool, "?"]
    """Whether the optimist has yet to see these pinned cards."""


class Search(Record, Protocol):
    """A search between two slices."""

    node_count: Int
    positions: Int
    goal_node: Int
    random: Int
    turners: Mask
    """If any, the goal is to move one of these, and so turn a card. Such a search never peeks."""
    best_score: Int
    worst_score: Int
    buckets: Annotated[Array, f"{SCORES}i4"]
    """For each score, the newest node that waits with it."""
    under: CardByCard
    """What each card lies on in the position being expanded."""
    over: CardByCard
    moves: Annotated[Array, f"({MOST_MOVES},2)i1"]
    """Its moves, as the card and what it goes onto."""
    run_number: Int
    memo: Annotated[Array, f"({1 << MEMO_BITS},3)i8"]
    """Recent answers of the optimist: pinned cards, cards at home, and the run number, negative for lost."""


class Outlook(Protocol):
    """How far the optimist has got."""

    pinned: Mask
    home: Mask
    covered: Mask
    """Cards under a pinned card."""
    landing: Mask
    """Cards that have been uncovered in a column, and so count as parents for ever."""
    wanted: Mask
    """The children of `landing`, and the Kings."""
    placed: Mask
    """Cards that take up a parent or a column."""
    yielding: Mask
    """Cards that wait until a rival has been placed or gone up."""


def record_type(record: type) -> np.dtype[np.void]:
    fields = get_type_hints(record, include_extras=True)
    return np.dtype([(name, hint.__metadata__[0]) for name, hint in fields.items()], align=True)


TABLE, NODE, SEARCH, OUTLOOK = map(record_type, (Table, Node, Search, Outlook))
