"""Decides a position by turns: the real game, its outlines, easier games; each round with a larger budget."""

from kernels.model.basis import basis, rules
from kernels.model.bits import ALL, SUITS, count
from kernels.model.chance import chance, draw
from kernels.model.host import NO_LIMIT, allowance, answer, budget, question
from kernels.model.lines import found, shorten
from kernels.model.piles import Piles, give_line, here, play_found
from kernels.model.score import AHEAD_OF_GUIDE
from kernels.model.setup import fit
from kernels.proofs.proving import forget_proof, proof, prove
from kernels.search.best_first import search
from kernels.search.easier import fit_basis, list_groups, refute
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import EXHAUSTED, FOUND, FULL, STOCK_PILE, UNDECIDED, Line

_FIRST_PROBE = 300
_GROWTH = 3
_LAST_PROBE = _FIRST_PROBE * _GROWTH**3
_REAL_PROBES = 8
_OUTLINE_PROBES = 100
_MANY_FALSE_WINS = 10
_WHIM = 20
_FAR_AHEAD = 50
_FRESH_STARTS, _LARGE_WHIM = 16, 40


_set_aside = scratch(Piles)


@routine
def decide(positions: int) -> int:
    """Decides `here` in at most so many positions, whatever was searched before."""
    budget.limit, chance.seed = answer.positions + positions, 0
    ending = _take_turns()
    budget.limit = NO_LIMIT
    return ending


@routine
def decide_after(piles: Piles, line: Line, positions: int) -> int:
    """The same for another position, after a line that a search found. `here` and chance stay as they are."""
    seed = chance.seed
    copy_record(here, _set_aside)
    copy_record(piles, here)
    play_found(here, line)
    ending = decide(positions)
    copy_record(_set_aside, here)
    chance.seed = seed
    return ending


@kernel
def _take_turns() -> int:
    list_groups()
    forget_proof()
    first_probe = probe = question.pruning.first_probe or _FIRST_PROBE
    uses_outlines = rules.learn_dead_ends and not here.heights[STOCK_PILE]
    if uses_outlines:
        ending = search(fit_basis(ALL), probe, False)
        if ending in (FOUND, EXHAUSTED):
            return ending
    while allowance(1):
        if uses_outlines and not question.returns:
            ending = _search_by_whims(_FRESH_STARTS * probe // first_probe, first_probe * 2 // 3 + 1)
            if ending in (FOUND, EXHAUSTED):
                return ending
        if uses_outlines:
            # Outlines that are won again and again, in vain, are too coarse for this position.
            share = _OUTLINE_PROBES if proof.wins < _MANY_FALSE_WINS else _REAL_PROBES
            ending = _search_outlines(probe * share, first_probe)
            if ending in (FOUND, EXHAUSTED):
                return ending
            uses_outlines = ending != FULL
        is_last = probe >= _LAST_PROBE and not uses_outlines and _gains_nothing_by_rounds()
        ending = search(fit_basis(ALL), NO_LIMIT if is_last else probe * _REAL_PROBES, False)
        if ending in (FOUND, EXHAUSTED):
            return ending
        if rules.refute_easier_games and refute(probe):
            return EXHAUSTED
        if ending == FULL:
            return FULL
        probe *= _GROWTH
    return UNDECIDED


@kernel
def _gains_nothing_by_rounds() -> bool:
    """With one parent for each card a win is found early, so what is left is one long proof."""
    return count(rules.parents[SUITS]) == 1 and not rules.refute_easier_games


@routine
def give_win() -> None:
    """Answers with the win that `decide` has just found."""
    shorten(fit(here), found, False)
    give_line(found)


@kernel
def _search_by_whims(starts: int, positions: int) -> int:
    """Where no card may come back, an early move can hide every win. Short searches try other orders."""
    ending = UNDECIDED
    while starts and ending == UNDECIDED and allowance(1):
        start, starts = fit_basis(ALL), starts - 1
        for card in range(52):
            basis.cost[0, card] += draw(_LARGE_WHIM)
        ending = search(start, positions, False)
    return ending


@kernel
def _search_outlines(positions: int, probe: int) -> int:
    """A win among outlines proves nothing, so the real game is searched in the order of its moves."""
    until = answer.positions + positions
    while answer.positions < until:
        start = fit_basis(ALL)
        ending = prove(start, until - answer.positions, _WHIM if proof.wins else 0)
        if ending != FOUND:
            return ending
        # The order may be a false one, so only every second search is held to it tightly.
        earlier, basis.guide_cost = 0, _FAR_AHEAD if proof.wins % 2 else AHEAD_OF_GUIDE
        for depth in range(proof.depth):
            card = proof.steps[depth].card
            basis.guide[card], earlier = earlier, earlier | 1 << card
        proof.wins += 1
        ending = search(start, probe * (2 + proof.wins), False)
        if ending in (FOUND, EXHAUSTED):
            return ending
    return UNDECIDED
