"""A hint within a game: it keeps to the plan that the player is following, and never leads back."""

from yukon.engine.kernels.bits import count
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.deciding import decide, give_win
from yukon.engine.kernels.exploring import explore, find_new_position
from yukon.engine.kernels.frontier import hash_of
from yukon.engine.kernels.guessing import hash_of_visible
from yukon.engine.kernels.lines import copy_line, drop_moves
from yukon.engine.kernels.piles import give_line, last_turn, play_record
from yukon.engine.kernels.planner import give_best_plan
from yukon.engine.kernels.position import home_cards
from yukon.engine.kernels.progress import find_progress, fit_plain_basis, status_of
from yukon.engine.kernels.trail import lay_trail
from yukon.engine.records import FOUND, LANES, PLAYING, RETRACED_MOVES, UNDECIDED, WEIGHT_ROWS, WON, Work

_ENDGAME_POSITIONS = 200_000


@routine
def give_hint(work: Work, length: int) -> bool:
    """Answers with the plan after so many of the question's moves. Returns whether its outlook is good.

    A plan is made where a card was last turned, and holds for as long as the player follows it. The next is
    made where they left it, and so on. A new plan is also made every `RETRACED_MOVES` moves without a turn.
    """
    work.answer.line.length = 0
    status = status_of(work, play_record(work, length))
    if status != PLAYING:
        return status == WON
    turned, last = last_turn(work, length), work.last_plan
    first = anchor = length - (length - turned) % RETRACED_MOVES
    if first <= last.anchor <= length and last.key == _key_of(work, first, last.anchor):
        anchor = last.anchor
    while True:
        key = _key_of(work, first, anchor)
        if key != last.key:
            last.is_promising = give_plan(work, anchor)
            last.key, last.anchor = 0 if work.is_stopped else key, anchor
            copy_line(work.answer.line, last.line, 0)
        copy_line(last.line, work.answer.line, 0)
        followed = moves_followed(work, anchor, length)
        is_used_up = 0 < followed == last.line.length
        if anchor + followed == length and not is_used_up:
            drop_moves(work.answer.line, 0, followed)
            return bool(last.is_promising)
        anchor += followed if is_used_up else followed + 1


@routine
def moves_followed(work: Work, anchor: int, length: int) -> int:
    """How many of the question's moves, from `anchor` up to `length`, are those of the answer's line."""
    played, line, followed = work.question.played.moves, work.answer.line, 0
    while (
        followed < min(line.length, length - anchor)
        and line.moves[followed, 0] == played[anchor + followed, 0]
        and line.moves[followed, 1] == played[anchor + followed, 1]
    ):
        followed += 1
    return followed


@routine
def give_plan(work: Work, length: int) -> bool:
    """Answers with a new plan, for the position after so many moves. Returns whether its outlook is good."""
    work.answer.line.length = work.easier.won_count = 0
    lay_trail(work, length)
    mark = play_record(work, length)
    # A safe card that the player has brought down could only go back onto the trail.
    work.rules.force_safe_moves = int(mark == count(home_cards(fit_plain_basis(work))))
    is_promising = False
    if work.piles.face_down:
        is_promising = give_best_plan(work)
    elif decide(work, _ENDGAME_POSITIONS) == FOUND:
        give_win(work)
        is_promising = True
    if not work.answer.line.length:
        _give_progress(work, min(mark, 51))
    work.trail_length, work.rules.force_safe_moves = 0, work.question.force_safe_moves
    return is_promising


@kernel
def _give_progress(work: Work, mark: int) -> None:
    """Going back along the trail is a last resort, for when every way on leads through it."""
    state = fit_plain_basis(work)
    while True:
        ending = find_progress(work, state, mark)
        is_found = ending == FOUND or (ending == UNDECIDED and explore(work, state, mark))
        if is_found or ((ending == UNDECIDED or not work.trail_length) and find_new_position(work, state)):
            give_line(work, work.found)
            return
        if not work.trail_length:
            return
        work.trail_length = 0


@routine
def _key_of(work: Work, first: int, anchor: int) -> int:
    """Stands for all that a plan depends on, so that the last one can be used again."""
    question = work.question
    play_record(work, anchor)
    key = hash_of_visible(work.piles, hash_of_visible(question.start, hash_of((1, first, anchor))))
    key = hash_of((key, question.start.face_down, 0))  # As a set, which tells what is on the foundations.
    for step in range(anchor):
        key = hash_of((key, int(question.played.moves[step, 0]), int(question.played.moves[step, 1])))
    for card in range(52):
        key = hash_of(
            (key, int(question.parents[card]), int(question.weights[WEIGHT_ROWS - 1, card % LANES]))
        )
    return key | 1
