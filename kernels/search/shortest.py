"""The shortest win that some effort finds, and the proof that there is none shorter."""

from kernels.model.arena import arena, claim_slot, empty_slots, make_room, put_node, state_at, trace
from kernels.model.basis import State, basis
from kernels.model.bits import ALL, CLUBS, FLOOR, SUITS, count, has, highest, lowest
from kernels.model.chance import draw
from kernels.model.host import allowance, answer
from kernels.model.lines import copy_line, found, play_line, shorten
from kernels.model.moves import MOST_MOVES, listed, moves_from
from kernels.model.piles import give_line, here
from kernels.model.position import home_cards, look_over, moved, pinned_cards, under
from kernels.model.setup import fit
from kernels.search.best_first import search
from kernels.search.deciding import decide
from kernels.search.frontier import enqueue, frontier, open_frontier, take_best
from kernels.toolchain.compiled import kernel, routine
from kernels.toolchain.places import scratch
from yukon.engine.interface import FOUND, NONE, Line

# Each budget is for an effort of 1.
_FIRST_WIN_POSITIONS = 300_000
_TRIES = 150
_PROOF_NODES = 1 << 16

_TRY_POSITIONS = 1000
_WHIM = 6


_best = scratch(Line)
_trial = scratch(Line)


@kernel
def give_short_win(effort: int) -> int:
    """Answers with a win of `here`. Returns how the search for the first win ended."""
    answer.line.length, answer.is_shortest = 0, False
    ending, best = decide(effort * _FIRST_WIN_POSITIONS), _best
    if ending == FOUND:
        shorten(fit(here), found, False)
        copy_line(found, best, 0)
        for _ in range(effort * _TRIES if best.length else 0):
            _try_another_end(best)
        answer.is_shortest = _make_shortest(best, effort * _PROOF_NODES)
        give_line(best)
    return ending


@kernel
def _try_another_end(best: Line) -> None:
    """Searches on from a part of the best win, with slightly different tastes."""
    start, trial = fit(here), _trial
    for card in range(52):
        basis.cost[card, 0] += draw(_WHIM) - _WHIM // 2
    copy_line(best, trial, 0)
    trial.length = draw(draw(best.length) + 1)
    if search(play_line(start, trial), _TRY_POSITIONS, False) == FOUND:
        copy_line(found, trial, trial.length)
        shorten(start, trial, False)
        if trial.length <= best.length:
            copy_line(trial, best, 0)


@kernel
def _make_shortest(best: Line, most_nodes: int) -> bool:
    """A*, over the lines that could be shorter than `best`. False if they are too many.

    A position is filed only when its turn comes, for only then is it known to be reached in the fewest moves.
    Safe moves lose nothing here either: each card must go up once, whenever it does.
    """
    size = 1 << highest(min(most_nodes, arena.most_nodes))
    if not make_room(size):
        return False
    start = fit(here)
    open_frontier(size, start, _fewest_moves(start))
    empty_slots(size)
    while frontier.node_count + MOST_MOVES <= size and allowance(1):
        index, length = take_best()
        if index == NONE:
            return True
        state = state_at(index)
        if home_cards(state) == ALL:
            return trace(index, best)
        if claim_slot(size, state, index):
            answer.positions += 1
            played = length - _fewest_moves(state) + 1
            for move in range(moves_from(state)):
                card, onto = listed[move, 0], listed[move, 1]
                following = moved(state, card, onto)
                length = played + _fewest_moves(following)
                if length < best.length:
                    put_node(frontier.node_count, following, index, card, onto)
                    enqueue(length)
    return False


@routine
def _fewest_moves(state: State) -> int:
    """Each card must go up. And a pile must be parted between a card and a lower one of its suit beneath it.

    A move parts one pile in one place, so it lowers this count by at most one.
    """
    tops, _, _ = look_over(state)
    moves, reserve = 52 - count(home_cards(state)), basis.reserve & pinned_cards(state)
    while tops:
        card, waiting = lowest(tops), 0
        tops &= tops - 1
        while card != FLOOR:
            blockers = waiting & CLUBS << (card % SUITS) & ~((1 << card) - 1)
            if has(reserve, card):  # These leave one by one.
                moves, waiting = moves + count(blockers), waiting & ~blockers
            elif blockers:
                moves, waiting = moves + 1, 0
            card, waiting = under[card], waiting | 1 << card
    return moves
