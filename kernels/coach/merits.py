"""Why this move, and not another: one thing in its favour that can be seen before it is made."""

from kernels.coach.patterns import pattern_of
from kernels.coach.ranking import chance_after_move, chance_here, is_a_loss
from kernels.model.basis import basis
from kernels.model.bits import ALL, FLOOR, KINGS, count, has, lowest
from kernels.model.facts import tell
from kernels.model.moves import listed, moves_from
from kernels.model.piles import here, is_face_down, last_card, pile_of
from kernels.model.position import (
    column_under,
    in_cells,
    last_look,
    look_over,
    outside_columns,
    safe_cards,
    under,
)
from kernels.model.setup import fit_unpruned
from kernels.model.state import State, pinned_cards
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.facts import Claim
from yukon.engine.interface import CELLS_PILE, DEAL, HOME, NONE, RESERVE_PILE
from yukon.engine.records import Int, Mask


class Choices:
    """The legal moves of `here`, but for taking a card down or a whole column to an empty one."""

    total: Int
    movers: Mask
    contenders: Mask
    """The other cards that can go where this move does."""
    tops: Mask
    """The last card of each column."""


_choices = scratch(Choices)


@routine
def tell_merit(card: int, to: int) -> bool:
    """For `here` and a legal move as a host names it. Returns whether it has one."""
    onto = last_card(here, to) if to < RESERVE_PILE else NONE
    _list_choices(fit_unpruned(), card, onto)
    if _choices.total == 1 and (card == DEAL or has(_choices.movers, card)):
        return _say(Claim.ONLY_MOVE, 0, 0, 0, 0)
    if card == DEAL:
        return False
    if onto != NONE and (_beats_contender(card, onto) or _avoids_mistake(card, to)):
        return True
    state = fit_unpruned()
    look_over(state)
    if to == HOME:
        return _is_spare(state, card) or _turns_best(card)
    if to == CELLS_PILE:
        return count(in_cells(state)) + 1 < basis.cells and _say(Claim.CELL_LEFT, 0, 0, 0, 0)
    return _harms_no_rival(state, card, onto) or _turns_best(card) or _is_timely(state, card)


@kernel
def _say(claim: Claim, cards: int, places: int, others: int, number: int) -> bool:
    tell(claim, cards, places, others, number)
    return True


@kernel
def _list_choices(state: State, card: int, onto: int) -> None:
    _choices.total = _choices.movers = _choices.contenders = 0
    for move in range(moves_from(state)):
        mover, place = listed[move, 0], listed[move, 1]
        is_space = FLOOR <= place < FLOOR + RESERVE_PILE
        _choices.total += 1
        if not has(state.home | (last_look.floored if is_space else 0), mover):
            _choices.movers |= 1 << mover
            _choices.contenders |= int(mover != card and (FLOOR if is_space else place) == onto) << mover
    _choices.tops = look_over(state)[0] & ~outside_columns(state)


@kernel
def _beats_contender(card: int, onto: int) -> bool:
    """Whether it unlocks a card, and the others that could take its place do not."""
    others = _choices.contenders
    if not others or others & (basis.turners | basis.reserve) or not has(basis.turners | basis.reserve, card):
        return False
    if onto == FLOOR and basis.heads != KINGS:
        return _say(Claim.BEST_FOR_SPACE, 0, 0, 0, 0)
    return _say(Claim.OTHERS_FREE_NOTHING, 0, 0, others, 0)


@kernel
def _avoids_mistake(card: int, to: int) -> bool:
    others = _choices.contenders if _choices.contenders and pattern_of(card, to) == NONE else 0
    while others:
        pattern = pattern_of(lowest(others), to)
        # A check is a rule of thumb, and the hint must agree with the list of its rivals.
        if pattern != NONE and is_a_loss(chance_here(), chance_after_move(lowest(others), to)):
            return _say(Claim.AVOIDS_MISTAKE, 0, 0, others & -others, pattern)
        others &= others - 1
    return False


@kernel
def _is_spare(state: State, card: int) -> bool:
    if basis.wants_suits:
        return False
    if safe_cards(state, 1 << card):
        return _say(Claim.UNNEEDED, 0, 0, 0, 0)
    return not _waiting_for(state, card) and _say(Claim.UNWANTED, 0, 0, 0, 0)


@kernel
def _waiting_for(state: State, place: int) -> int:
    """The cards that fit on it, and are not known to lie where they fit."""
    waiting: int = basis.children[place] & (pinned_cards(state) | in_cells(state) | basis.face_down)
    return waiting


@kernel
def _harms_no_rival(state: State, card: int, onto: int) -> bool:
    if onto == FLOOR:
        kings = KINGS & ~(state.home | 1 << card | last_look.floored & ~basis.face_down)
        return basis.heads == KINGS and not kings and _say(Claim.LAST_KING, 0, 0, 0, 0)
    if count(basis.children[onto]) == 1:
        return False
    rivals = _waiting_for(state, onto) & ~(1 << card)
    if not rivals:
        return _say(Claim.NO_RIVAL, 0, 1 << onto, 0, 0)
    rival = lowest(rivals)
    places = basis.parents[rival] & _choices.tops & ~(1 << onto) if count(rivals) == 1 else 0
    # An unseen rival might lie anywhere, so only a seen one is known to be under that place.
    while places and has(column_under(lowest(places)) & ~basis.face_down, rival):
        places &= places - 1
    # The move may bring the place into the rival's column.
    if (
        places
        and has(column_under(lowest(places)), card)
        and has(column_under(onto) & ~basis.face_down, rival)
    ):
        return False
    return places != 0 and _say(Claim.RIVAL_HAS_PLACE, 0, places & -places, rivals, 0)


@kernel
def _turns_best(card: int) -> bool:
    if not has(basis.turners, card):
        return False
    if not _choices.movers & basis.turners & ALL & ~(1 << card):
        return _say(Claim.ONLY_TURN, 0, 0, 0, 0)
    own, most = _hidden_in(pile_of(here, card)), 0
    for column in range(basis.columns):
        most = most if column == pile_of(here, card) else max(most, _hidden_in(column))
    if own > most:
        return _say(Claim.MOST_HIDDEN, 0, 0, 0, 0)
    return own == 1 and _say(Claim.LAST_HIDDEN, 0, 0, 0, 0)


@kernel
def _hidden_in(column: int) -> int:
    depth = 0
    while is_face_down(here, column, depth):
        depth += 1
    return depth


@kernel
def _is_timely(state: State, card: int) -> bool:
    if has(basis.waste, card) and basis.stock:
        return _say(Claim.BEFORE_COVERED, 0, 0, 0, 0)
    is_placed = under[card] < FLOOR and not has(pinned_cards(state), card)
    return is_placed and _say(Claim.CAN_RETURN, 0, 0, 0, 0)
