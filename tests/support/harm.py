"""What must hold, under the plain rules, for each sentence on the harm that a move does."""

from tests.support.plain import key_of
from yukon.engine.facts import Claim
from yukon.rules.cards import PACK, RANK
from yukon.rules.moves import DEAL

MOST_POSITIONS = 250


def pile_of(piles, card):
    every = [*(hidden + cards for hidden, cards in piles.columns), piles.reserve, piles.waste]
    return next((pile for pile in every if card in pile), ())


def is_under(piles, card, cover):
    pile = pile_of(piles, card)
    return cover in pile and pile.index(card) < pile.index(cover)


def lies_on(piles, card):
    pile = pile_of(piles, card)
    return pile[pile.index(card) - 1] if card in pile[1:] else None


def has_space(piles):
    return any(not cards for _, cards in piles.columns)


def is_lower(card, other):
    return card[1] == other[1] and RANK[card] < RANK[other]


class Scene:
    """A move, the positions before and after it, and those that can follow."""

    def __init__(self, position, move):
        self.game, self.before, self.move = position.game, position.piles, move
        self.now = self.before.after(self.game, move)
        self.place = None if move == DEAL else lies_on(self.now, move.card)
        self.is_whole = True
        """False once a check has seen only some of what can follow."""

    def bears_out(self, fact):
        return TRUTHS[fact.claim](self, fact.cards, fact.places, fact.others)

    def futures(self, watched=()):
        """Each position that can follow, with those of the watched cards that have moved on the way."""
        seen, stack = set(), [(self.now, frozenset())]
        while stack and len(seen) < MOST_POSITIONS:
            piles, moved = stack.pop()
            yield piles, moved
            for move in piles.moves(self.game):
                later = piles.after(self.game, move)
                more = moved | {card for card in watched if card == move.card or later.is_home(card)}
                if (key := (key_of(self.game, later), more)) not in seen:
                    seen.add(key)
                    stack.append((later, more))
        self.is_whole &= not stack

    def always(self, holds):
        return all(holds(piles) for piles, _ in self.futures())

    def never_all_move(self, cards):
        return all(moved != set(cards) for _, moved in self.futures(cards))

    def stuck_cards(self):
        """Apart from the one that moved."""
        cards = {card for card in PACK if not self.now.is_home(card)} - {self.move.card}
        for piles, _ in self.futures():
            cards -= {move.card for move in piles.moves(self.game)}
        return cards

    def are_places(self, places, card):
        return set(places) <= set(self.game.parents[card])

    def are_all_places(self, places, card):
        return set(places) == set(self.game.parents[card])

    def are_other_places(self, places, card):
        """The rest have just been moved or covered."""
        rest = set(self.game.parents[card]) - set(places)
        return self.are_places(places, card) and rest and all(map(self.is_touched, rest))

    def is_touched(self, card):
        old, new = pile_of(self.before, card), pile_of(self.now, card)
        return old[:1] != new[:1] or (old[-1:] == (card,) != new[-1:])

    def takes_place(self, cards, other):
        return cards == (self.move.card,) and self.are_places([self.place], other)

    def takes_space(self, cards):
        is_floored = pile_of(self.now, cards[0])[:1] == cards == (self.move.card,)
        return is_floored and has_space(self.before) and not has_space(self.now)

    def are_up(self, places, _card, _covers):
        return all(map(self.now.is_home, places))

    def are_beneath(self, places, card, _covers=()):
        return all(is_under(self.now, place, card) for place in places)

    def are_above(self, places, card, _covers=()):
        return all(is_under(self.now, card, place) for place in places)

    def are_in_reserve(self, places, _card, _covers):
        return self.always(lambda piles: set(places) <= set(piles.reserve))

    def are_covered(self, places, _card, covers):
        return self.always(
            lambda piles: all(any(is_under(piles, place, cover) for cover in covers) for place in places)
        )

    def are_split(self, lie, card, far, covers):
        near = set(self.game.parents[card]) - set(far)
        return len(near) == len(far) == 1 and lie(self, near, card) and self.are_covered(far, card, covers)


def _of_all(lie):
    return lambda s, c, p, o: s.are_all_places(p, *c) and lie(s, p, *c, o)


def _of_others(lie):
    return lambda s, c, p, o: s.are_other_places(p, *c) and lie(s, p, *c, o)


# Each is given the scene, and the fact's cards, places and others.
TRUTHS = {
    Claim.TAKES_PLACE: lambda s, c, p, o: s.takes_place(c, *o) and o[0] not in s.before.unseen(),
    Claim.TAKES_LATER_PLACE: lambda s, c, p, o: s.takes_place(c, *o) and o[0] in s.before.unseen(),
    Claim.TAKES_SPACE: lambda s, c, p, o: s.takes_space(c) and o[0][0] == "K",
    Claim.TAKES_LATER_SPACE: lambda s, c, p, o: (
        s.takes_space(c) and o[0][0] == "K" and o[0] in s.before.unseen()
    ),
    Claim.FILLS_SPACE: lambda s, c, p, o: s.takes_space(c),
    Claim.FILLS_CELL: lambda s, c, p, o: str(s.move) == f"{c[0]}C" and None not in s.now.cells,
    Claim.STAYS_IN_CELL: lambda s, c, p, o: str(s.move) == f"{c[0]}C" and s.never_all_move(c),
    Claim.SENDS_PLACE_UP: lambda s, c, p, o: str(s.move) == f"{c[0]}F" and s.are_places(c, *o),
    Claim.PUTS_PLACE_ABOVE: lambda s, c, p, o: (
        s.are_places(p, *o) and s.are_above(p, *o) and not any(is_under(s.before, *o, each) for each in p)
    ),
    Claim.COVERS: lambda s, c, p, o: (s.move.card, s.place) == c + p and s.game.goal == "cards",
    Claim.COVERS_FOR_GOOD: lambda s, c, p, o: (
        (s.move.card, s.place) == c + p
        and s.always(lambda piles: p[0] not in piles.cells and lies_on(piles, *c) == p[0])
    ),
    Claim.COVERS_LOWER: lambda s, c, p, o: (s.move.card, s.place) == c + p and is_lower(*p, *c),
    Claim.COVERS_WASTE: lambda s, c, p, o: s.move == DEAL and s.now.waste[-2:] == p + c,
    Claim.DEALS_ONTO: lambda s, c, p, o: c[0] in s.before.stock and lies_on(s.now, *c) == p[0],
    Claim.DEAL_COVERS: lambda s, c, p, o: (
        s.are_places(p, *o) and set(p) <= set(s.before.pile_tops()) - set(s.now.pile_tops())
    ),
    Claim.OTHER_IS_UP: _of_others(Scene.are_up),
    Claim.OTHER_IS_BENEATH: _of_others(Scene.are_beneath),
    Claim.OTHER_IS_ABOVE: _of_others(Scene.are_above),
    Claim.OTHER_IS_IN_RESERVE: _of_others(Scene.are_in_reserve),
    Claim.OTHER_IS_COVERED: _of_others(Scene.are_covered),
    Claim.PLACES_ARE_UP: _of_all(Scene.are_up),
    Claim.PLACES_ARE_BENEATH: _of_all(Scene.are_beneath),
    Claim.PLACES_ARE_ABOVE: _of_all(Scene.are_above),
    Claim.PLACES_ARE_IN_RESERVE: _of_all(Scene.are_in_reserve),
    Claim.PLACES_ARE_COVERED: _of_all(Scene.are_covered),
    Claim.BENEATH_AND_COVERED: lambda s, c, p, o: s.are_split(Scene.are_beneath, *c, p, o),
    Claim.ABOVE_AND_COVERED: lambda s, c, p, o: s.are_split(Scene.are_above, *c, p, o),
    Claim.NO_SPACE: lambda s, c, p, o: s.always(lambda piles: not has_space(piles)),
    Claim.NEVER_PARTED: lambda s, c, p, o: s.always(lambda piles: is_under(piles, *c, *p)),
    Claim.WAITS_FOR_BENEATH: lambda s, c, p, o: is_lower(*o, *c) and s.are_beneath(o, *c),
    Claim.STUCK: lambda s, c, p, o: len(c) == 1 and s.never_all_move(c),
    Claim.STUCK_ON: lambda s, c, p, o: s.always(lambda piles: lies_on(piles, *c) == p[0]),
    Claim.STUCK_IN_RESERVE: lambda s, c, p, o: s.always(lambda piles: c[0] in piles.reserve),
    Claim.STUCK_IN_WASTE: lambda s, c, p, o: s.always(lambda piles: c[0] in piles.waste),
    Claim.STUCK_FROM_STOCK: lambda s, c, p, o: c[0] in s.now.stock and s.never_all_move(c),
    Claim.VEILED_PLACE: lambda s, c, p, o: any(s.takes_place(c, card) for card in s.stuck_cards()),
    Claim.VEILED_SPACE: lambda s, c, p, o: s.takes_space(c) and set(s.game.column_heads) & s.stuck_cards(),
    Claim.VEILED_FATE: lambda s, c, p, o: s.stuck_cards(),
    Claim.NOT_BOTH: lambda s, c, p, o: len(c) == 2 and s.never_all_move(c),
    Claim.NOT_ALL: lambda s, c, p, o: len(c) > 2 and s.never_all_move(c),
}
