"""Lines of moves: playing, joining and shortening them."""

from kernels.model.bits import ALL, has
from kernels.model.moving import moved
from kernels.model.position import destination, lies_on, safe_cards
from kernels.model.state import State, pinned_cards
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.machine import trap
from kernels.toolchain.places import scratch
from yukon.engine.interface import HOME, LONGEST_LINE, NONE, Line

found = scratch(Line)
"""What the last search found."""
replayed = scratch(Line)
"""What `replay` last played."""
_later = scratch(Line)


@routine
def play_line(state: State, line: Line) -> State:
    for step in range(line.length):
        state = moved(state, line.moves[step, 0], line.moves[step, 1])
    return state


@kernel
def add_move(line: Line, card: int, onto: int) -> None:
    line.moves[line.length, 0], line.moves[line.length, 1] = card, onto
    line.length += 1


@routine
def copy_line(source: Line, target: Line, keep: int) -> None:
    """Puts `source` after the first `keep` moves of `target`, in place of the rest."""
    if keep + source.length >= LONGEST_LINE:
        trap(0)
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
def cut_loops(state: State, line: Line) -> None:
    """Drops the moves between two visits to one position."""
    step = 0
    while step < line.length:
        later, loop = state, 0
        for index in range(step, line.length):
            later = moved(later, line.moves[index, 0], line.moves[index, 1])
            loop = index + 1 - step if later == state else loop
        drop_moves(line, step, loop)
        if step < line.length:
            state, step = moved(state, line.moves[step, 0], line.moves[step, 1]), step + 1


@routine
def shorten(start: State, line: Line, to_turn: bool) -> None:
    """Drops moves from `line` until none can be spared.

    The line must still win or, with `to_turn`, still end by turning the same card.
    """
    before = NONE
    turner = line.moves[line.length - 1, 0] if to_turn else NONE
    while line.length != before:
        before, state, step = line.length, start, 0
        while step < line.length:
            if replay(state, line, step + 1, turner):
                copy_line(replayed, line, step)
            else:
                state = moved(state, line.moves[step, 0], line.moves[step, 1])
                step += 1
    cut_loops(start, line)


@routine
def postpone(start: State, line: Line) -> None:
    """Drops from a line that turns a card each move that could as well be made after seeing that card."""
    end, later = play_line(start, line), _later
    later.length = 0
    for step in range(line.length - 2, -1, -1):
        later.moves[later.length, 0], later.moves[later.length, 1] = line.moves[step, 0], line.moves[step, 1]
        if _can_wait(start, line, step, end):
            later.length += 1
            drop_moves(line, step, 1)
    cut_loops(start, line)


@kernel
def _can_wait(state: State, line: Line, step: int, end: State) -> bool:
    """Plays the line without one move, and then the later moves, which are listed from the last."""
    later = _later
    for index in range(line.length + later.length + 1):
        source, place = (line, index) if index < line.length else (later, later.length + line.length - index)
        card, onto = source.moves[place, 0], source.moves[place, 1]
        if index == step:
            # A safe card has nothing to wait for.
            if onto == HOME and safe_cards(state, 1 << card):
                return False
            continue
        if index > step and destination(state, card, onto) != onto:
            return False
        state = moved(state, card, onto)
    return state == end


@routine
def replay(state: State, line: Line, first: int, turner: int) -> bool:
    """Plays the end of a line as well as it can be played, into `replayed`. True if it reaches the goal.

    A card whose parent is taken goes to a twin, and a move that is no longer possible is left out.
    """
    replayed.length = 0
    for step in range(first, line.length):
        card, onto = line.moves[step, 0], line.moves[step, 1]
        is_home, is_pinned = has(state.home, card), has(pinned_cards(state), card)
        if onto == HOME if is_home else not is_pinned and onto == lies_on(state, card):
            continue
        place = destination(state, card, onto)
        if place == NONE:
            if onto == HOME and turner == NONE:
                return False
            continue
        state = moved(state, card, place)
        add_move(replayed, card, place)
        if state.home == ALL or card == turner:
            return True
    return False
