"""What every entry point does first."""

from yukon.engine.kernels.compiled import routine
from yukon.engine.kernels.host import BYTES_A_NODE
from yukon.engine.kernels.piles import play_record
from yukon.engine.kernels.rules import learn_rules
from yukon.engine.records import SCORES, Work

NO_LIMIT = 1 << 62


@routine
def take_question(work: Work, memory_bytes: int) -> int:
    """Forgets the last question, and lays out the position in `work.piles`. Returns its mark."""
    work.answer.positions = work.answer.line.length = 0
    work.limit, work.granted, work.is_stopped = NO_LIMIT, 0, 0
    work.most_nodes, work.arena_nodes = memory_bytes // BYTES_A_NODE, 0
    work.search.best_score, work.search.worst_score = 0, SCORES - 1
    work.easier.won_count = work.trail_length = 0
    return play_record(work, work.question.played.length)


@routine
def prepare(work: Work, memory_bytes: int) -> None:
    """The same, for a question that needs the solver."""
    take_question(work, memory_bytes)
    learn_rules(work.rules, work.question, True)
