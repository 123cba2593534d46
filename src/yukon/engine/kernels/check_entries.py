"""Entry points that open single parts of the engine to tests."""

from yukon.engine.kernels.asking import prepare, take_question
from yukon.engine.kernels.bits import ALL
from yukon.engine.kernels.compiled import routine
from yukon.engine.kernels.easier import fit_basis
from yukon.engine.kernels.frontier import state_of
from yukon.engine.kernels.host import make_room, nodes_in, slots_in
from yukon.engine.kernels.lines import copy_line
from yukon.engine.kernels.position import moved
from yukon.engine.kernels.progress import fit_plain_basis, legal_moves
from yukon.engine.kernels.proving import forget_proof, prove
from yukon.engine.kernels.searching import search
from yukon.engine.kernels.standstill import outlines_are_stuck
from yukon.engine.records import COACH_BYTES, FLOOR, FOUND, MOST_MOVES, Work

_COLUMNS = 7


@routine
def search_once(work: Work) -> int:
    """One plain search, of the real game or an easier one. Its line names cards, not columns."""
    question = work.question
    prepare(work, COACH_BYTES)
    start = fit_basis(work, ALL & ~question.loose)
    ending = search(work, work.basis, start, question.positions, question.stop_at_turn != 0)
    if ending == FOUND:
        copy_line(work.found, work.answer.line, 0)
    return ending


@routine
def count_lines(work: Work) -> int:
    """How many sequences of `depth` legal moves there are. Chess programs call this perft."""
    take_question(work, COACH_BYTES)
    size = work.question.depth * MOST_MOVES * _COLUMNS + 1
    make_room(work, size)
    # The nodes are a stack of positions, and the slots hold the moves left to make from each.
    nodes, depths = nodes_in(work.arena, size), slots_in(work.arena, size)
    nodes[0].low, nodes[0].high, nodes[0].home = fit_plain_basis(work)
    depths[0], waiting, lines = work.question.depth, 1, 0
    while waiting:
        waiting -= 1
        state, depth = state_of(nodes[waiting]), depths[waiting]
        lines += depth == 0
        moves, empty_columns = legal_moves(work, state)
        for move in range(moves if depth else 0):
            card, onto = int(work.search.moves[move, 0]), int(work.search.moves[move, 1])
            for _ in range(empty_columns if onto == FLOOR else 1):
                node = nodes[waiting]
                node.low, node.high, node.home = moved(work.basis, state, card, onto)
                depths[waiting], waiting = depth - 1, waiting + 1
    return lines


@routine
def stuck_by_outlines(work: Work) -> int:
    mark = take_question(work, COACH_BYTES)
    return int(outlines_are_stuck(work, fit_plain_basis(work), mark))


@routine
def prove_outlines(work: Work) -> int:
    """The search of outlines, by itself."""
    prepare(work, COACH_BYTES)
    forget_proof(work.proof)
    return prove(work, fit_basis(work, ALL), work.question.positions, 0)


ENTRIES = (search_once, count_lines, stuck_by_outlines, prove_outlines)
