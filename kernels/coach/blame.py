"""Whether a losing move was a mistake or bad luck, judged by what the player could see.

The move is set against the hint's whole plan. A single move would be no measure: one that can be taken
back keeps every win, and only puts off the choice.
"""

from kernels.coach.guessing import guess, hash_of_visible
from kernels.coach.hinting import RETRACED_MOVES, give_hint, give_plan, moves_followed
from kernels.coach.planner import has_unseen_cards
from kernels.model.chance import chance
from kernels.model.host import answer, question
from kernels.model.lines import copy_line
from kernels.model.piles import Piles, here, last_turn, play_on, play_record, shift
from kernels.search.deciding import decide, give_win
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import BAD_LUCK, EXHAUSTED, FOUND, HINTED, MISTAKE, Line

_MOST_GUESSES = 300
_WON_GUESSES = 60
_GUESS_POSITIONS = 3000
_PROOF_POSITIONS = 100_000
_MOST_POSITIONS = 1_000_000
"""For the guesses, and again for earlier hints."""
_CLEARLY_WORSE = 5
"""A mistake throws away at least one in so many of the wins that the hint keeps."""
_BEYOND_CHANCE = 6
"""McNemar's statistic reaches this by chance about once in 140 times, for the side that matters."""

_advice = scratch(Line)
_guessed = scratch(Piles)


@routine
def judge_move(before: int) -> int:
    """For the move after so many. Answers with a win that begins as the hint does, if one is found."""
    give_hint(before)
    is_hinted = moves_followed(before, before + 1) > 0
    copy_line(answer.line, _advice, 0)
    play_record(before)
    if not has_unseen_cards():
        blame = MISTAKE
    elif is_hinted:
        blame = HINTED
    elif _is_clearly_worse(before):
        blame = HINTED if _was_ever_hinted(before) else MISTAKE
    else:
        blame = BAD_LUCK
    play_record(before)
    play_on(here, _advice)
    answer.line.length = 0
    if _advice.length and not is_hinted and decide(_PROOF_POSITIONS) == FOUND:
        give_win()
        copy_line(answer.line, _advice, _advice.length)
        copy_line(_advice, answer.line, 0)
    return blame


@kernel
def _is_clearly_worse(before: int) -> bool:
    """Doubt favours the player: their move loses only by a proof, and the hint wins only by one."""
    played, guesses, kept_by_hint, differing, lead = question.played, 0, 0, 0, 0
    seed, until = hash_of_visible(0) + 1, answer.positions + _MOST_POSITIONS
    for tries in range(_MOST_GUESSES):
        if guesses == _WON_GUESSES or answer.positions > until:
            break
        chance.seed = seed * (2 * tries + 1)
        guess()
        copy_record(here, _guessed)
        play_on(here, _advice)
        hint_wins = decide(_GUESS_POSITIONS) == FOUND
        copy_record(_guessed, here)
        shift(here, played.moves[before, 0], played.moves[before, 1])
        ending = decide(_GUESS_POSITIONS)
        copy_record(_guessed, here)
        if hint_wins or ending == FOUND:
            move_wins = ending != EXHAUSTED
            guesses += 1
            kept_by_hint += hint_wins
            differing, lead = differing + (hint_wins != move_wins), lead + int(hint_wins) - int(move_wins)
    return lead > 0 and lead * _CLEARLY_WORSE >= kept_by_hint and lead * lead >= _BEYOND_CHANCE * differing


@kernel
def _was_ever_hinted(before: int) -> bool:
    """Whether the move is part of a plan that was on offer a little earlier."""
    until = answer.positions + _MOST_POSITIONS
    for made_at in range(before, max(last_turn(before), before - RETRACED_MOVES) - 1, -1):
        give_plan(made_at)
        if made_at + moves_followed(made_at, before + 1) > before:
            return True
        if answer.positions > until:
            break
    return False
