"""Lines of moves: finding, playing and shortening them."""

from yukon.engine.kernels.bits import ALL, has
from yukon.engine.kernels.compiled import kernel, routine
from yukon.engine.kernels.position import destination, home_cards, lies_on, moved, pinned_cards
from yukon.engine.kernels.trail import is_on_trail
from yukon.engine.records import HOME, LONGEST_LINE, NONE, Array, Basis, Line, State, Work


@kernel
def trace(nodes: Array, goal: int, line: Line) -> bool:
    """Writes the moves that lead to a node, and says whether `line` had room for them."""
    length, index = 0, goal
    while index:
        length, index = length + 1, int(nodes[index].parent)
    if length > LONGEST_LINE:
        return False
    line.length, index = length, goal
    for step in range(length - 1, -1, -1):
        line.moves[step, 0], line.moves[step, 1] = nodes[index].card, nodes[index].onto
        index = int(nodes[index].parent)
    return True


@routine
def play_line(basis: Basis, state: State, line: Line) -> State:
    for step in range(line.length):
        state = moved(basis, state, int(line.moves[step, 0]), int(line.moves[step, 1]))
    return state


@routine
def copy_line(source: Line, target: Line, keep: int) -> None:
    """Puts `source` after the first `keep` moves of `target`, in place of the rest."""
    target.length = keep + source.length
    for step in range(source.length):
        target.moves[keep + step, 0] = source.moves[step, 0]
        target.moves[keep + step, 1] = source.moves[step, 1]


@routine
def drop_moves(line: Line, first: int, count: int) -> None:
    line.length -= count
    for step in range(first, line.length):
        line.moves[step, 0], line.moves[step, 1] = line.moves[step + count, 0], line.moves[step + count, 1]


@routine
def cut_loops(basis: Basis, state: State, line: Line) -> None:
    """Drops the moves between two visits to one position."""
    step = 0
    while step < line.length:
        later, loop = state, 0
        for index in range(step, line.length):
            later = moved(basis, later, int(line.moves[index, 0]), int(line.moves[index, 1]))
            loop = index + 1 - step if later == state else loop
        drop_moves(line, step, loop)
        state, step = moved(basis, state, int(line.moves[step, 0]), int(line.moves[step, 1])), step + 1


@routine
def shorten(work: Work, basis: Basis, start: State, line: Line, to_turn: bool) -> None:
    """Drops moves from `line` until none can be spared.

    The line must still win or, with `to_turn`, still end by turning the same card.
    """
    before = NONE
    turner = int(line.moves[line.length - 1, 0]) if to_turn else NONE
    while line.length != before:
        before, state, step = line.length, start, 0
        while step < line.length:
            if _replay(work, basis, state, line, step + 1, turner):
                copy_line(work.spare_line, line, step)
            else:
                state = moved(basis, state, int(line.moves[step, 0]), int(line.moves[step, 1]))
                step += 1
    cut_loops(basis, start, line)


@routine
def postpone(work: Work, basis: Basis, start: State, line: Line) -> None:
    """Drops from a line that turns a card each move that could as well be made after seeing that card."""
    end, later = play_line(basis, start, line), work.later_moves
    later.length = 0
    for step in range(line.length - 2, -1, -1):
        later.moves[later.length, 0], later.moves[later.length, 1] = line.moves[step, 0], line.moves[step, 1]
        if _can_wait(work, basis, start, line, step, end):
            later.length += 1
            drop_moves(line, step, 1)
    cut_loops(basis, start, line)


@kernel
def _can_wait(work: Work, basis: Basis, state: State, line: Line, step: int, end: State) -> bool:
    """Plays the line without one move, and then the later moves, which are listed from the last."""
    later = work.later_moves
    for index in range(line.length + later.length + 1):
        source, place = (line, index) if index < line.length else (later, later.length + line.length - index)
        card, onto = int(source.moves[place, 0]), int(source.moves[place, 1])
        if index == step:
            # A safe card has nothing to wait for.
            if onto == HOME and not basis.dependants[card] & ~home_cards(state):
                return False
            continue
        if index > step and destination(basis, state, work.search.under, card, onto) != onto:
            return False
        state = moved(basis, state, card, onto)
        if is_on_trail(work, state):
            return False
    return state == end


@kernel
def _replay(work: Work, basis: Basis, state: State, line: Line, first: int, turner: int) -> bool:
    """Plays the end of a line as well as it can be played, into the spare line. True if it reaches the goal.

    A card whose parent is taken goes to a twin, and a move that is no longer possible is left out.
    """
    played = work.spare_line
    played.length = 0
    for step in range(first, line.length):
        card, onto = int(line.moves[step, 0]), int(line.moves[step, 1])
        is_home, is_pinned = has(home_cards(state), card), has(pinned_cards(state), card)
        if onto == HOME if is_home else not is_pinned and onto == lies_on(basis, state, card):
            continue
        place = destination(basis, state, work.search.under, card, onto)
        if place == NONE:
            if onto == HOME and turner == NONE:
                return False
            continue
        state = moved(basis, state, card, place)
        if is_on_trail(work, state):
            return False
        played.moves[played.length, 0], played.moves[played.length, 1] = card, place
        played.length += 1
        if home_cards(state) == ALL or card == turner:
            return True
    return False
