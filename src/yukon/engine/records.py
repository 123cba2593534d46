"""The engine's memory: all that a host and the kernels share.

Each class describes a record, and is never instantiated. The kernels, the library and the page all
take their offsets from these annotations.
"""

import ctypes
from ctypes import c_bool, c_int8, c_int16, c_int32, c_int64
from functools import cache
from math import prod
from typing import Annotated, Any, Protocol, TypeAlias, get_type_hints

FLOOR = 52
"""What the deepest card of a pile lies on."""
HOME = 53
"""The destination of a move to a foundation."""
NONE = -1

RESERVE_PILE = 7
SCORES = 2048
MEMO_BITS = 12
OUTLINE_BITS = 13
MOST_CHOICES = 54
"""Each choice of the optimist unpins a card."""
MOST_MOVES = 164
"""Each card has at most three places in the columns, and four cards go up or come down."""
LONGEST_LINE = 16_384
LONGEST_TRAIL = 1024
RETRACED_MOVES = 24
"""A hint works out which plan the player is following from at most so many of their moves."""
WON_GUESSES = 40
WON_EASIER_GAMES = 4096
MOST_DEAD_ENDS = 1 << 16
MOST_PATTERNS = 1 << 18
MOST_STANCES = 1 << 13
LANES = 32
"""The width of the network that judges positions: see `kernels.judgement`."""
FEATURES = 1280
WEIGHT_ROWS = FEATURES + LANES + 2
MOST_FEATURES = 24
"""Of one card."""
WEIGHT_ONE = 64
"""What a weight of 1 is stored as."""
ODDS_ONE = 256
"""What a log-odds of 1 is stored as."""
CERTAIN = 16 * ODDS_ONE
"""The log-odds of a won game. The network's lie within this."""
POOLING = 8
"""The cards' total is divided by this."""
MOST_TURNS = 8
COACH_BYTES = 120_000_000
"""The most that a hint or a review takes for positions. A phone can spare that."""

UNDECIDED, FOUND, EXHAUSTED, FULL = range(4)
"""How a search ends. FULL: it may have no more memory."""
PLAYING, WON, LOST, STUCK = range(4)
"""A position's status, in the order of `core.status.Status`."""
MISTAKE, BAD_LUCK, HINTED = range(3)
"""What a losing move was. HINTED: bad luck, and a hint's own move."""
GO_ON, MAKE_ROOM = range(2)
"""What a kernel may ask of its host: see `kernels.host`."""

Array: TypeAlias = Any
Int: TypeAlias = Annotated[int, c_int64]
Mask: TypeAlias = Annotated[int, c_int64]
MaskByCard: TypeAlias = Annotated[Array, c_int64, 53]
CardByCard: TypeAlias = Annotated[Array, c_int8, 54]

State: TypeAlias = tuple[int, int, int]
"""A position, exactly: `(low, high, home)`.

`home` is the cards on the foundations. Each other card has a two-bit *spot*, split over `low` and
`high`. Spots 1 to 3 are the places where the card may legally lie: its parents, or the floor for a
King. Spot 0 is *pinned*: still lying where the search began, on something that it does not fit.
A card is face down just while the card dealt onto it is pinned, so nothing more is needed.
"""


class Piles(Protocol):
    """A position as it lies: seven columns and the reserve, each from its deepest card."""

    cards: Annotated[Array, c_int8, RESERVE_PILE + 1, 52]
    heights: Annotated[Array, c_int8, RESERVE_PILE + 1]
    face_down: Mask


class Line(Protocol):
    """Moves, each a card and where it goes.

    In a search that is the card that it lands on, FLOOR or HOME. To and from a host, it is a column
    from 0 to 6, or HOME.
    """

    length: Int
    moves: Annotated[Array, c_int8, LONGEST_LINE, 2]


class Basis(Protocol):
    """What stays fixed during a search: the rules, and where the pinned cards lie."""

    parents: MaskByCard
    """The cards that a card goes onto. Two parents of one card are *twins*."""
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
    """The cards that need no place of their own, in an easier game: see `kernels.easier`."""

    force_safe_moves: Int
    skip_idle_returns: Int
    use_optimist: Int
    count_places: Int
    learn_dead_ends: Int
    refute_easier_games: Int
    """These six are the switches of `Pruning`, less those that the game does not allow."""

    under: Annotated[Array, c_int8, 52, 4]
    """What a card lies on in each spot."""
    spot_on: Annotated[Array, c_int8, 52, 54]
    """The inverse of `under`, for spots 1 to 3; otherwise 0."""
    cost: Annotated[Array, c_int16, 52, 4]
    """What a card in each spot adds to the score."""
    dealt_on: CardByCard
    """What a card lies on while it is pinned."""
    dealt_under: CardByCard
    """The inverse of that."""
    floored: Mask
    """The deepest card of each column."""
    face_down: Mask
    reserve: Mask
    turners: Mask
    """The cards that lie directly on a face-down card."""
    guide: MaskByCard
    """For each card, those that a win of an easier game moved before it."""
    guide_cost: Int
    """What moving a card before its turn adds to the score."""


class Node(Protocol):
    low: Mask
    high: Mask
    home: Mask
    parent: Annotated[int, c_int32]
    next_in_bucket: Annotated[int, c_int32]
    card: Annotated[int, c_int8]
    onto: Annotated[int, c_int8]
    needs_test: Annotated[bool, c_bool]
    """Whether the optimist has yet to see these pinned cards."""


class Hope(Protocol):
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


class Memo(Protocol):
    """A recent answer of the optimist."""

    pinned: Mask
    home: Mask
    run_number: Int
    is_hopeless: Annotated[bool, c_bool]


class Search(Protocol):
    """A search between two slices."""

    node_count: Int
    positions: Int
    goal_node: Int
    random: Int
    turners: Mask
    """If any, the goal is to move one of these, and so turn a card. Such a search never peeks."""
    best_score: Int
    worst_score: Int
    buckets: Annotated[Array, c_int32, SCORES]
    """For each score, the newest node that waits with it."""
    under: CardByCard
    """What each card lies on in the position being expanded."""
    over: CardByCard
    moves: Annotated[Array, c_int8, MOST_MOVES, 2]
    """Its moves, as the card and what it goes onto."""
    run_number: Int
    memos: Annotated[Array, Memo, 1 << MEMO_BITS]
    hopes: Annotated[Array, Hope, MOST_CHOICES]


class Easier(Protocol):
    """What the easier games of one position have shown."""

    groups: MaskByCard
    group_count: Int
    won: Annotated[Array, c_int64, WON_EASIER_GAMES]
    """The strict cards of each easier game that was won."""
    won_count: Int
    guide: MaskByCard


class DeadEnd(Protocol):
    """See `kernels.dead_ends`."""

    all_pinned: Mask
    all_unpinned: Mask
    """What this dead end shares with all below it."""
    pinned: Mask
    unpinned: Mask
    fixed: Mask
    below: Annotated[Array, c_int32, 3]
    first_pattern: Annotated[int, c_int32]
    pattern_count: Annotated[int, c_int32]
    pivot: Annotated[int, c_int32]


class DeadEnds(Protocol):
    count: Int
    pattern_count: Int
    nodes: Annotated[Array, DeadEnd, MOST_DEAD_ENDS]
    patterns: Annotated[Array, c_int64, MOST_PATTERNS]
    waiting: Annotated[Array, c_int32, MOST_DEAD_ENDS + 1]


class Stance(Protocol):
    """One state of the foundations within a step."""

    home: Mask
    landed: Mask
    risen: Mask
    """The cards whose move to the columns, and whose move up, has been dealt with."""


class Step(Protocol):
    """See `kernels.proving`."""

    pinned: Mask
    covered: Mask
    first_stance: Int
    kept_pinned: Mask
    kept_unpinned: Mask
    fixed: Mask
    """These three are the facts so far."""
    card: Int
    """The one whose move led to the next step."""


class Proof(Protocol):
    """What the outlines of one position have shown."""

    start_pinned: Mask
    worth: MaskByCard
    """Of unpinning each card. The best move is tried first."""
    wins: Int
    depth: Int
    steps: Annotated[Array, Step, 53]
    stance_count: Int
    stances: Annotated[Array, Stance, MOST_STANCES]
    dead_ends: DeadEnds


class Sight(Protocol):
    """What the player sees, as lists of features: one for the whole table, then one for each card in play."""

    list_count: Int
    lengths: Annotated[Array, c_int8, 56]
    features: Annotated[Array, c_int16, 53, MOST_FEATURES]


class Glance(Protocol):
    """Notes on each card, from which a `Sight` is made."""

    situations: Annotated[Array, c_int16, 54]
    above: MaskByCard
    pile: MaskByCard
    over: CardByCard
    base: CardByCard
    """The deepest face-up card of its pile."""
    steps_to_turn: Int
    """A guess at how many moves must come before one that turns a card."""


class Turns(Protocol):
    """The best ways found to turn a card, the best first."""

    count: Int
    nodes: Annotated[Array, c_int64, MOST_TURNS + 1]
    odds: Annotated[Array, c_int64, MOST_TURNS + 1]


class Sample(Protocol):
    """A position met in practice."""

    sight: Sight
    step: Int
    """How many cards had been turned in its game. A position that turns one counts that one."""
    odds: Int
    """What the player made of its chances when it had next chosen a card to turn, or knew the result."""


class Plan(Protocol):
    """A way to turn the next card."""

    low: Mask
    high: Mask
    home: Mask
    """Where it ends."""
    votes: Int
    score: Int
    chance: Int
    """Of winning from there without peeking, as the network sees it."""
    line: Line


class Planner(Protocol):
    guesses: Annotated[Array, Basis, WON_GUESSES]
    guess_count: Int
    plans: Annotated[Array, Plan, WON_GUESSES + MOST_TURNS]
    plan_count: Int
    runners: Annotated[Array, c_int64, WON_GUESSES]
    """The indices of the plans still in the race."""
    win: Line


class LastPlan(Protocol):
    """It outlives its question, so that following a plan costs no search."""

    key: Int
    anchor: Int
    """How many moves had been played."""
    is_promising: Int
    line: Line


class Question(Protocol):
    """What a host writes. Each entry point reads the fields that it needs."""

    parents: MaskByCard
    returns: Int
    start: Piles
    played: Line
    """Legal moves. The question is about the position that they lead to."""
    positions: Int
    memory_bytes: Int
    depth: Int
    loose: Mask
    stop_at_turn: Int
    whims: MaskByCard
    effort: Int
    weights: Annotated[Array, c_int8, WEIGHT_ROWS, LANES]
    samples: Int
    """The address of room for `positions` samples."""

    force_safe_moves: Int
    skip_idle_returns: Int
    use_optimist: Int
    count_places: Int
    learn_dead_ends: Int
    refute_easier_games: Int
    first_probe: Int
    """These seven are `Pruning`."""


class Answer(Protocol):
    """What a host reads, besides the number that an entry point returns."""

    positions: Int
    line: Line
    last_winnable: Int
    first_unwinnable: Int
    guesses: Int
    kept_by_move: Int
    kept_by_hint: Int
    """These three are for `kernels.blame`."""
    knot: Mask
    crowded: Mask
    """These two are for `kernels.knots`."""
    choices: Int
    losing_choices: Int
    """At a won game's closest call."""
    is_shortest: Int
    """Whether no win is shorter than the line."""


class Work(Protocol):
    """One question at a time. It starts as zeros, and may be used again."""

    host: Int
    """The address of the library's callback. It must come first: see `compiler.HOST_CALL`."""
    request: Int
    wanted_bytes: Int
    question: Question
    answer: Answer

    limit: Int
    granted: Int
    """`answer.positions` may rise to `limit`, and to `granted` before the host is asked again."""
    is_stopped: Int
    most_nodes: Int
    arena: Int
    """The address of the nodes, which the slots follow."""
    arena_nodes: Int

    piles: Piles
    spare_piles: Piles
    rules: Basis
    basis: Basis
    search: Search
    easier: Easier
    planner: Planner
    sight: Sight
    glance: Glance
    turns: Turns
    found: Line
    spare_line: Line
    later_moves: Line
    advice: Line
    last_plan: LastPlan
    trail: Annotated[Array, Node, LONGEST_TRAIL]
    trail_length: Int
    proof: Proof
    outline_visits: Annotated[Array, c_int32, 1 << OUTLINE_BITS]


def fields_of(record: type) -> list[tuple[str, type, tuple[int, ...]]]:
    """Each field's name, its element (a ctypes number or another record) and its shape."""
    fields = []
    for name, hint in get_type_hints(record, include_extras=True).items():
        element, *shape = getattr(hint, "__metadata__", [hint])
        fields.append((name, element, tuple(shape)))
    return fields


@cache
def structure(record: type) -> Any:
    """The record as a ctypes structure, in which every array is flat."""
    if hasattr(record, "_type_"):
        return record
    fields = [
        (name, structure(element) * prod(shape) if shape else structure(element))
        for name, element, shape in fields_of(record)
    ]
    return type(record.__name__, (ctypes.Structure,), {"_fields_": fields})
