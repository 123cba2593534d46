"""Chooses a plan without peeking.

A plan runs to the next card turned, so it uses visible cards only and can be played on any guess at the
others. The network and the solver both propose plans, and `race` chooses among them.
"""

from kernels.coach.guessing import guess
from kernels.coach.race import MOST_GUESSES, is_quickly_won, propose, race, stretched, winner
from kernels.model.arena import trace
from kernels.model.basis import basis
from kernels.model.bits import count, has
from kernels.model.chance import chance, draw
from kernels.model.host import answer, question
from kernels.model.lines import copy_line, found, play_line, postpone, shorten
from kernels.model.piles import Piles, here
from kernels.model.setup import fit, fit_blind
from kernels.network.lookahead import find_turns, turns
from kernels.search.best_first import search
from kernels.search.deciding import decide, decide_after
from kernels.search.exploring import explore
from kernels.search.progress import find_progress
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch, scratch_array
from yukon.engine.interface import DEAL, FOUND, RESERVE_PILE, UNDECIDED, Line

_PATIENCE = 100
_BLIND_PLANS = 3
"""Those that are proposed without a look at any guess."""
_CASUAL_POSITIONS, _WHIM = 500, 12
_EFFORT = (120, 24, 6, 16)
"""The most guesses, won guesses and plans in the race, and the patience in looking beyond a plan."""
_MORE_EFFORT = (160, MOST_GUESSES, 8, 40)
"""A reserve makes plans longer, and more of them worth a look. With no network, the guesses alone choose."""
_GUESS_POSITIONS = 250
"""A guess that takes longer to win would hardly be won without peeking."""
_GUESSING_WORK = 120_000
"""Positions spent, times guesses won. Under some house rules each win is slow, and so is each trial of it."""
_ONE_HARD_IN = 8
"""Of the guesses left undecided, one in so many is kept for the solver, in case no easy one is won."""
_MOST_HARD = 160 // _ONE_HARD_IN
_HARD_ROUNDS = ((3000, 6), (30_000, 1))
"""The positions for each such guess, and how many wins are enough."""
_HARD_POSITIONS = 200_000
_KNOWN_POSITIONS = 1_000_000
"""For when there is nothing to guess."""
_TURN_POSITIONS = 20_000

_hard = scratch_array(Piles, _MOST_HARD)
_win = scratch(Line)
_opening = scratch(Line)
_no_moves = scratch(Line)


@routine
def make_plan(plan: Line, seed: int) -> bool:
    """For `here`, and empty if no progress is found. Returns whether it leads to a win of some guess."""
    plan.length, chance.seed = 0, seed
    is_promising = _plan_by_guessing(plan) if has_unseen_cards() else _plan_the_win(plan)
    if not plan.length and _find_any_progress():
        copy_line(found, plan, 0)
    return is_promising


@kernel
def has_unseen_cards() -> bool:
    """A single face-down card can be worked out."""
    return count(here.face_down) > 1


@kernel
def _plan_the_win(plan: Line) -> bool:
    if decide(_KNOWN_POSITIONS) != FOUND:
        return False
    start = fit(here)
    shorten(start, found, False)
    copy_line(found, plan, 0)
    if here.face_down:
        _cut_at_turn(plan)
        postpone(start, plan)
    return True


@kernel
def _plan_by_guessing(plan: Line) -> bool:
    race.guess_count = race.plan_count = race.depth = 0
    is_simple = question.is_trained and not here.heights[RESERVE_PILE]
    guesses, wins, candidates, patience = _EFFORT if is_simple else _MORE_EFFORT
    if question.is_trained:
        _propose_networks_plans()
    else:
        _propose_casual_plans()
    undecided, hard, began = 0, 0, answer.positions
    for _ in range(guesses):
        if not question.is_trained and (answer.positions - began) * (race.guess_count + 2) > _GUESSING_WORK:
            break
        ending = search(guess(), stretched(_GUESS_POSITIONS), False)
        if ending == FOUND:
            _note_win(here)
            if race.guess_count == wins:
                break
        elif ending == UNDECIDED:
            if undecided % _ONE_HARD_IN == 0:
                copy_record(here, _hard[hard])
                hard += 1
            undecided += 1
    _solve_hard_guesses(hard)
    if race.plan_count:
        copy_line(winner(candidates, patience), plan, 0)
    return race.guess_count > 0


@kernel
def _propose_networks_plans() -> None:
    start = guess()
    find_turns(start, _PATIENCE)
    for turn in range(turns.count):
        if race.plan_count < _BLIND_PLANS:
            trace(turns.nodes[turn], _opening)
            postpone(start, _opening)
            propose(start, _opening, MOST_GUESSES, False)


@kernel
def _propose_casual_plans() -> None:
    """In place of the network's: turns that leave a good score, and so spare cells and spaces."""
    for tries in range(_BLIND_PLANS):
        start = guess()
        for card in range(52):
            basis.cost[0, card] += draw(_WHIM if tries else 0)
        if search(start, _CASUAL_POSITIONS, True) == FOUND:
            copy_line(found, _opening, 0)
            postpone(start, _opening)
            propose(start, _opening, MOST_GUESSES, False)


@kernel
def _solve_hard_guesses(hard: int) -> None:
    waiting, until = (1 << hard) - 1, answer.positions + _HARD_POSITIONS
    for positions, wins in _HARD_ROUNDS:
        for index in range(0 if race.guess_count else hard):
            if has(waiting, index) and race.guess_count < wins and answer.positions < until:
                ending = decide_after(_hard[index], _no_moves, positions)
                waiting &= ~(int(ending != UNDECIDED) << index)
                if ending == FOUND:
                    race.depth = positions
                    _note_win(_hard[index])


@routine
def _note_win(won: Piles) -> None:
    """Proposes the part of the win just found that turns the first card.

    Moves that the turn does not need are left for later, when more is known, if the win survives.
    """
    copy_record(won, race.guesses[race.guess_count])
    race.guess_count += 1
    start = fit_blind(won)
    copy_line(found, _win, 0)
    copy_line(found, _opening, 0)
    whole = _cut_at_turn(_opening)
    # A deal needs no move before it, but buries what could have been played.
    is_deal = _opening.moves[whole - 1, 0] == DEAL
    if not is_deal:
        shorten(start, _opening, True)
    if is_deal or (_opening.length < whole and not is_quickly_won(play_line(start, _opening))):
        shorten(start, _win, False)
        copy_line(_win, _opening, 0)
        _cut_at_turn(_opening)
    postpone(start, _opening)
    propose(start, _opening, 1, True)


@kernel
def _cut_at_turn(win: Line) -> int:
    """Returns the length that is left."""
    win.length = 1
    while not has(basis.turners, win.moves[win.length - 1, 0]):
        win.length += 1
    return win.length


@kernel
def _find_any_progress() -> bool:
    """Fills `found`: best with a way to turn a card."""
    start = guess()
    if here.face_down and search(start, _TURN_POSITIONS, True) == FOUND:
        if found.moves[found.length - 1, 0] != DEAL:
            shorten(start, found, True)
        return True
    basis.force_safe_moves, mark = False, count(start.home)
    ending = find_progress(start, mark)
    return ending == FOUND or (ending == UNDECIDED and explore(start, mark))
