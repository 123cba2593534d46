"""One whole search: it runs in slices, and its memory doubles as it fills."""

from yukon.engine.kernels.best_first import begin, run
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.frontier import claim_slot, empty_slots, state_of
from yukon.engine.kernels.host import allowance, ask_to_go_on, make_room, nodes_in, slots_in
from yukon.engine.kernels.lines import trace
from yukon.engine.kernels.trail import bar_trail
from yukon.engine.records import FOUND, FULL, UNDECIDED, Basis, State, Work

_FIRST_NODES = 2048
_NODES_BETWEEN_ASKING = 1 << 15


@routine
def search(work: Work, basis: Basis, start: State, positions: int, stop_at_turn: bool) -> int:
    """Looks for a win, or a move that turns a card, in at most so many positions. Fills `work.found`."""
    size, progress = _FIRST_NODES, work.search
    if not make_room(work, size):
        return FULL
    begin(basis, progress, nodes_in(work.arena, size), slots_in(work.arena, size), start, stop_at_turn)
    if not basis.loose:
        nodes, slots = nodes_in(work.arena, size), slots_in(work.arena, size)
        progress.node_count = bar_trail(work, nodes, slots, progress.node_count)
    while True:
        before = progress.positions
        allowed = allowance(work, positions - before)
        if allowed <= 0:
            return UNDECIDED
        ending = run(
            basis, progress, nodes_in(work.arena, size), slots_in(work.arena, size), before + allowed
        )
        work.answer.positions += progress.positions - before
        if ending == FULL and make_room(work, 2 * size):
            size *= 2
            _refile(work, size)
        elif ending == FOUND:
            return FOUND if trace(nodes_in(work.arena, size), progress.goal_node, work.found) else FULL
        elif ending != UNDECIDED:
            return ending


@kernel
def _refile(work: Work, size: int) -> None:
    nodes, slots = nodes_in(work.arena, size), slots_in(work.arena, size)
    empty_slots(slots)
    for index in range(work.search.node_count):
        if (index + 1) % _NODES_BETWEEN_ASKING == 0:
            ask_to_go_on(work)
            if work.is_stopped:  # Then nobody reads the half-filled slots.
                return
        claim_slot(nodes, slots, state_of(nodes[index]), index)
