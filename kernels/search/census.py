"""Visits all that can follow a lost position, to learn what never happens.

What never happens in an easier game never happens in the real one, and far fewer positions show it.
"""

from ctypes import c_int8

from kernels.model.arena import claim_slot, make_room, plant_root, put_node, state_at
from kernels.model.basis import basis, rules
from kernels.model.bits import ALL, FLOOR, has
from kernels.model.host import answer, is_called_off
from kernels.model.moves import list_moves, listed
from kernels.model.moving import moved
from kernels.model.position import in_cells, look_over, under
from kernels.model.state import pinned_cards
from kernels.proofs.limits import MOST_ENDINGS, limits
from kernels.search.best_first import search
from kernels.search.easier import easier, fit_basis, list_groups
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch_array
from yukon.engine.interface import FOUND, NONE

_NODES = 1 << 17
_PROBE_POSITIONS = 2000

_first_under = scratch_array(c_int8, 52)


@routine
def fewest_strict(kept: int) -> int:
    """The strict cards of a small easier game of `here` that has no quick win; ALL if there is none.

    The groups of the `kept` cards stay strict.
    """
    list_groups()
    strict = ALL
    for index in range(easier.group_count - 1 if rules.refute_easier_games else -1, -1, -1):
        fewer = strict & ~easier.groups[index]
        if not easier.groups[index] & kept and search(fit_basis(fewer), _PROBE_POSITIONS, False) != FOUND:
            strict = fewer
    return strict


@routine
def take_census(strict: int) -> bool:
    """Fills `limits` for `here`. False if there is a win, or there are too many positions to be sure."""
    if not make_room(_NODES):
        return False
    start = fit_basis(strict)
    plant_root(_NODES, start)
    look_over(start)
    for card in range(52):
        _first_under[card] = under[card]
    pinned, bared, lifted, risen = ALL, 0, 0, 0
    index, nodes = 0, 1
    while index < nodes:
        state = state_at(index)
        if state.home == ALL or nodes + basis.most_moves > _NODES or is_called_off():
            return False
        uncovered, liftable, empty_columns = look_over(state)
        pinned, risen = pinned & (pinned_cards(state) | in_cells(state) & in_cells(start)), risen | state.home
        bared, lifted = bared | uncovered, lifted | liftable
        for move in range(list_moves(state, uncovered, liftable, empty_columns)):
            following = moved(state, listed[move, 0], listed[move, 1])
            if claim_slot(_NODES, following, nodes):
                put_node(nodes, following, NONE, NONE, NONE)
                nodes += 1
        index += 1
        answer.positions += 1
    limits.stuck = pinned | _lying_on(ALL & ~(bared | risen))
    limits.sealed, limits.grounded = ALL & ~lifted, 0 if basis.wants_suits else ALL & ~risen
    _find_endings(nodes, pinned_cards(start))
    return True


@kernel
def _lying_on(covered: int) -> int:
    cards = 0
    for card in range(52):
        cards |= int(_first_under[card] < FLOOR and has(covered, _first_under[card])) << card
    return cards


@kernel
def _find_endings(nodes: int, watched: int) -> None:
    """The least sets of pinned cards. Those come late, so the last position is looked at first."""
    endings, known = limits.endings, 0
    for index in range(nodes - 1, -1, -1):
        pinned, kept, is_least = pinned_cards(state_at(index)) & watched, 0, True
        for each in range(known):
            is_least &= endings[each] & ~pinned != 0
        if is_least:
            for each in range(known):
                endings[kept] = endings[each]
                kept += pinned & ~endings[each] != 0
            if kept == MOST_ENDINGS:
                known = 0
                break
            endings[kept], known = pinned, kept + 1
    limits.ending_count = known
