"""Ways on from a position whose cards can be shuffled in too many ways to list."""

from yukon.engine.kernels.bits import count, has
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.frontier import claim_slot, clear, dequeue, enqueue, hash_of, state_of
from yukon.engine.kernels.host import ask_to_go_on, make_room, nodes_in, slots_in
from yukon.engine.kernels.lines import trace
from yukon.engine.kernels.position import home_cards, moved, pinned_cards
from yukon.engine.kernels.progress import legal_moves
from yukon.engine.kernels.trail import bar_trail, is_on_trail
from yukon.engine.records import MOST_MOVES, NONE, OUTLINE_BITS, State, Work

_NODES = 1 << 18
_POSITIONS_BETWEEN_ASKING = 8192


@routine
def explore(work: Work, start: State, mark: int) -> bool:
    """Fills `work.found` with a way to make progress, if it finds one.

    It prefers positions whose outline it has seldom seen, so that no one outline's shuffles use it up.
    """
    frontier, basis, visits = work.search, work.basis, work.outline_visits
    if not make_room(work, _NODES):
        return False
    nodes, slots = nodes_in(work.arena, _NODES), slots_in(work.arena, _NODES)
    for outline in range(1 << OUTLINE_BITS):
        visits[outline] = 0
    clear(frontier, slots)
    claim_slot(nodes, slots, start, 0)
    enqueue(frontier, nodes, start, 0)
    frontier.node_count, taken = bar_trail(work, nodes, slots, 1), 0
    unlocking = (basis.turners | basis.reserve) & pinned_cards(start)
    while frontier.node_count + MOST_MOVES < _NODES and not work.is_stopped:
        index, taken = dequeue(frontier, nodes)[0], taken + 1
        if index == NONE:
            break
        if taken % _POSITIONS_BETWEEN_ASKING == 0:
            ask_to_go_on(work)
        state = state_of(nodes[index])
        for move in range(legal_moves(work, state)[0]):
            card, onto = int(frontier.moves[move, 0]), int(frontier.moves[move, 1])
            following, child = moved(basis, state, card, onto), frontier.node_count
            if claim_slot(nodes, slots, following, child):
                outline = hash_of((pinned_cards(following), 0, home_cards(following))) & (
                    (1 << OUTLINE_BITS) - 1
                )
                visits[outline] += 1
                node = enqueue(frontier, nodes, following, int(visits[outline]))
                node.parent, node.card, node.onto = index, card, onto
                if has(unlocking, card) or count(home_cards(following)) > mark:
                    return trace(nodes, child, work.found)
    return False


@kernel
def find_new_position(work: Work, state: State) -> bool:
    """Fills `work.found` with any move that leaves the trail."""
    for move in range(legal_moves(work, state)[0]):
        card, onto = int(work.search.moves[move, 0]), int(work.search.moves[move, 1])
        following = moved(work.basis, state, card, onto)
        if following != state and not is_on_trail(work, following):
            work.found.moves[0, 0], work.found.moves[0, 1], work.found.length = card, onto, 1
            return True
    return False
