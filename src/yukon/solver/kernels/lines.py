"""Lines of moves. A line is an array of rows: the card, and what it goes onto."""

from yukon.solver.compiling import entry, kernel
from yukon.solver.kernels.bits import ALL, has
from yukon.solver.kernels.records import HOME, NONE, Array, Search, State, Table
from yukon.solver.kernels.table import destination, lies_on, moved, pinned_cards


@entry
def trace(search: Search, nodes: Array, line: Array) -> int:
    """Writes the moves that lead to the goal, if `line` has room. Returns how many there are."""
    length, index = 0, search.goal_node
    while index:
        length, index = length + 1, int(nodes[index].parent)
    if length <= len(line):
        index = search.goal_node
        for step in range(length - 1, -1, -1):
            line[step, 0], line[step, 1] = nodes[index].card, nodes[index].onto
            index = int(nodes[index].parent)
    return length


@entry
def play_line(table: Table, state: State, line: Array) -> State:
    for step in range(len(line)):
        state = moved(table, state, int(line[step, 0]), int(line[step, 1]))
    return state


@entry
def shorten(table: Table, search: Search, start: State, line: Array, spare: Array, to_turn: bool) -> int:
    """Drops moves from `line` until none can be spared, and returns how many are left.

    The line must still win or, with `to_turn`, still end by turning the same card.
    """
    length, before = len(line), NONE
    turner = int(line[length - 1, 0]) if to_turn else NONE
    while length != before:
        before, state, step = length, start, 0
        while step < length:
            kept = _replay(table, search, state, line[step + 1 : length], spare, turner)
            if kept == NONE:
                state = moved(table, state, int(line[step, 0]), int(line[step, 1]))
                step += 1
            else:
                length = step + kept
                for index in range(kept):
                    line[step + index, 0], line[step + index, 1] = spare[index, 0], spare[index, 1]
    return length


@kernel
def _replay(table: Table, search: Search, state: State, line: Array, played: Array, turner: int) -> int:
    """Plays a line as well as it can be played. Returns how many moves reached the goal, or NONE.

    A card whose parent is taken goes to a twin, and a move that is no longer possible is left out.
    """
    length = 0
    for step in range(len(line)):
        card, onto = int(line[step, 0]), int(line[step, 1])
        is_home, is_pinned = has(state[2], card), has(pinned_cards(state), card)
        if onto == HOME if is_home else not is_pinned and onto == lies_on(table, state, card):
            continue
        place = destination(table, state, search.under, card, onto)
        if place == NONE:
            if onto == HOME and turner == NONE:
                return NONE
            continue
        state = moved(table, state, card, place)
        played[length, 0], played[length, 1] = card, place
        length += 1
        if state[2] == ALL or card == turner:
            return length
    return NONE
