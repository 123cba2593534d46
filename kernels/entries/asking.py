"""What every entry point does first."""

from kernels.model.arena import open_arena, shape_arena
from kernels.model.basis import rules
from kernels.model.chance import chance
from kernels.model.host import NO_LIMIT, answer, budget, question
from kernels.model.piles import lay_out_start, play_record
from kernels.model.rules import learn_rules
from kernels.search.easier import easier
from kernels.toolchain.compiled import routine


@routine
def take_question(memory_bytes: int) -> int:
    """Forgets the last question, and lays out the position in `here`. Returns its mark."""
    answer.positions, answer.line.length, answer.lacked_memory = 0, 0, False
    answer.fact_count = 0
    open_arena()
    budget.limit, easier.won_count, chance.seed = NO_LIMIT, 0, 0
    lay_out_start()
    learn_rules()
    shape_arena(memory_bytes, rules.is_wide)
    return play_record(question.played.length)
