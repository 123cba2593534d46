"""Plays shuffled deals without peeking, for the network to learn from."""

from kernels.model.bits import ALL, has
from kernels.model.chance import draw, draw_card
from kernels.model.lines import found, play_line, postpone
from kernels.model.moving import moved
from kernels.model.odds import CERTAIN
from kernels.model.piles import here, play_found, start_piles
from kernels.model.setup import fit
from kernels.model.state import State
from kernels.network.lookahead import choose_turn
from kernels.network.sight import Sight, look, sight
from kernels.search.best_first import search
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record
from yukon.engine.interface import FOUND, PILES
from yukon.engine.records import Array, Int

MOST_SAMPLES = 4096
"""From about a hundred games."""
_MOST_SAMPLES_A_GAME = 2 * 52
_ENDGAME_POSITIONS = 1500


class Sample:
    """A position met in practice."""

    sight: Sight
    step: Int
    """How many cards had been turned in its game. A position that turns one counts that one."""
    odds: Int
    """What the player made of its chances when it had next chosen a card to turn, or knew the result."""


@kernel
def take_samples(samples: Array, patience: int) -> int:
    """Plays until the samples are nearly full, and returns how many there are. The start gives the layout."""
    taken = 0
    while taken + _MOST_SAMPLES_A_GAME <= MOST_SAMPLES:
        _shuffle()
        taken = _play(samples, taken, patience)
    return taken


@kernel
def is_won_blind(samples: Array, patience: int) -> bool:
    """Plays `here`, which has a face-down card."""
    return bool(samples[_play(samples, 0, patience) - 1].odds > 0)


@kernel
def _shuffle() -> None:
    start, piles, left = start_piles, here, ALL
    copy_record(start, piles)
    piles.face_down = 0
    for pile in range(PILES):
        for depth in range(piles.heights[pile]):
            card = piles.cards[pile, depth] = draw_card(left)
            piles.face_down |= int(has(start.face_down, start.cards[pile, depth])) << card
            left &= ~(1 << card)


@routine
def _play(samples: Array, taken: int, patience: int) -> int:
    """Samples the position that turns each card, and one on the way to it."""
    line, step, unjudged = found, 0, taken
    while True:
        start = fit(here)
        if here.face_down:
            odds, state = choose_turn(start, patience), start
            for move in range(draw(line.length)):
                state = moved(state, line.moves[move, 0], line.moves[move, 1])
            _note(samples[taken], state, step)
            taken += 1
        else:
            odds = CERTAIN if search(start, _ENDGAME_POSITIONS, False) == FOUND else -CERTAIN
        for index in range(unjudged, taken):
            samples[index].odds = odds
        if abs(odds) == CERTAIN:
            return taken
        step, unjudged = step + 1, taken
        postpone(start, line)
        _note(samples[taken], play_line(start, line), step)
        taken += 1
        play_found(here, line)


@routine
def _note(sample: Sample, state: State, step: int) -> None:
    look(state, True)
    copy_record(sight, sample.sight)
    sample.step = step
