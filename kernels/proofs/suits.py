"""Where whole suits are the goal, the proof that one of them cannot be put together."""

from kernels.model.basis import basis
from kernels.model.bits import ALL, KINGS, SUITS, has, lowest
from kernels.model.position import awaited_cards, lies_on
from kernels.model.state import State
from kernels.toolchain.compiled import kernel


@kernel
def lacks_a_suit(state: State) -> bool:
    """Whether a card does not lie on the next of its suit, does not fit there, and cannot be dealt there."""
    cards = ALL & ~(KINGS | state.home | awaited_cards(state))
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        if lies_on(state, card) != card + SUITS and not has(basis.parents[card], card + SUITS):
            return True
    return False
