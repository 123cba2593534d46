"""The entry point that plays shuffled deals without peeking, for the network to learn from."""

from yukon.engine.kernels.asking import prepare
from yukon.engine.kernels.bits import ALL, has
from yukon.engine.kernels.compiled import copy_record, kernel, routine
from yukon.engine.kernels.easier import fit_basis
from yukon.engine.kernels.frontier import draw
from yukon.engine.kernels.guessing import draw_card
from yukon.engine.kernels.host import samples_in
from yukon.engine.kernels.lines import play_line, postpone
from yukon.engine.kernels.lookahead import choose_turn
from yukon.engine.kernels.piles import give_line, play_on
from yukon.engine.kernels.position import moved
from yukon.engine.kernels.searching import search
from yukon.engine.kernels.sight import look
from yukon.engine.records import CERTAIN, COACH_BYTES, FOUND, RESERVE_PILE, State, Work

_MOST_SAMPLES_A_GAME = 2 * 52
_ENDGAME_POSITIONS = 400


@routine
def practise(work: Work) -> int:
    """Plays until the samples are nearly full, and returns how many there are. The start gives the layout."""
    prepare(work, COACH_BYTES)
    taken = 0
    while taken + _MOST_SAMPLES_A_GAME <= work.question.positions:
        _shuffle(work)
        taken = _play(work, taken)
    return taken


@kernel
def _shuffle(work: Work) -> None:
    start, piles, left = work.question.start, work.piles, ALL
    copy_record(start, piles)
    piles.face_down = 0
    for pile in range(RESERVE_PILE + 1):
        for depth in range(piles.heights[pile]):
            card = piles.cards[pile, depth] = draw_card(work.search, left)
            piles.face_down |= int(has(start.face_down, start.cards[pile, depth])) << card
            left &= ~(1 << card)


@kernel
def _play(work: Work, taken: int) -> int:
    """Samples the position that turns each card, and one on the way to it."""
    samples, step, unjudged = samples_in(work.question.samples, work.question.positions), 0, taken
    basis, line = work.basis, work.found
    while True:
        start = fit_basis(work, ALL)
        if work.piles.face_down:
            odds, state = choose_turn(work, basis, start, work.question.depth), start
            for move in range(draw(work.search, line.length)):
                state = moved(basis, state, int(line.moves[move, 0]), int(line.moves[move, 1]))
            taken = _sample(work, state, taken, step)
        else:
            odds = CERTAIN if search(work, basis, start, _ENDGAME_POSITIONS, False) == FOUND else -CERTAIN
        for index in range(unjudged, taken):
            samples[index].odds = odds
        if abs(odds) == CERTAIN:
            return taken
        step, unjudged = step + 1, taken
        postpone(work, basis, start, line)
        taken = _sample(work, play_line(basis, start, line), taken, step)
        give_line(work, line)
        play_on(work.piles, work.answer.line)


@routine
def _sample(work: Work, state: State, taken: int, step: int) -> int:
    sample = samples_in(work.question.samples, work.question.positions)[taken]
    look(work, work.basis, state)
    copy_record(work.sight, sample.sight)
    sample.step = step
    return taken + 1


ENTRIES = (practise,)
