"""Makes up endgames in which one choice wins and the others lose.

Play seldom meets one, so this lays cards out at random, and shifts them while that sharpens the choice.
"""

import math
import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from yukon import engine
from yukon.rules.cards import KING, Card, card_of
from yukon.rules.games import Game
from yukon.rules.moves import Move
from yukon.rules.piles import Column, Piles

_SHIFTS = 2000
_SHIFTS_FOR_MERIT = 80
_GLANCE_POSITIONS = 120
_SPARE_WIN_COST = 1.5
_THEME_DOES_NO_HARM = -1000
_LAST_DEAL = 3
_SAMPLES = 2000

Item = TypeVar("Item")


def choices_in(game: Game, piles: Piles) -> tuple[list[list[Move]], list[Move]]:
    """The moves, grouped by the position that they lead to; and apart from them, the idle ones.

    An idle move shifts a whole column into another, or brings down a card that can go straight back.
    """
    choices: dict[object, list[Move]] = {}
    idle, here = [], _gist(game, piles)
    for move in piles.moves(game):
        after = _gist(game, piles.after(game, move))
        if piles.brings_down(move) or after == here:
            idle.append(move)
        else:
            choices.setdefault(after, []).append(move)
    return list(choices.values()), idle


def _gist(game: Game, piles: Piles) -> object:
    """The order of the columns matters only while the stock can be dealt onto them."""
    columns = piles.columns if piles.stock and not game.has_waste else frozenset(piles.columns)
    return columns, piles.reserve, frozenset(piles.cells), piles.stock, piles.waste


class Wish(NamedTuple):
    wrong: int
    """How many choices should lose."""
    theme: str | None
    """The named mistake that one of them should make."""
    merit: Callable[[Piles, Move, list[Move]], float]
    """From 0 to 1, for a position with its winning move and its losing ones."""


def possible_themes(game: Game) -> set[str]:
    """The named mistakes that can be made in some of many endgames."""
    twister = random.Random(0)
    endgames = (_laid_out(game, 10 + index % 30, twister) for index in range(_SAMPLES))
    return {theme for piles in endgames for theme in engine.patterns(game, piles).values()}


def sharpened(game: Game, cards: int, wish: Wish, twister: random.Random) -> Piles | None:
    """An endgame of about so many cards, if one is found that is as wished."""
    piles, best, patience = _laid_out(game, cards, twister), -math.inf, _SHIFTS_FOR_MERIT
    for _ in range(_SHIFTS):
        changed = _shifted(game, piles, twister)
        if (found := _sharpness(game, changed, wish, best)) >= best:
            piles, best = changed, found
        patience -= best >= wish.wrong
        if best == wish.wrong + 1 or not patience:
            break
    return piles if best >= (1 if wish.theme else wish.wrong) else None


def _sharpness(game: Game, piles: Piles, wish: Wish, least: float) -> float:
    """How many choices lose, up to those wished for, less a cost for each spare win. Then merit counts."""

    @cache
    def glance(move: Move) -> engine.Ending:
        return engine.probe(game, piles.after(game, move), _GLANCE_POSITIONS)

    if wish.theme:
        suspects = [move for move, made in engine.patterns(game, piles).items() if made == wish.theme]
        if not suspects:
            return -math.inf
        if any(glance(move) is not engine.Ending.EXHAUSTED for move in suspects):
            return _THEME_DOES_NO_HARM
    choices, _ = choices_in(game, piles)
    winning, losing = list[Move](), list[Move]()
    for move, *_ in choices:
        wins = max(1, len(winning))
        at_best = min(len(choices) - wins, wish.wrong) - _SPARE_WIN_COST * (wins - 1)
        if at_best < min(least, wish.wrong) or glance(move) is engine.Ending.UNDECIDED:
            return -math.inf
        (winning if glance(move) is engine.Ending.FOUND else losing).append(move)
    if not winning:
        return -math.inf
    sharpness = min(len(losing), wish.wrong) - _SPARE_WIN_COST * (len(winning) - 1)
    return sharpness + wish.merit(piles, winning[0], losing) if sharpness == wish.wrong else sharpness


def _pick(items: Sequence[Item], twister: random.Random) -> Item:
    """`random.choice` may change between releases of Python."""
    return items[int(twister.random() * len(items))]


def _laid_out(game: Game, count: int, twister: random.Random) -> Piles:
    heights, cards = [KING] * 4, list[Card]()
    suits = [suit for suit in range(4) for _ in range(_pick((1, 2, 5), twister))]
    while len(cards) < count:
        suit = _pick([each for each in suits if heights[each]], twister)
        for _ in range(KING if game.goal == "suits" else 1):
            cards.append(card_of(heights[suit], suit))
            heights[suit] -= 1
    cards.sort(key=lambda _: twister.random())

    def some(most: int) -> tuple[Card, ...]:
        return tuple(cards.pop() for _ in range(_pick(range(most + 1), twister)))

    # Every card must be readable, so the stock is short enough to name, and the waste has only its top.
    reserve, waste = some(min(game.reserve, count // 3)), some(game.has_waste)
    cells = tuple(cards.pop() if at + 1 < game.cells else None for at in range(game.cells))
    stock = tuple(cards.pop() for _ in range(min(game.stock_size, _pick((0, _LAST_DEAL), twister))))
    piles: list[list[Card]] = [[] for _ in game.shape]
    # Where any card may fill a space, little can go wrong while there is one.
    used = piles if game.empty == "any" else piles[-max(3, count // 4) :]
    for index, card in enumerate(cards):
        (used[index] if index < len(used) else _pick(used, twister)).append(card)
    columns = (_column(pile, down, twister) for pile, (down, _) in zip(piles, game.shape, strict=True))
    return Piles(tuple(columns), reserve, tuple(heights), cells, stock, waste)


def _column(cards: Sequence[Card], most_down: int, twister: random.Random) -> Column:
    down = _pick(range(min(most_down + 1, len(cards)) or 1), twister)
    return Column(tuple(cards[:down]), tuple(cards[down:]))


def _shifted(game: Game, piles: Piles, twister: random.Random) -> Piles:
    """With two cards swapped, or one in another column."""
    columns = [[*hidden, *shown] for hidden, shown in piles.columns]
    reserve, stock, waste = list(piles.reserve), list(piles.stock), list(piles.waste)
    cells = list(filter(None, piles.cells))
    heaps = [*columns, reserve, cells, stock, waste]
    places = [(index, at) for index, heap in enumerate(heaps) for at in range(len(heap))]
    (one, here), (other, there) = _pick(places, twister), _pick(places, twister)
    if one < len(columns) and twister.random() < 1 / 3:
        card, other = heaps[one].pop(here), _pick(range(len(columns)), twister)
        heaps[other].insert(_pick(range(len(heaps[other]) + 1), twister), card)
        laid = list(piles.columns)
        for index in (one, other):
            laid[index] = _column(columns[index], game.shape[index][0], twister)
        return piles._replace(columns=tuple(laid))
    heaps[one][here], heaps[other][there] = heaps[other][there], heaps[one][here]
    laid = [
        Column(tuple(cards[: len(hidden)]), tuple(cards[len(hidden) :]))
        for cards, (hidden, _) in zip(columns, piles.columns, strict=True)
    ]
    held = (*cells, *piles.cells[len(cells) :])
    return Piles(tuple(laid), tuple(reserve), piles.foundations, held, tuple(stock), tuple(waste))
