"""Between `core`'s positions and moves, and the kernels' packed ones."""

from collections.abc import Iterable
from functools import cache

import numpy as np

from yukon.core.cards import KING, PACK, RANK, UNKNOWN, Card
from yukon.core.games import Building, Game
from yukon.core.moves import COLUMN_NAMES, FOUNDATION, MOVES, Move
from yukon.core.piles import KINGS, Piles
from yukon.core.position import unplaced_cards
from yukon.core.safe import dependants
from yukon.solver.kernels.records import FLOOR, HOME, NONE, RESERVE_PILE, TABLE, Array, Table
from yukon.solver.kernels.score import IN_PLAY, UPSIDE_DOWN
from yukon.solver.pruning import FULL_PRUNING, Pruning

INDEX = {card: index for index, card in enumerate(PACK)}


def new_table(game: Game, foundation_return: bool = True, pruning: Pruning = FULL_PRUNING) -> Table:
    table: Table = _rules(game, foundation_return, pruning).copy()[0]
    return table


def pack(piles: Piles) -> tuple[Array, int]:
    """The piles as `set_up` takes them, and the face-down cards. Unknown ones come in pack order."""
    packed = np.full((RESERVE_PILE + 1, len(PACK) + 1), NONE, np.int8)
    has_unknown = any(UNKNOWN in column.hidden for column in piles.columns)
    unplaced = iter(unplaced_cards(piles) if has_unknown else ())
    face_down = 0
    for row, (hidden, cards) in enumerate((*piles.columns, ((), piles.reserve))):
        named = [next(unplaced) if card == UNKNOWN else card for card in hidden]
        face_down |= _mask(named)
        packed[row, : len(named) + len(cards)] = [INDEX[card] for card in (*named, *cards)]
    return packed, face_down


def unpack_line(piles: Piles, line: Array) -> tuple[Move, ...]:
    """A line as `core`'s moves, which name a column where the kernels name a card."""
    moves = []
    for card, onto in line.tolist():
        to = FOUNDATION
        if onto != HOME:
            tops = [column.cards[-1:] for column in piles.columns]
            to = COLUMN_NAMES[tops.index(() if onto == FLOOR else (PACK[onto],))]
        moves.append(MOVES[PACK[card] + to])
        piles = piles.after(moves[-1])
    return tuple(moves)


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << INDEX[card] for card in set(cards))


@cache
def _rules(game: Game, foundation_return: bool, pruning: Pruning) -> Array:
    tables: Array = np.zeros(1, TABLE).view(np.recarray)
    table = tables[0]
    table.builds_both_ways = game.building is Building.SAME_SUIT_EITHER_WAY
    # Building by suit, a card can come down only onto the next one up, and all that it could then
    # hold is already home. So returns are idle there, and a search without them decides the same.
    by_suit = table.builds_both_ways or game.building is Building.SAME_SUIT
    table.returns = foundation_return and not (by_suit and pruning.skip_idle_returns)
    table.force_safe_moves, table.skip_idle_returns = pruning.force_safe_moves, pruning.skip_idle_returns
    table.use_optimist, table.count_places = pruning.use_optimist, pruning.count_places
    for card, index in INDEX.items():
        parents = game.parents[card]
        rivals = {rival for parent in parents for rival in game.children[parent]} or set(KINGS)
        if table.builds_both_ways:
            rivals = {card}
        table.parents[index] = _mask(parents)
        table.children[index] = _mask(game.children[card])
        table.dependants[index] = _mask(dependants(game, card))
        table.rivals[index] = _mask(rivals)
        table.shared_parents[index] = _mask(parent for rival in rivals for parent in game.parents[rival])
        places = [INDEX[parent] for parent in parents] + [FLOOR] * (RANK[card] == KING)
        for spot, place in enumerate(places, 1):
            table.under[index, spot], table.spot_on[index, place] = place, spot
            table.cost[index, spot] = IN_PLAY + (UPSIDE_DOWN if place < index else 0)
    return tables.view(np.ndarray).view(TABLE)
