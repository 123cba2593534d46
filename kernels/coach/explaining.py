"""Why a move is bad: what could be seen, and what has become impossible.

Proofs of growing cost each find cards that are stuck for good. Of those, the account names the one whose
plight follows most plainly from the move. It never looks at a win, so it cannot tell of one.
"""

from typing import Annotated

from kernels.coach.harm import (
    deed,
    does_one_thing,
    look_at_deed,
    note_deed,
    tell_harm,
    tell_loss_of_room,
    tell_veiled_harm,
)
from kernels.coach.pattern_facts import tell_pattern
from kernels.coach.plight import tell_fate, tell_plight
from kernels.model.basis import basis
from kernels.model.bits import ALL, count, has, lower_cards, lowest
from kernels.model.host import answer, question
from kernels.model.piles import Piles, here, play_record
from kernels.model.position import last_look
from kernels.model.state import load_state, pinned_cards
from kernels.proofs.knots import find_knot
from kernels.proofs.limits import limits
from kernels.search.census import fewest_strict, take_census
from kernels.search.deciding import decide
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import copy_record, scratch
from yukon.engine.interface import EXHAUSTED, FOUND, Fact
from yukon.engine.records import Array, Int

_MOST_SENTENCES = 3
_CHECK_POSITIONS = 20_000

# What an account is worth, by what holds of it.
_IN_PATTERN = 64
"""It turns on the card that suffers by the named mistake."""
_HARMED = 32
"""The move stands directly in that card's way."""
_ALONE, _PAIR, _TRIO = 26, 10, 2
_NEAR = 7
"""Failing such harm, it names a card that was moved or covered."""
_SEEN = 6
_EXPLAINED = 4
"""It says where the card's places are."""
_OWN_CARD = -14
"""That the moved card stays is mostly harm to another, unless it covers a lower one of its suit."""


class Account:
    worth: Int
    length: Int
    facts: Annotated[Array, Fact, _MOST_SENTENCES]


_seen = scratch(Account)
"""The named mistake's."""
_best = scratch(Account)
_before = scratch(Piles)


@routine
def explain_move(length: int, may_peek: bool) -> int:
    """Tells of the last of so many moves, and returns its pattern.

    Unless it may peek, it uses only what could be seen before that move.
    """
    card, to = question.played.moves[length - 1, 0], question.played.moves[length - 1, 1]
    play_record(length - 1)
    copy_record(here, _before)
    answer.fact_count = 0
    pattern = tell_pattern(card, to)
    if _tells_secret(card):
        answer.fact_count = 0
    _keep(_seen, 0)
    _keep(_best, 0)
    unseen = 0 if may_peek else here.face_down
    # A move can make nothing impossible in a game that was lost already.
    if not find_knot(unseen) and (unseen or decide(_CHECK_POSITIONS) != EXHAUSTED):
        play_record(length)
        note_deed(_before, card, to, unseen)
        _prove_limits()
    _retell(_best, _best.length)
    return pattern


@kernel
def _prove_limits() -> None:
    if find_knot(deed.unseen):
        _weigh_limits()
    if deed.unseen or _is_plain() or decide(_CHECK_POSITIONS) == FOUND:
        return
    strict = fewest_strict(1 << deed.card)
    if strict != ALL and take_census(strict):
        _weigh_limits()
    if not _is_plain() and take_census(ALL):
        _weigh_limits()


@kernel
def _is_plain() -> bool:
    return _best.worth >= _HARMED + _ALONE


@routine
def _weigh_limits() -> None:
    look_at_deed()
    liftable = ~limits.sealed | deed.covered & basis.waste
    # Of the cards that lie where they fit, only the move's own is worth naming.
    watched = pinned_cards(load_state(last_look.state)) | (1 << deed.card if deed.covered else 0)
    cards = limits.stuck & liftable & watched
    while cards:
        _weigh(cards & -cards)
        cards &= cards - 1
    if not _is_plain():
        _weigh_shortages(ALL & liftable & ~limits.stuck)


@kernel
def _weigh_shortages(cards: int) -> None:
    """Two or three cards, of which one stays pinned in every ending."""
    named = 0
    for index in range(limits.ending_count):
        named |= limits.endings[index] & cards
    firsts = limits.endings[0] & named
    while firsts:
        first, seconds = firsts & -firsts, named
        firsts &= firsts - 1
        while seconds:
            pair, thirds = first | seconds & -seconds, named
            seconds &= seconds - 1
            for index in range(limits.ending_count):
                thirds &= ALL if limits.endings[index] & pair else limits.endings[index]
            if thirds:
                _weigh(pair if thirds & pair else pair | thirds & -thirds)


@routine
def _weigh(victims: int) -> None:
    """Words an account that turns on each of these, and keeps it if it is the best."""
    cards = victims
    while cards:
        worth = _tell_cause(lowest(cards), count(victims) == 1)
        cards &= cards - 1
        worth += _ALONE if count(victims) == 1 else _PAIR if count(victims) == 2 else _TRIO
        worth += _SEEN * (victims & deed.hidden == 0)
        tell_fate(victims)
        if _tells_secret(deed.card):
            _retell(_seen, 0)
            worth = _HARMED + _ALONE if count(victims) == 1 and tell_veiled_harm(lowest(victims)) else 0
        if worth > _best.worth:
            _keep(_best, worth)


@kernel
def _tell_cause(victim: int, is_alone: bool) -> int:
    """In two sentences at most. Returns what they are worth."""
    if _seen.length and has(_seen.facts[0].others | _seen.facts[_seen.length - 1].others, victim):
        _retell(_seen, _seen.length)
        if is_alone and _seen.length == 1 and not basis.parents[victim] & ~_cards_told(0):
            tell_plight(victim, ALL)
        return _IN_PATTERN
    # Here the mistake's second sentence would be about a card that is not to blame.
    first = min(_seen.length, 1)
    _retell(_seen, first)
    told = tell_harm(victim)
    is_harmed = answer.fact_count > first
    if victim == deed.card and not is_harmed:
        return -_IN_PATTERN
    if first and does_one_thing():  # That has been said.
        answer.fact_count, told = first, 0
    elif not is_harmed:
        tell_loss_of_room()
    plight = answer.fact_count
    if is_alone and plight + 1 < _MOST_SENTENCES:
        tell_plight(victim, told if is_harmed else 0)
    worth = _EXPLAINED * (answer.fact_count > plight)
    if victim == deed.card:
        worth += 1 if deed.covered & lower_cards(victim) else _OWN_CARD
    is_near = (1 << victim | _cards_told(plight)) & (deed.arrived | deed.covered) != 0
    return worth + (_HARMED if is_harmed else _NEAR * is_near)


@kernel
def _tells_secret(card: int) -> bool:
    return _cards_told(0) & question.secret & ~(1 << card) != 0


@kernel
def _cards_told(first: int) -> int:
    """By the facts from this one on."""
    cards = 0
    for index in range(first, answer.fact_count):
        fact = answer.facts[index]
        cards |= fact.cards | fact.places | fact.others
    return cards


@routine
def _keep(account: Account, worth: int) -> None:
    account.worth, account.length = worth, answer.fact_count
    for index in range(account.length):
        copy_record(answer.facts[index], account.facts[index])


@routine
def _retell(account: Account, length: int) -> None:
    """Makes the answer its first so many facts."""
    answer.fact_count = length
    for index in range(length):
        copy_record(account.facts[index], answer.facts[index])
