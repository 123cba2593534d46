"""Whether a losing move was a mistake or bad luck, judged by what the player could see.

The move is set against the hint's whole plan. A single move would be no measure: one that can be taken
back keeps every win, and only puts off the choice.
"""

from yukon.engine.kernels.compiled import copy_record, kernel, routine
from yukon.engine.kernels.deciding import decide, give_win
from yukon.engine.kernels.guessing import guess, hash_of_visible
from yukon.engine.kernels.hinting import give_hint, give_plan, moves_followed
from yukon.engine.kernels.lines import copy_line
from yukon.engine.kernels.piles import last_turn, play_on, play_record, shift
from yukon.engine.kernels.searching import search
from yukon.engine.kernels.setup import set_up
from yukon.engine.records import BAD_LUCK, EXHAUSTED, FOUND, HINTED, MISTAKE, RETRACED_MOVES, Work

_MOST_GUESSES = 300
_WON_GUESSES = 60
_GUESS_POSITIONS = 2000
_PROOF_POSITIONS = 100_000
_CLEARLY_WORSE = 5
"""A mistake throws away at least one in so many of the wins that the hint keeps."""
_BEYOND_CHANCE = 6
"""McNemar's statistic reaches this by chance about once in 140 times, for the side that matters."""


@routine
def judge_last_move(work: Work) -> int:
    """Answers with the counts of guesses, and with a win that begins as the hint does, if one is found."""
    answer, plan, before = work.answer, work.advice, work.question.played.length - 1
    answer.guesses = answer.kept_by_move = answer.kept_by_hint = 0
    give_hint(work, before)
    if moves_followed(work, before, before + 1):
        answer.line.length = 0
        return HINTED
    copy_line(answer.line, plan, 0)
    play_record(work, before)
    blame = MISTAKE if not work.piles.face_down or _is_clearly_worse(work) else BAD_LUCK
    if blame == MISTAKE and _was_ever_hinted(work, before):
        blame = HINTED
    play_record(work, before)
    play_on(work.piles, plan)
    answer.line.length = 0
    if plan.length and decide(work, _PROOF_POSITIONS) == FOUND:
        give_win(work)
        copy_line(answer.line, plan, plan.length)
        copy_line(plan, answer.line, 0)
    return blame


@kernel
def _is_clearly_worse(work: Work) -> bool:
    """Doubt favours the player: their move loses only by a proof, and the hint wins only by one."""
    answer, played, differing, lead = work.answer, work.question.played, 0, 0
    seed = hash_of_visible(work.piles, 0) + 1
    for tries in range(_MOST_GUESSES):
        work.search.random = seed * (2 * tries + 1)
        guess(work)
        copy_record(work.piles, work.spare_piles)
        play_on(work.spare_piles, work.advice)
        hint_wins = _outcome(work) == FOUND
        copy_record(work.piles, work.spare_piles)
        shift(
            work.spare_piles, int(played.moves[played.length - 1, 0]), int(played.moves[played.length - 1, 1])
        )
        ending = _outcome(work)
        if hint_wins or ending == FOUND:
            move_wins = ending != EXHAUSTED
            answer.guesses += 1
            answer.kept_by_hint += hint_wins
            answer.kept_by_move += move_wins
            differing, lead = differing + (hint_wins != move_wins), lead + int(hint_wins) - int(move_wins)
            if answer.guesses == _WON_GUESSES:
                break
    return (
        lead > 0
        and lead * _CLEARLY_WORSE >= answer.kept_by_hint
        and lead * lead >= _BEYOND_CHANCE * differing
    )


@routine
def _outcome(work: Work) -> int:
    copy_record(work.rules, work.basis)
    return search(work, work.basis, set_up(work.basis, work.spare_piles), _GUESS_POSITIONS, False)


@kernel
def _was_ever_hinted(work: Work, before: int) -> bool:
    """Whether the move is part of a plan that was on offer a little earlier."""
    limit = work.answer.positions + 10 * _PROOF_POSITIONS
    for anchor in range(before, max(last_turn(work, before), before - RETRACED_MOVES) - 1, -1):
        give_plan(work, anchor)
        if anchor + moves_followed(work, anchor, before + 1) > before:
            return True
        if work.answer.positions > limit:
            break
    return False
