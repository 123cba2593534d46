"""Where the cards lie, and the unchecked mechanics of moving them."""

from collections.abc import Iterator
from typing import NamedTuple

from yukon.rules.cards import KING, PACK, RANK, SUIT, Card, card_of
from yukon.rules.games import Game
from yukon.rules.moves import COLUMN_NAMES, FOUNDATION, MOVES, Move

KINGS = PACK[-4:]
_TO_FOUNDATION = {card: MOVES[card + FOUNDATION] for card in PACK}


class Column(NamedTuple):
    """Face-down and face-up cards, each from the deepest to the top one."""

    hidden: tuple[Card, ...]
    cards: tuple[Card, ...]


class Piles(NamedTuple):
    """Seven columns, the reserve with its top card last, and each foundation's height by suit CDHS."""

    columns: tuple[Column, ...]
    reserve: tuple[Card, ...]
    foundations: tuple[int, ...]

    def is_home(self, card: Card) -> bool:
        return RANK[card] <= self.foundations[SUIT[card]]

    def column_of(self, card: Card) -> int | None:
        """The index of the column where this card lies face up."""
        for index, column in enumerate(self.columns):
            if card in column.cards:
                return index
        return None

    def moves_up(self) -> Iterator[Move]:
        """The legal moves to a foundation."""
        for pile in (*[column.cards for column in self.columns], self.reserve):
            if pile and RANK[pile[-1]] == self.foundations[SUIT[pile[-1]]] + 1:
                yield _TO_FOUNDATION[pile[-1]]

    def moves(self, game: Game) -> list[Move]:
        """Every legal move."""
        liftable = {card for column in self.columns for card in column.cards}
        liftable.update(self.reserve[-1:])
        liftable.update(card_of(rank, suit) for suit, rank in enumerate(self.foundations) if rank)
        moves = list(self.moves_up())
        for name, (_, cards) in zip(COLUMN_NAMES, self.columns, strict=True):
            for card in game.children[cards[-1]] if cards else KINGS:
                if card in liftable and card not in cards:
                    moves.append(MOVES[card + name])
        return moves

    def after(self, move: Move) -> "Piles":
        """The piles after a move that is known to be legal."""
        card, columns, reserve = move.card, list(self.columns), self.reserve
        group: tuple[Card, ...] = (card,)
        rise = 0
        if (source := self.column_of(card)) is not None:
            hidden, cards = columns[source]
            depth = cards.index(card)
            group = cards[depth:]
            columns[source] = Column(hidden, cards[:depth]) if depth else Column(hidden[:-1], hidden[-1:])
        elif reserve and reserve[-1] == card:
            reserve = reserve[:-1]
        else:
            rise = -1
        if move.to == FOUNDATION:
            rise = 1
        else:
            target = int(move.to) - 1
            columns[target] = Column(columns[target].hidden, columns[target].cards + group)
        foundations = self.foundations
        if rise:
            suit = SUIT[card]
            foundations = (*foundations[:suit], foundations[suit] + rise, *foundations[suit + 1 :])
        return Piles(tuple(columns), reserve, foundations)

    def unplaced(self) -> tuple[Card, ...]:
        """The cards that the `<??>` stand for, in pack order."""
        placed = {card for column in self.columns for card in column.hidden + column.cards}.union(
            self.reserve
        )
        return tuple(card for card in PACK if card not in placed and not self.is_home(card))

    def face_down(self) -> int:
        return sum([len(column.hidden) for column in self.columns])

    def locked(self) -> int:
        """How many cards are face down or in the reserve. No move raises this."""
        return len(self.reserve) + self.face_down()

    def is_won(self) -> bool:
        return min(self.foundations) == KING
