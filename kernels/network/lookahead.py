"""Looks for the best ways to turn a card, as the network judges them. It never peeks."""

from ctypes import c_int64
from typing import Annotated

from kernels.model.arena import make_room, node_at, put_node, state_at, trace
from kernels.model.basis import basis
from kernels.model.bits import has
from kernels.model.lines import found, play_line, shorten
from kernels.model.moves import listed, moves_from
from kernels.model.moving import moved
from kernels.model.odds import CERTAIN
from kernels.model.position import turning_cards
from kernels.model.state import State, pinned_cards
from kernels.network.judgement import judge
from kernels.network.sight import glance
from kernels.search.best_first import search
from kernels.search.frontier import SCORES, dequeue, enqueue, frontier, is_new, open_frontier
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.interface import DEAL, FOUND, HOME, NONE
from yukon.engine.records import Array, Int

_NODES = 2048
_NODES_A_POSITION = 24
_SLACK_A_POSITION = 4
_PLAIN_POSITIONS = 500
_ODDS_A_SCORE = 4
_SIDESTEP_COST = 24
"""In odds, for a move that neither unpins a card nor sends one up. It keeps the odds before it."""
_STEP_COST = 24
"""For each step that seems to remain before a turn."""


MOST_TURNS = 8


class Turns:
    """The best ways found to turn a card, the best first."""

    count: Int
    nodes: Annotated[Array, c_int64, MOST_TURNS + 1]
    odds: Annotated[Array, c_int64, MOST_TURNS + 1]


turns = scratch(Turns)


@routine
def choose_turn(start: State, patience: int) -> int:
    """Fills `found` with the best way to turn a card, and returns its odds, or `-CERTAIN`."""
    is_exhausted = find_turns(start, patience)
    if turns.count:
        trace(turns.nodes[0], found)
        return int(turns.odds[0])
    if not is_exhausted and search(start, _PLAIN_POSITIONS, True) == FOUND:
        shorten(start, found, True)
        return judge(play_line(start, found))
    found.length = 0
    return -CERTAIN


@routine
def find_turns(start: State, patience: int) -> bool:
    """Fills `turns`, and says whether no position was left to look at.

    The best-looking position is taken next. Once it has a turn, the search ends after `patience` positions,
    or when all that are left look well worse than that turn.
    """
    turns.count = taken = 0
    if not make_room(_NODES):
        return False
    open_frontier(_NODES, start, _score_of(_promise(start)))
    most_nodes = min(frontier.node_count + patience * _NODES_A_POSITION, _NODES - basis.most_moves)
    while frontier.node_count <= most_nodes:
        index, score = dequeue()
        if index == NONE:
            return True
        if turns.count and (
            taken >= patience or score > _score_of(turns.odds[0] - patience * _SLACK_A_POSITION)
        ):
            break
        taken += 1
        state, (moves, sidesteps) = state_at(index), _moves_to(index)
        for move in range(moves_from(state)):
            card, onto = listed[move, 0], listed[move, 1]
            following, child = moved(state, card, onto), frontier.node_count
            if not is_new(following):
                continue
            put_node(child, following, index, card, onto)
            if _is_sidestep(state, card, onto):
                enqueue(score + _SIDESTEP_COST // _ODDS_A_SCORE)
            elif has(turning_cards(start), card):
                frontier.node_count += 1
                _enter(child, judge(following) - moves)
            else:
                promise = _promise(following) - moves - sidesteps * _SIDESTEP_COST
                enqueue(_score_of(promise))
    return False


@kernel
def _promise(state: State) -> int:
    return judge(state) - _STEP_COST * glance.steps_to_turn


@kernel
def _score_of(odds: int) -> int:
    return max(0, min(SCORES // 2 - odds // _ODDS_A_SCORE, SCORES - 1))


@kernel
def _is_sidestep(state: State, card: int, onto: int) -> bool:
    return onto != HOME and not has(pinned_cards(state) | 1 << DEAL, card)


@kernel
def _moves_to(index: int) -> tuple[int, int]:
    """How many moves lead to a node, and how many of them are sidesteps."""
    moves = sidesteps = 0
    while index:
        node, index = node_at(index), node_at(index).parent
        moves, sidesteps = moves + 1, sidesteps + _is_sidestep(state_at(index), node.card, node.onto)
    return moves, sidesteps


@kernel
def _enter(node: int, odds: int) -> None:
    place, odds = turns.count, max(odds, 1 - CERTAIN)
    while place and turns.odds[place - 1] < odds:
        turns.nodes[place], turns.odds[place] = turns.nodes[place - 1], turns.odds[place - 1]
        place -= 1
    turns.nodes[place], turns.odds[place] = node, odds
    turns.count = min(turns.count + 1, MOST_TURNS)
