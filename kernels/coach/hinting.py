"""A hint within a game: it keeps to the plan that the player is following."""

from kernels.coach.guessing import hash_of_visible
from kernels.coach.steering import make_steady_plan
from kernels.model.chance import hash_of
from kernels.model.host import answer, is_called_off, question
from kernels.model.lines import copy_line, drop_moves
from kernels.model.piles import give_line, here, last_turn, play_record
from kernels.model.rules import learned
from kernels.search.progress import status_of
from kernels.toolchain.compiled import routine
from kernels.toolchain.places import scratch
from yukon.engine.interface import LANES, PLAYING, SIGNS, WEIGHT_ROWS, WON, Line
from yukon.engine.records import Flag, Int

RETRACED_MOVES = 24
"""A hint works out which plan the player is following from at most so many of their moves."""


class LastPlan:
    """It outlives its question, so that following a plan costs no search."""

    key: Int
    made_at: Int
    """How many moves had been played."""
    is_promising: Flag
    line: Line


_last_plan = scratch(LastPlan)
_plan = scratch(Line)


@routine
def give_hint(length: int) -> bool:
    """Answers with the plan after so many of the question's moves. Returns whether its outlook is good.

    A plan is made where a card was last turned, and holds for as long as the player follows it. The next is
    made where they left it, and so on. A new plan is also made every `RETRACED_MOVES` moves without a turn.
    """
    answer.line.length = 0
    status = status_of(play_record(length))
    if status != PLAYING:
        return status == WON
    turned, last = last_turn(length), _last_plan
    first = made_at = length - (length - turned) % RETRACED_MOVES
    if first <= last.made_at <= length and last.key == _key_of(first, last.made_at):
        made_at = last.made_at
    while True:
        key = _key_of(first, made_at)
        if key != last.key:
            last.is_promising = give_plan(made_at)
            last.key, last.made_at = 0 if is_called_off() or answer.lacked_memory else key, made_at
            copy_line(answer.line, last.line, 0)
        copy_line(last.line, answer.line, 0)
        followed = moves_followed(made_at, length)
        is_used_up = 0 < followed == last.line.length
        if made_at + followed == length and not is_used_up:
            drop_moves(answer.line, 0, followed)
            return last.is_promising
        made_at += followed if is_used_up else followed + 1


@routine
def moves_followed(made_at: int, length: int) -> int:
    """How many of the question's moves, from `made_at` up to `length`, are those of the answer's line."""
    played, line, followed = question.played.moves, answer.line, 0
    while (
        followed < min(line.length, length - made_at)
        and line.moves[followed, 0] == played[made_at + followed, 0]
        and line.moves[followed, 1] == played[made_at + followed, 1]
    ):
        followed += 1
    return followed


@routine
def give_plan(length: int) -> bool:
    """Answers with a new plan, for the position after so many moves. Returns whether its outlook is good."""
    play_record(length)
    is_promising = make_steady_plan(_plan)
    give_line(_plan)
    return is_promising


@routine
def _key_of(first: int, made_at: int) -> int:
    """Stands for all that a plan depends on, so that the last one can be used again."""
    play_record(first)
    key = hash_of_visible(hash_of((first + 1, made_at, here.face_down)))
    for step in range(first, made_at):
        key = hash_of((key, question.played.moves[step, 0], question.played.moves[step, 1]))
    return hash_of((key, 0, key_of_game())) | 1


@routine
def key_of_game() -> int:
    key = hash_of((1, learned.options, 2 * question.returns + question.is_trained))
    for sign in range(SIGNS):
        key = hash_of((key, sign, question.game.calibration[sign]))
    for card in range(52):
        key = hash_of((key, question.game.parents[card], question.weights[WEIGHT_ROWS - 1, card % LANES]))
    return key
