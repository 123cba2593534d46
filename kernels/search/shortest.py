"""The shortest win that some effort finds, and the proof that there is none shorter."""

from kernels.model.arena import arena, claim_slot, empty_slots, make_room, put_node, state_at, trace
from kernels.model.basis import basis
from kernels.model.bits import ALL, CLUBS, FLOOR, KINGS, SUITS, count, has, highest, lowest
from kernels.model.chance import draw
from kernels.model.host import allowance, answer
from kernels.model.lines import copy_line, found, play_line, shorten
from kernels.model.moves import listed, moves_from
from kernels.model.moving import moved
from kernels.model.piles import give_line, here
from kernels.model.position import awaited_cards, in_stock, lies_on, look_over, under
from kernels.model.setup import fit
from kernels.model.state import State, pinned_cards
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
        basis.cost[0, card] += draw(_WHIM) - _WHIM // 2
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
    basis.force_lone_moves = False
    open_frontier(size, start, _fewest_moves(start))
    empty_slots(size)
    while frontier.node_count + basis.most_moves <= size and allowance(1):
        index, length = take_best()
        if index == NONE:
            return True
        state = state_at(index)
        if state.home == ALL:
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
    """No move lowers this count by more than one."""
    cards_a_deal = 1 if basis.has_waste else basis.columns
    deals = (count(in_stock(state)) + cards_a_deal - 1) // cards_a_deal
    return deals + (_fewest_to_suits(state) if basis.wants_suits else _fewest_to_cards(state))


@kernel
def _fewest_to_suits(state: State) -> int:
    """Each King must go up, and each other card onto the next of its suit, unless it is dealt there."""
    cards = ALL & ~(KINGS | state.home | awaited_cards(state))
    moves = count(KINGS & ~state.home)
    while cards:
        moves += lies_on(state, lowest(cards)) != lowest(cards) + SUITS
        cards &= cards - 1
    return moves


@kernel
def _fewest_to_cards(state: State) -> int:
    """Each card must go up, and be parted from each lower card of its suit that lies beneath it."""
    tops, _, _ = look_over(state)
    moves, reserve = 52 - count(state.home), basis.reserve & pinned_cards(state)
    while tops:
        card, waiting = lowest(tops), 0
        tops &= tops - 1
        while card < FLOOR:
            blockers = waiting & CLUBS << (card % SUITS) & ~((1 << card) - 1)
            if has(reserve, card):  # These leave one by one.
                moves, waiting = moves + count(blockers), waiting & ~blockers
            elif blockers:
                moves, waiting = moves + 1, 0
            card, waiting = under[card], waiting | 1 << card
    return moves
