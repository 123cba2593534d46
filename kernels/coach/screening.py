"""A cheap first look at plans: on how many guesses each leaves the optimist any hope.

The optimist finds most of the guesses that a plan loses, in a hundredth of the time that a win takes to find.
So it can try enough of them to tell a risk of a few in a hundred.
"""

from kernels.coach.guessing import arrange, arrangements
from kernels.model.basis import basis
from kernels.model.bits import count
from kernels.model.lines import play_line
from kernels.model.piles import here
from kernels.model.position import look_over
from kernels.model.setup import fit_blind
from kernels.proofs.optimist import may_win
from kernels.toolchain.compiled import kernel
from yukon.engine.records import Array

_GUESSES = 160
_TRIES = 12


@kernel
def screen(plans: Array, plan_count: int, seed: int) -> int:
    """Counts the `hopes` of each plan, and returns the most."""
    most = 0
    for index in range(arrangements(count(here.face_down), _GUESSES)):
        arrange(seed, index)
        start = fit_blind(here)
        for number in range(plan_count):
            plan = plans[number]
            end = play_line(start, plan.line)
            is_hopeful = not basis.use_optimist or may_win(end, ~look_over(end)[1], _TRIES)
            plan.hopes = (plan.hopes if index else 0) + is_hopeful
            most = max(most, plan.hopes)
    return most
