"""Looks for the best ways to turn a card, as the network judges them. It never peeks."""

from yukon.engine.kernels.bits import has
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.frontier import claim_slot, clear, dequeue, enqueue, state_of
from yukon.engine.kernels.host import make_room, nodes_in, slots_in
from yukon.engine.kernels.judgement import judge
from yukon.engine.kernels.lines import play_line, shorten, trace
from yukon.engine.kernels.moves import list_moves
from yukon.engine.kernels.position import look_over, moved, pinned_cards
from yukon.engine.kernels.searching import search
from yukon.engine.kernels.trail import bar_trail
from yukon.engine.records import (
    CERTAIN,
    FOUND,
    HOME,
    MOST_MOVES,
    MOST_TURNS,
    NONE,
    SCORES,
    Array,
    Basis,
    Line,
    State,
    Turns,
    Work,
)

_NODES = 2048
_NODES_A_POSITION = 24
_SLACK_A_POSITION = 4
_PLAIN_POSITIONS = 500
_ODDS_A_SCORE = 4
_SHUFFLE_COST = 24
"""In odds, for a move that can be taken back. Such a move is not judged: it keeps the odds before it."""
_STEP_COST = 24
"""For each step that seems to remain before a turn."""


@routine
def choose_turn(work: Work, basis: Basis, start: State, patience: int) -> int:
    """Fills `work.found` with the best way to turn a card, and returns its odds, or `-CERTAIN`."""
    is_exhausted = find_turns(work, basis, start, patience)
    if work.turns.count:
        trace_turn(work, 0, work.found)
        return int(work.turns.odds[0])
    if not is_exhausted and search(work, basis, start, _PLAIN_POSITIONS, True) == FOUND:
        shorten(work, basis, start, work.found, True)
        return judge(work, basis, play_line(basis, start, work.found))
    work.found.length = 0
    return -CERTAIN


@kernel
def trace_turn(work: Work, turn: int, line: Line) -> None:
    trace(nodes_in(work.arena, _NODES), work.turns.nodes[turn], line)


@routine
def find_turns(work: Work, basis: Basis, start: State, patience: int) -> bool:
    """Fills `work.turns`, and says whether no position was left to look at.

    The best-looking position is taken next. Once it has a turn, the search ends after `patience` positions,
    or when all that are left look well worse than that turn.
    """
    frontier, turns = work.search, work.turns
    turns.count = taken = 0
    if not make_room(work, _NODES):
        return False
    nodes, slots = nodes_in(work.arena, _NODES), slots_in(work.arena, _NODES)
    clear(frontier, slots)
    claim_slot(nodes, slots, start, 0)
    enqueue(frontier, nodes, start, _score_of(_promise(work, basis, start)))
    frontier.node_count = bar_trail(work, nodes, slots, 1)
    most_nodes = min(frontier.node_count + patience * _NODES_A_POSITION, _NODES - MOST_MOVES)
    while frontier.node_count <= most_nodes:
        index, score = dequeue(frontier, nodes)
        if index == NONE:
            return True
        if turns.count and (
            taken >= patience or score > _score_of(turns.odds[0] - patience * _SLACK_A_POSITION)
        ):
            break
        taken += 1
        state, (moves, shuffles) = state_of(nodes[index]), _moves_to(nodes, index)
        uncovered, liftable, empty_columns = look_over(basis, state, frontier.under)
        for move in range(list_moves(basis, frontier, state, uncovered, liftable, empty_columns)):
            card, onto = int(frontier.moves[move, 0]), int(frontier.moves[move, 1])
            following, child = moved(basis, state, card, onto), frontier.node_count
            if not claim_slot(nodes, slots, following, child):
                continue
            if _is_shuffle(state, card, onto):
                enqueue(frontier, nodes, following, score + _SHUFFLE_COST // _ODDS_A_SCORE)
            elif has(basis.turners & pinned_cards(start), card):
                nodes[child].low, nodes[child].high, nodes[child].home = following
                frontier.node_count += 1
                _enter(turns, child, judge(work, basis, following) - moves)
            else:
                promise = _promise(work, basis, following) - moves - shuffles * _SHUFFLE_COST
                enqueue(frontier, nodes, following, _score_of(promise))
            nodes[child].parent, nodes[child].card, nodes[child].onto = index, card, onto
    return False


@kernel
def _promise(work: Work, basis: Basis, state: State) -> int:
    return judge(work, basis, state) - _STEP_COST * work.glance.steps_to_turn


@kernel
def _score_of(odds: int) -> int:
    return max(0, min(SCORES // 2 - odds // _ODDS_A_SCORE, SCORES - 1))


@kernel
def _is_shuffle(state: State, card: int, onto: int) -> bool:
    return onto != HOME and not has(pinned_cards(state), card)


@kernel
def _moves_to(nodes: Array, index: int) -> tuple[int, int]:
    """How many moves lead to a node, and how many of them are shuffles."""
    moves = shuffles = 0
    while index:
        node, index = nodes[index], int(nodes[index].parent)
        moves, shuffles = moves + 1, shuffles + _is_shuffle(state_of(nodes[index]), node.card, node.onto)
    return moves, shuffles


@kernel
def _enter(turns: Turns, node: int, odds: int) -> None:
    place, odds = turns.count, max(odds, 1 - CERTAIN)
    while place and turns.odds[place - 1] < odds:
        turns.nodes[place], turns.odds[place] = turns.nodes[place - 1], turns.odds[place - 1]
        place -= 1
    turns.nodes[place], turns.odds[place] = node, odds
    turns.count = min(turns.count + 1, MOST_TURNS)
