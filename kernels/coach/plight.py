"""Where a stuck card might have gone, and why it cannot. `harm.look_at_deed` comes first."""

from kernels.coach.harm import deed
from kernels.model.basis import basis
from kernels.model.bits import ALL, KINGS, count, has, lower_cards, lowest
from kernels.model.facts import tell
from kernels.model.piles import here, pile_of
from kernels.model.position import last_look, under
from kernels.proofs.knots import buried_by, rides_on
from kernels.proofs.limits import limits
from kernels.toolchain.compiled import kernel, routine
from yukon.engine.facts import Claim
from yukon.engine.interface import RESERVE_PILE

_MOST_NAMED = 3


@routine
def tell_plight(victim: int, told: int) -> None:
    """Tells of its places, apart from those `told` of, if one sentence can say it."""
    places = basis.parents[victim] & ~told
    if has(KINGS, victim):
        _tell_lack_of_space(victim)
    elif not places:
        _tell_last_hope(victim)
    elif count(places) <= _MOST_NAMED and not places & deed.unseen:
        _tell_places(victim, places, places != basis.parents[victim])


@kernel
def _tell_places(victim: int, places: int, is_other: bool) -> None:
    one, covers = 1 << victim, _covers_of(places)
    if not places & ~deed.home:
        tell(Claim.OTHER_IS_UP if is_other else Claim.PLACES_ARE_UP, one, places, 0, 0)
    elif not places & ~buried_by(one, 0):
        tell(Claim.OTHER_IS_BENEATH if is_other else Claim.PLACES_ARE_BENEATH, one, places, 0, 0)
    elif not places & ~_above(victim):
        tell(Claim.OTHER_IS_ABOVE if is_other else Claim.PLACES_ARE_ABOVE, one, places, 0, 0)
    elif not places & ~(basis.reserve & ~basis.waste & limits.stuck):
        tell(Claim.OTHER_IS_IN_RESERVE if is_other else Claim.PLACES_ARE_IN_RESERVE, one, places, 0, 0)
    elif covers and not covers & one:
        tell(Claim.OTHER_IS_COVERED if is_other else Claim.PLACES_ARE_COVERED, one, places, covers, 0)
    elif not is_other and count(places) == 2:
        _tell_two_places(victim, places & -places, places & places - 1)
        _tell_two_places(victim, places & places - 1, places & -places)


@kernel
def _tell_two_places(victim: int, near: int, far: int) -> None:
    """Where one is in the victim's own pile, and the other is not."""
    one, cover = 1 << victim, _covers_of(far)
    if cover & ~one and near & buried_by(one, 0):
        tell(Claim.BENEATH_AND_COVERED, one, far, cover, 0)
    elif cover & ~one and near & _above(victim):
        tell(Claim.ABOVE_AND_COVERED, one, far, cover, 0)


@kernel
def _tell_lack_of_space(king: int) -> None:
    """If it can always be lifted and still never moves, there is never a space for it."""
    out_of_reach = basis.face_down | basis.waste | basis.stock | last_look.covered & basis.reserve
    if not has(out_of_reach | last_look.floored, king):
        tell(Claim.NO_SPACE, 0, 0, 0, 0)


@kernel
def _tell_last_hope(victim: int) -> None:
    """A card with no other place must wait for that one, or go up."""
    riders = basis.parents[victim] & _above(victim) & ~deed.unseen
    lower = lower_cards(victim) & buried_by(1 << victim, 0) & ~deed.unseen
    if lower and not basis.wants_suits:
        tell(Claim.WAITS_FOR_BENEATH, 1 << victim, 0, lower & -lower, 0)
    elif count(riders) == 1 and rides_on(limits.stuck, lowest(riders), victim):
        tell(Claim.NEVER_PARTED, 1 << victim, riders, 0, 0)


@kernel
def _above(card: int) -> int:
    """Those in its column."""
    column, cards = pile_of(here, card), 0
    if column < RESERVE_PILE:
        depth = here.heights[column] - 1
        while here.cards[column, depth] != card:
            cards, depth = cards | 1 << here.cards[column, depth], depth - 1
    return cards


@routine
def _covers_of(places: int) -> int:
    """The stuck cards that keep these covered; 0 unless each has one."""
    covers, cards = 0, limits.stuck & ~limits.sealed & ~basis.stock
    while cards:
        card = cards & -cards
        cards &= cards - 1
        if buried_by(card, 0) & places:
            covers, places = covers | card, places & ~buried_by(card, 0)
    return 0 if places else covers


@routine
def tell_fate(victims: int) -> None:
    """Of one card that is stuck, or of a few of which one is."""
    card = lowest(victims)
    if count(victims) > 1:
        tell(Claim.NOT_BOTH if count(victims) == 2 else Claim.NOT_ALL, victims, 0, 0, 0)
    elif has(basis.stock, card):
        tell(Claim.STUCK_FROM_STOCK, victims, 0, 0, 0)
    elif has(basis.reserve, card):
        tell(Claim.STUCK_IN_WASTE if has(basis.waste, card) else Claim.STUCK_IN_RESERVE, victims, 0, 0, 0)
    elif has(ALL & ~basis.face_down & ~deed.unseen, under[card]):
        tell(Claim.STUCK_ON, victims, 1 << under[card], 0, 0)
    else:
        tell(Claim.STUCK, victims, 0, 0, 0)
