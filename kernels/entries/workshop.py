"""The entry points of a second module, for tests and tools, which is built on demand and never shipped."""

from typing import Annotated

from kernels.coach.casual import wins_casually
from kernels.coach.chances import Evidence, evidence, weigh
from kernels.coach.reasons import give_reasons
from kernels.entries.asking import take_question
from kernels.model.arena import make_room, node_at, open_arena, put_node, state_at
from kernels.model.bits import ALL, FLOOR, count
from kernels.model.chance import chance
from kernels.model.host import answer, question
from kernels.model.lines import copy_line, found
from kernels.model.moves import MOST_MOVES, listed, moves_from
from kernels.model.moving import moved
from kernels.model.piles import here, play_record
from kernels.model.position import awaited_cards, free_floors, look_over
from kernels.model.setup import fit, fit_unpruned
from kernels.network.practice import MOST_SAMPLES, Sample, is_won_blind, take_samples
from kernels.network.sight import look, sight
from kernels.proofs.proving import forget_proof, prove
from kernels.proofs.standstill import outlines_are_stuck
from kernels.search.best_first import search
from kernels.search.easier import fit_basis
from kernels.toolchain.compiled import routine
from kernels.toolchain.places import address_of, copy_record, scratch
from yukon.engine.interface import COACH_BYTES, FOUND, NONE, RESERVE_PILE
from yukon.engine.records import Array, Flag, Int, Mask, MaskByCard


class Workbench:
    """What these entry points take and give, besides the question and the answer."""

    depth: Int
    loose: Mask
    stop_at_turn: Flag
    seed: Int
    whims: MaskByCard
    evidence: Evidence
    samples: Annotated[Array, Sample, MOST_SAMPLES]


_workbench = scratch(Workbench)


@routine
def find_workbench() -> int:
    """Its address."""
    open_arena()
    return address_of(_workbench)


@routine
def search_once() -> int:
    """One plain search, of the real game or an easier one. Its line names cards, not columns."""
    take_question(COACH_BYTES)
    ending = search(fit_basis(ALL & ~_workbench.loose), question.positions, _workbench.stop_at_turn)
    if ending == FOUND:
        copy_line(found, answer.line, 0)
    return ending


@routine
def count_lines() -> int:
    """How many sequences of `depth` legal moves there are. Chess programs call this perft."""
    take_question(COACH_BYTES)
    make_room(_workbench.depth * MOST_MOVES * RESERVE_PILE + 1)
    # The nodes are a stack of positions, each with the moves left to make from it in place of a parent.
    put_node(0, fit_unpruned(), _workbench.depth, NONE, NONE)
    waiting, lines = 1, 0
    while waiting:
        waiting -= 1
        state, depth = state_at(waiting), node_at(waiting).parent
        lines += depth == 0
        _, _, empty_columns = look_over(state)
        # One move to the shared floor stands for a move to each empty column that shares it.
        shared = FLOOR + min(count(awaited_cards(state)), RESERVE_PILE)
        sharing = max(1, empty_columns - count(free_floors(state, empty_columns)) + 1)
        for move in range(moves_from(state) if depth else 0):
            card, onto = listed[move, 0], listed[move, 1]
            for _ in range(sharing if onto == shared else 1):
                put_node(waiting, moved(state, card, onto), depth - 1, card, onto)
                waiting += 1
    return lines


@routine
def stuck_by_outlines() -> int:
    mark = take_question(COACH_BYTES)
    return int(outlines_are_stuck(fit_unpruned(), mark))


@routine
def prove_outlines() -> int:
    """The search of outlines, by itself."""
    take_question(COACH_BYTES)
    forget_proof()
    return prove(fit_basis(ALL), question.positions, 0)


@routine
def explain_moves() -> int:
    """Answers with the reasons for the question's own moves."""
    take_question(COACH_BYTES)
    play_record(0)
    give_reasons(question.played, question.played.length)
    return 0


@routine
def gather_evidence() -> int:
    """For the chance after the question's moves, with nothing seen that they turn."""
    take_question(COACH_BYTES)
    play_record(0)
    weigh(question.played)
    copy_record(evidence, _workbench.evidence)
    return 0


@routine
def play_casually() -> int:
    """Whether the casual player wins. Its luck goes on from `seed`, and is left there."""
    take_question(COACH_BYTES)
    chance.seed = _workbench.seed
    is_won = wins_casually(_workbench.whims)
    _workbench.seed = chance.seed
    return int(is_won)


@routine
def show_sight() -> int:
    """Answers in the first sample."""
    take_question(COACH_BYTES)
    look(fit(here), True)
    copy_record(sight, _workbench.samples[0].sight)
    return 0


@routine
def play_blind() -> int:
    """Whether the network wins, looking at `depth` positions for each turn."""
    take_question(COACH_BYTES)
    return int(is_won_blind(_workbench.samples, _workbench.depth))


@routine
def practise() -> int:
    """How many samples it took, looking at `depth` positions for each turn."""
    take_question(COACH_BYTES)
    chance.seed = _workbench.seed
    return take_samples(_workbench.samples, _workbench.depth)


ENTRIES = (
    find_workbench,
    search_once,
    count_lines,
    stuck_by_outlines,
    prove_outlines,
    explain_moves,
    gather_evidence,
    play_casually,
    show_sight,
    play_blind,
    practise,
)
