"""A game's chances move by move: what each choice cost, and what the turned cards gave or took.

It never peeks. A choice is set against the hint's whole plan, on the same guesses.
"""

from kernels.coach.chances import weigh
from kernels.coach.guessing import hash_of_visible
from kernels.coach.hinting import give_hint, key_of_game, moves_followed
from kernels.coach.patterns import pattern_of
from kernels.coach.planner import has_unseen_cards
from kernels.coach.ranking import can_cost, chance_after_move, chance_here, is_a_loss
from kernels.model.chance import hash_of
from kernels.model.host import answer, is_called_off, question
from kernels.model.piles import here, play_record, shift
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.interface import COSTLIEST, NONE, SURE, Step
from yukon.engine.records import Int


class Appraised:
    """The steps that the answer holds from an earlier question, so that a graph can grow."""

    key: Int
    length: Int


_appraised = scratch(Appraised)


@routine
def appraise_game() -> None:
    appraisal, length = answer.appraisal, question.played.length
    done = _appraised.length
    if done > length or _appraised.key != _key_of(done):
        play_record(0)
        done, appraisal.first_chance = 0, chance_here()
    _appraised.key = 0
    play_record(done)
    for before in range(done, length):
        if is_called_off():
            return
        _appraise_move(before, appraisal.steps[before - 1].chance if before else appraisal.first_chance)
    if not is_called_off() and not answer.lacked_memory:
        _appraised.key, _appraised.length = _key_of(length), length
    _sum_up(length)


@kernel
def _appraise_move(before: int, chance: int) -> None:
    """Moves `here` on. Only a turned card brings news, so between two the chance can only be given away."""
    step, face_down = answer.appraisal.steps[before], here.face_down
    card, to = question.played.moves[before, 0], question.played.moves[before, 1]
    step.cost, step.pattern = 0, NONE
    kept = chance_after_move(card, to) if can_cost(card, to) else chance
    if is_a_loss(chance, kept):
        _set_against_hint(step, before, chance, kept)
    shift(here, card, to)
    if here.face_down != face_down:
        step.chance = chance_here()
    else:
        step.chance = chance - step.cost if kept and chance and has_unseen_cards() else kept


@kernel
def _set_against_hint(step: Step, before: int, chance: int, kept: int) -> None:
    give_hint(before)
    play_record(before)
    if answer.line.length and not moves_followed(before, before + 1):
        step.better_card, step.better_to = answer.line.moves[0, 0], answer.line.moves[0, 1]
        hinted = min(chance, weigh(answer.line))
        if is_a_loss(hinted, kept):
            step.cost = chance - chance * kept // hinted
            step.pattern = pattern_of(question.played.moves[before, 0], question.played.moves[before, 1])


@kernel
def _sum_up(length: int) -> None:
    appraisal = answer.appraisal
    steps, costliest, appraisal.accuracy = appraisal.steps, appraisal.costliest, SURE
    for place in range(COSTLIEST):
        costliest[place] = NONE
    for index in range(length):
        appraisal.accuracy = appraisal.accuracy * (SURE - steps[index].cost) // SURE
        rising = index if steps[index].cost else NONE
        for place in range(COSTLIEST):
            if rising != NONE and (
                costliest[place] == NONE or steps[rising].cost > steps[costliest[place]].cost
            ):
                rising, costliest[place] = costliest[place], rising


@routine
def _key_of(length: int) -> int:
    """Of what was seen in so many moves."""
    play_record(0)
    key = hash_of_visible(key_of_game())
    for step in range(length):
        card, to = question.played.moves[step, 0], question.played.moves[step, 1]
        shift(here, card, to)
        key = hash_of((key, card << 8 | to, here.face_down))
    return hash_of_visible(key) | 1
