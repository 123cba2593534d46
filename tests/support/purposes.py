"""What must hold, under the plain rules, for each clause on why a move is made."""

from tests.support.harm import is_lower, lies_on
from tests.support.patterns import pattern_of
from yukon.engine.facts import Claim
from yukon.engine.interface import PATTERNS
from yukon.rules.cards import PACK, RANK
from yukon.rules.moves import DEAL

LOOK_AHEAD = 4


def top(piles, column):
    return piles.columns[int(column) - 1].cards[-1:]


class Step:
    """The first move of a line, with the positions along that line."""

    def __init__(self, game, along, plan):
        self.game, self.before, self.now, self.move = game, along[0], along[1], plan[0]
        self.later = list(zip(along[1:], plan[1:], strict=False))
        self.soon = self.later[:LOOK_AHEAD]
        self.legal = self.before.moves(game)

    def bears_out(self, fact):
        return TRUTHS[fact.claim](self, fact.number, *fact.cards, *fact.places, *fact.others)

    def lands(self, card, onto):
        return any(m.card == card and m.to.isdigit() and top(p, m.to) == (onto,) for p, m in self.soon)

    def goes_up(self, card):
        return any(str(move) == f"{card}F" for _, move in self.soon)

    def source(self):
        return self.before.column_of(self.move.card) + 1

    def bares(self, card):
        return top(self.now, self.source()) == (card,) != top(self.before, self.source())

    def empties(self, column):
        return self.source() == column and self.now.columns[column - 1] == ((), ())

    def brings_down(self, card):
        return card == self.move.card and self.before.is_home(card) and not self.now.is_home(card)

    def unlocks(self, move):
        return self.before.after(self.game, move).locked() < self.before.locked()

    def turned_column(self, piles, move):
        pairs = zip(piles.columns, piles.after(self.game, move).columns, strict=True)
        return next((at for at, (old, new) in enumerate(pairs, 1) if old.hidden != new.hidden), None)

    def contenders(self):
        """The other moves to the same place."""
        return [move for move in self.legal if move.to == self.move.to and move != self.move]

    def waiting_for(self, place):
        """The other cards that fit there, and are not seen to be up or to lie where they fit."""
        return {
            card for card in self.game.children[place] if card != self.move.card and not self.is_placed(card)
        }

    def is_placed(self, card):
        piles = self.before
        if (column := piles.column_of(card)) is None:
            return piles.is_home(card)
        hidden, cards = piles.columns[column]
        if cards[0] == card:
            return not hidden and card in self.game.column_heads
        return lies_on(piles, card) in self.game.parents[card]

    def could_rest_on(self, card):
        """Directly or through others."""
        found, fresh = set(), {card}
        while fresh:
            fresh = {child for each in fresh for child in self.game.children[each]} - found
            found |= fresh
        return found - {card}

    def hidden_counts(self):
        return [len(hidden) for hidden, _ in self.before.columns]

    def risks(self, card, pattern):
        move = next(move for move in self.contenders() if move.card == card)
        return pattern_of(self.game, self.before, move) == PATTERNS[pattern]


# Each is given the step, the fact's number, and its cards, places and others, one by one.
TRUTHS = {
    Claim.WINS: lambda s, n: s.now.is_won(),
    Claim.TURNS: lambda s, n: s.turned_column(s.before, s.move) == n,
    Claim.FREES_RESERVE: lambda s, n, x: s.before.reserve[-2:] == (x, s.move.card),
    Claim.EMPTIES_RESERVE: lambda s, n: s.before.reserve and not s.now.reserve,
    Claim.FREES_WASTE: lambda s, n, x: s.before.waste[-2:] == (x, s.move.card),
    Claim.EMPTIES_WASTE: lambda s, n: s.before.waste and not s.now.waste,
    Claim.FREES_CELL: lambda s, n: s.now.cells.count(None) > s.before.cells.count(None),
    Claim.DEALS: lambda s, n: top(s.now, 1) == s.before.stock[-1:],
    Claim.TURNS_STOCK: lambda s, n: s.now.waste == (*s.before.waste, s.before.stock[-1]),
    Claim.SUIT_UP: lambda s, n: sum(s.now.foundations) == sum(s.before.foundations) + 13,
    Claim.UP: lambda s, n, x: str(s.move) == f"{x}F",
    Claim.DOWN: lambda s, n, x: s.brings_down(x),
    Claim.UNCOVERS: lambda s, n, x: s.bares(x),
    Claim.EMPTIES: lambda s, n: s.empties(n),
    Claim.UP_TO_FOLLOW: lambda s, n, x, y: (
        str(s.move) == f"{x}F" and is_lower(x, y) and RANK[y] == RANK[x] + 1 and s.goes_up(y)
    ),
    Claim.DOWN_TO_HOLD: lambda s, n, x, y: s.brings_down(x) and s.lands(y, x),
    Claim.DOWN_TO_RELEASE: lambda s, n, x, y: (
        s.brings_down(x) and s.now.is_home(y) and is_lower(y, x) and any(move.card == y for _, move in s.soon)
    ),
    Claim.EMPTIES_TO_FILL: lambda s, n, x: (
        s.empties(n) and any(str(move) == f"{x}{n}" and not top(piles, n) for piles, move in s.soon)
    ),
    Claim.CLEARS_TO_LAND: lambda s, n, x, y: s.bares(x) and s.lands(y, x),
    Claim.CLEARS_FOR_RESERVE: lambda s, n, x, y: s.bares(x) and s.lands(y, x) and y in s.before.reserve,
    Claim.UNCOVERS_TO_RISE: lambda s, n, x: s.bares(x) and s.goes_up(x),
    Claim.EXTRACTS_TO_LAND: lambda s, n, x, y: (
        s.before.column_of(x) == s.now.column_of(y) == n - 1 != s.now.column_of(x) and s.lands(y, x)
    ),
    Claim.LEADS_TO_TURN: lambda s, n: next(filter(None, (s.turned_column(*each) for each in s.later))) == n,
    Claim.ONLY_MOVE: lambda s, n: {move.card for move in s.legal} == {s.move.card},
    Claim.OTHERS_FREE_NOTHING: lambda s, n, *others: (
        s.unlocks(s.move) and set(others) <= {move.card for move in s.contenders() if not s.unlocks(move)}
    ),
    Claim.BEST_FOR_SPACE: lambda s, n: s.unlocks(s.move) and not any(map(s.unlocks, s.contenders())),
    Claim.AVOIDS_MISTAKE: lambda s, n, x: s.risks(x, n),
    Claim.NO_RIVAL: lambda s, n, x: top(s.before, s.move.to) == (x,) and not s.waiting_for(x),
    Claim.RIVAL_HAS_PLACE: lambda s, n, x, y: (
        s.waiting_for(*top(s.before, s.move.to)) == {y}
        and x in s.game.parents[y]
        and top(s.now, s.now.column_of(x) + 1) == (x,)
        and (y in s.before.unseen() or s.now.column_of(y) != s.now.column_of(x))
    ),
    Claim.LAST_KING: lambda s, n: all(
        s.now.is_home(king) or any(column == ((), (king, *column.cards[1:])) for column in s.now.columns)
        for king in PACK[-4:]
    ),
    Claim.UNNEEDED: lambda s, n: s.move.to == "F" and all(map(s.now.is_home, s.could_rest_on(s.move.card))),
    Claim.UNWANTED: lambda s, n: s.move.to == "F" and not s.waiting_for(s.move.card),
    Claim.ONLY_TURN: lambda s, n: (
        {s.turned_column(s.before, move) for move in s.legal} - {None} == {s.source()}
    ),
    Claim.MOST_HIDDEN: lambda s, n: sorted(s.hidden_counts())[-2] < s.hidden_counts()[s.source() - 1],
    Claim.LAST_HIDDEN: lambda s, n: s.hidden_counts()[s.source() - 1] == 1 and s.unlocks(s.move),
    Claim.CELL_LEFT: lambda s, n: s.move.to == "C" and None in s.now.cells,
    Claim.BEFORE_COVERED: lambda s, n: s.before.after(s.game, DEAL).waste[-2] == s.move.card,
    Claim.CAN_RETURN: lambda s, n: any(s.now.after(s.game, move) == s.before for move in s.now.moves(s.game)),
}
