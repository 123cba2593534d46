"""Decides a position by turns: the real game, its outlines, easier games; each round with a larger budget."""

from yukon.engine.kernels.bits import ALL
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.easier import fit_table, list_groups, refute
from yukon.engine.kernels.host import allowance
from yukon.engine.kernels.lines import shorten
from yukon.engine.kernels.piles import give_line
from yukon.engine.kernels.proving import forget_proof, prove
from yukon.engine.kernels.searching import search
from yukon.engine.records import EXHAUSTED, FOUND, FULL, UNDECIDED, Work

_GROWTH = 3
_REAL_PROBES = 8
_OUTLINE_PROBES = 100
_WHIM = 20
_AHEAD_OF_OUTLINES = 100


@routine
def decide(work: Work, positions: int) -> int:
    """Decides `work.piles` in at most so many positions, whatever was searched before."""
    work.limit, work.search.random = work.answer.positions + positions, 0
    list_groups(work)
    forget_proof(work.proof)
    probe = work.question.first_probe
    uses_outlines = work.question.learn_dead_ends and not work.rules.builds_both_ways
    if uses_outlines:
        outcome = search(work, work.table, fit_table(work, ALL), probe, False)
        if outcome in (FOUND, EXHAUSTED):
            return outcome
    while allowance(work, 1):
        if uses_outlines:
            outcome = _search_outlines(work, probe * _OUTLINE_PROBES)
            if outcome in (FOUND, EXHAUSTED):
                return outcome
            uses_outlines = outcome != FULL
        outcome = search(work, work.table, fit_table(work, ALL), probe * _REAL_PROBES, False)
        if outcome in (FOUND, EXHAUSTED):
            return outcome
        if work.question.refute_easier_games and refute(work, probe):
            return EXHAUSTED
        if outcome == FULL:
            return FULL
        probe *= _GROWTH
    return UNDECIDED


@routine
def give_win(work: Work) -> None:
    """Answers with the win that `decide` has just found."""
    shorten(work, work.table, fit_table(work, ALL), work.found, False)
    give_line(work, work.found)


@kernel
def _search_outlines(work: Work, positions: int) -> int:
    """A win among outlines proves nothing, so the real game is searched in the order of its moves."""
    table, proof = work.table, work.proof
    until = work.answer.positions + positions
    while work.answer.positions < until:
        start = fit_table(work, ALL)
        outcome = prove(work, start, until - work.answer.positions, _WHIM if proof.wins else 0)
        if outcome != FOUND:
            return outcome
        earlier, table.guide_cost = 0, _AHEAD_OF_OUTLINES
        for depth in range(proof.depth):
            card = proof.steps[depth].card
            table.guide[card], earlier = earlier, earlier | 1 << card
        proof.wins += 1
        outcome = search(work, table, start, work.question.first_probe * (2 + proof.wins), False)
        if outcome in (FOUND, EXHAUSTED):
            return outcome
    return UNDECIDED
