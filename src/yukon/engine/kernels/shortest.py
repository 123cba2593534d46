"""The shortest win that some effort finds, and the proof that there is none shorter."""

from yukon.engine.kernels.asking import NO_LIMIT
from yukon.engine.kernels.bits import ALL, CLUBS, SUITS, count, has, highest, lowest
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.deciding import decide
from yukon.engine.kernels.easier import fit_basis
from yukon.engine.kernels.frontier import claim_slot, clear, draw, enqueue, state_of, take_best
from yukon.engine.kernels.host import allowance, make_room, nodes_in, slots_in
from yukon.engine.kernels.lines import copy_line, play_line, shorten, trace
from yukon.engine.kernels.moves import list_moves
from yukon.engine.kernels.piles import give_line
from yukon.engine.kernels.position import home_cards, look_over, moved, pinned_cards
from yukon.engine.kernels.searching import search
from yukon.engine.records import FLOOR, FOUND, MOST_MOVES, NONE, Array, Basis, Line, State, Work

# Each budget is for an effort of 1.
_FIRST_WIN_POSITIONS = 300_000
_TRIES = 150
_PROOF_NODES = 1 << 16

_TRY_POSITIONS = 1000
_WHIM = 6


@kernel
def give_short_win(work: Work, effort: int) -> int:
    """Answers with a win of `work.piles`. Returns how the search for the first win ended."""
    work.answer.line.length = work.answer.is_shortest = 0
    ending, best = decide(work, effort * _FIRST_WIN_POSITIONS), work.planner.win
    if ending == FOUND:
        work.limit, work.easier.won_count = NO_LIMIT, 0
        shorten(work, work.basis, fit_basis(work, ALL), work.found, False)
        copy_line(work.found, best, 0)
        for _ in range(effort * _TRIES if best.length else 0):
            _try_another_end(work, best)
        work.answer.is_shortest = _make_shortest(work, best, effort * _PROOF_NODES)
        give_line(work, best)
    return ending


@kernel
def _try_another_end(work: Work, best: Line) -> None:
    """Searches on from a part of the best win, with slightly different tastes."""
    start, trial, basis = fit_basis(work, ALL), work.advice, work.basis
    for card in range(52):
        basis.cost[card, 0] += draw(work.search, _WHIM) - _WHIM // 2
    copy_line(best, trial, 0)
    trial.length = draw(work.search, draw(work.search, best.length) + 1)
    if search(work, basis, play_line(basis, start, trial), _TRY_POSITIONS, False) == FOUND:
        copy_line(work.found, trial, trial.length)
        shorten(work, basis, start, trial, False)
        if trial.length <= best.length:
            copy_line(trial, best, 0)


@kernel
def _make_shortest(work: Work, best: Line, most_nodes: int) -> bool:
    """A*, over the lines that could be shorter than `best`. False if they are too many.

    A position is filed only when its turn comes, for only then is it known to be reached in the fewest moves.
    Safe moves lose nothing here either: each card must go up once, whenever it does.
    """
    size = 1 << highest(min(most_nodes, work.most_nodes))
    if not make_room(work, size):
        return False
    nodes, slots = nodes_in(work.arena, size), slots_in(work.arena, size)
    start, basis, progress = fit_basis(work, ALL), work.basis, work.search
    clear(progress, slots)
    enqueue(progress, nodes, start, _fewest_moves(basis, start, progress.over))
    while progress.node_count + MOST_MOVES <= size and allowance(work, 1):
        index, length = take_best(progress, nodes)
        if index == NONE:
            return True
        state = state_of(nodes[index])
        if home_cards(state) == ALL:
            return trace(nodes, index, best)
        if claim_slot(nodes, slots, state, index):
            work.answer.positions += 1
            played = length - _fewest_moves(basis, state, progress.over) + 1
            uncovered, liftable, empty_columns = look_over(basis, state, progress.under)
            for move in range(list_moves(basis, progress, state, uncovered, liftable, empty_columns)):
                card, onto = int(progress.moves[move, 0]), int(progress.moves[move, 1])
                following = moved(basis, state, card, onto)
                length = played + _fewest_moves(basis, following, progress.over)
                if length < best.length:
                    node = enqueue(progress, nodes, following, length)
                    node.parent, node.card, node.onto = index, card, onto
    return False


@routine
def _fewest_moves(basis: Basis, state: State, under: Array) -> int:
    """Each card must go up. And a pile must be parted between a card and a lower one of its suit beneath it.

    A move parts one pile in one place, so it lowers this count by at most one.
    """
    tops, _, _ = look_over(basis, state, under)
    moves, reserve = 52 - count(home_cards(state)), basis.reserve & pinned_cards(state)
    while tops:
        card, waiting = lowest(tops), 0
        tops &= tops - 1
        while card != FLOOR:
            blockers = waiting & CLUBS << (card % SUITS) & ~((1 << card) - 1)
            if has(reserve, card):  # These leave one by one.
                moves, waiting = moves + count(blockers), waiting & ~blockers
            elif blockers:
                moves, waiting = moves + 1, 0
            card, waiting = int(under[card]), waiting | 1 << card
    return moves
