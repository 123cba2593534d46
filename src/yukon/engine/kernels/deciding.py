"""Decides a position by turns: the real game, its outlines, easier games; each round with a larger budget."""

from yukon.engine.kernels.bits import ALL
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.easier import fit_basis, list_groups, refute
from yukon.engine.kernels.host import allowance
from yukon.engine.kernels.lines import shorten
from yukon.engine.kernels.piles import give_line
from yukon.engine.kernels.proving import forget_proof, prove
from yukon.engine.kernels.score import AHEAD_OF_GUIDE
from yukon.engine.kernels.searching import search
from yukon.engine.records import EXHAUSTED, FOUND, FULL, UNDECIDED, Work

_GROWTH = 3
_REAL_PROBES = 8
_OUTLINE_PROBES = 100
_MANY_FALSE_WINS = 10
_WHIM = 20
_FAR_AHEAD = 50


@routine
def decide(work: Work, positions: int) -> int:
    """Decides `work.piles` in at most so many positions, whatever was searched before."""
    work.limit, work.search.random = work.answer.positions + positions, 0
    list_groups(work)
    forget_proof(work.proof)
    probe = work.question.first_probe
    uses_outlines = work.rules.learn_dead_ends != 0
    if uses_outlines:
        ending = search(work, work.basis, fit_basis(work, ALL), probe, False)
        if ending in (FOUND, EXHAUSTED):
            return ending
    while allowance(work, 1):
        if uses_outlines:
            # Outlines that are won again and again, in vain, are too coarse for this position.
            share = _OUTLINE_PROBES if work.proof.wins < _MANY_FALSE_WINS else _REAL_PROBES
            ending = _search_outlines(work, probe * share)
            if ending in (FOUND, EXHAUSTED):
                return ending
            uses_outlines = ending != FULL
        ending = search(work, work.basis, fit_basis(work, ALL), probe * _REAL_PROBES, False)
        if ending in (FOUND, EXHAUSTED):
            return ending
        if work.rules.refute_easier_games and refute(work, probe):
            return EXHAUSTED
        if ending == FULL:
            return FULL
        probe *= _GROWTH
    return UNDECIDED


@routine
def give_win(work: Work) -> None:
    """Answers with the win that `decide` has just found."""
    shorten(work, work.basis, fit_basis(work, ALL), work.found, False)
    give_line(work, work.found)


@kernel
def _search_outlines(work: Work, positions: int) -> int:
    """A win among outlines proves nothing, so the real game is searched in the order of its moves."""
    basis, proof = work.basis, work.proof
    until = work.answer.positions + positions
    while work.answer.positions < until:
        start = fit_basis(work, ALL)
        ending = prove(work, start, until - work.answer.positions, _WHIM if proof.wins else 0)
        if ending != FOUND:
            return ending
        # The order may be a false one, so only every second search is held to it tightly.
        earlier, basis.guide_cost = 0, _FAR_AHEAD if proof.wins % 2 else AHEAD_OF_GUIDE
        for depth in range(proof.depth):
            card = proof.steps[depth].card
            basis.guide[card], earlier = earlier, earlier | 1 << card
        proof.wins += 1
        ending = search(work, basis, start, work.question.first_probe * (2 + proof.wins), False)
        if ending in (FOUND, EXHAUSTED):
            return ending
    return UNDECIDED
