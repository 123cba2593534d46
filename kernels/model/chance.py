"""Random numbers and hashes, which are the same on every machine."""

from kernels.model.bits import count, lowest
from kernels.toolchain.compiled import kernel
from kernels.toolchain.places import scratch
from yukon.engine.records import Int


class Chance:
    seed: Int


chance = scratch(Chance)


@kernel
def draw(bound: int) -> int:
    """A number below `bound`."""
    chance.seed = chance.seed * 0x5851F42D4C957F2D + 0x14057B7EF767814F
    return (((chance.seed >> 33) & 0x7FFFFFFF) * bound) >> 31


@kernel
def draw_card(cards: int) -> int:
    return nth_card(cards, draw(count(cards)))


@kernel
def nth_card(cards: int, skipped: int) -> int:
    for _ in range(skipped):
        cards &= cards - 1
    return lowest(cards)


@kernel
def hash_of(words: tuple[int, int, int]) -> int:
    first, second, third = words
    mixed = first * 0x2545F4914F6CDD1D
    mixed = (mixed ^ (mixed >> 29) ^ second) * 0x5851F42D4C957F2D
    mixed = (mixed ^ (mixed >> 31) ^ third) * 0x27BB2EE687B0B0FD
    return mixed ^ ((mixed >> 32) & 0xFFFFFFFF)
