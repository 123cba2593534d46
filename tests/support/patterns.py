"""The named mistakes again, in plain Python and from `docs/coach.md`, to hold the kernels to."""

from yukon.rules.cards import KING, PACK, RANK, SUIT, UNKNOWN, card_of
from yukon.rules.moves import CELL, DEAL, FOUNDATION
from yukon.rules.piles import Column


def blinded(piles):
    columns = tuple(Column((UNKNOWN,) * len(hidden), cards) for hidden, cards in piles.columns)
    return piles._replace(columns=columns, stock=(UNKNOWN,) * len(piles.stock))


class Seen:
    """A position whose unseen cards are blank."""

    def __init__(self, game, piles):
        self.game, self.piles = game, piles
        self.columns = [hidden + cards for hidden, cards in piles.columns]
        self.in_columns = {card for cards in self.columns for card in cards} - {UNKNOWN}
        self.queued = {*piles.reserve, *piles.waste}
        self.in_sight = self.in_columns | self.queued | set(filter(None, piles.cells))
        self.pile = {card: pile for pile in (*self.columns, piles.reserve, piles.waste) for card in pile}

    def beneath(self, card):
        pile = self.pile.get(card, (card,))
        return pile[: pile.index(card)]

    def above(self, card):
        pile = self.pile.get(card, (card,))
        return pile[pile.index(card) + 1 :]

    def turns(self, card):
        """How many face-down cards it lies directly on."""
        return len(self.beneath(card)) if self.beneath(card)[-1:] == (UNKNOWN,) else 0

    def is_next_up(self, card):
        return self.game.goal == "cards" and RANK[card] == self.piles.foundations[SUIT[card]] + 1

    def is_misplaced(self, card):
        if card not in self.in_columns:
            return card in self.in_sight
        beneath = self.beneath(card)
        return beneath[-1] not in self.game.parents[card] if beneath else card not in self.game.column_heads

    def waits(self, card):
        return self.is_misplaced(card) and not self.is_next_up(card)

    def can_land(self, card):
        return any(
            card not in cards and cards[-1] in self.game.parents[card]
            if cards
            else card in self.game.column_heads
            for cards in self.columns
        )

    def has_prospect(self, card):
        for parent in self.game.parents[card]:
            if parent in self.above(card):
                if card in self.queued:
                    return True
            elif parent in self.in_columns and self.above(parent) and self.can_land(self.above(parent)[0]):
                return True
        return self.can_land(card)


def pattern_of(game, piles, move):
    before = Seen(game, blinded(piles))
    if move == DEAL:
        return "hasty-deal" if _is_hasty(before) else None
    card, after = move.card, Seen(game, before.piles.after(game, move))
    in_need = [each for each in PACK if each != card and before.waits(each) and not after.has_prospect(each)]
    if move.to == FOUNDATION:
        following = {each for each in after.in_sight if after.is_next_up(each) and not after.above(each)}
        is_needed = game.goal == "cards" and set(in_need) & set(game.children[card]) - following
        return "early-rise" if is_needed and not (game.has_returns and after.can_land(card)) else None
    if not before.waits(card) or card in piles.cells:
        return None
    if move.to == CELL:
        return None if None in after.piles.cells or after.has_prospect(card) else "last-cell"

    def comes_first(other):
        if card in before.queued:
            return False
        return before.turns(other) > before.turns(card) or (other in before.queued and is_idle)

    is_idle = card not in before.queued and not before.turns(card)
    landing = before.columns[int(move.to) - 1]
    if not landing:
        kings = [each for each in in_need if RANK[each] == KING]
        is_wasted = kings and (is_idle or RANK[card] != KING or any(map(comes_first, kings)))
        return "wasted-space" if is_wasted else None
    rivals = [each for each in in_need if landing[-1] in game.parents[each]]
    for rival in rivals:
        others = set(game.parents[rival]) - {landing[-1]}
        if others and others <= set(piles.reserve) and card not in before.queued:
            return "stranded-rival"
    if any(map(comes_first, rivals)):
        return "queue-jump"
    if is_idle and any(_is_upside_down(after, each, landing) for each in (card, *after.above(card))):
        return "upside-down"
    turners = [each for each in after.in_sight if after.turns(each)] + [
        *piles.reserve[-1:],
        *piles.waste[-1:],
    ]
    prepares_a_turn = any(after.can_land(each) and not before.can_land(each) for each in turners)
    return "idle-move" if is_idle and rivals and not prepares_a_turn else None


def _is_upside_down(after, card, landing):
    lower = card_of(RANK[card] - 1, SUIT[card])
    if RANK[card] == 1 or lower not in landing or not after.game.fits(lower, card):
        return False
    elsewhere = after.in_columns - set(after.pile[card])
    lifters = after.above(lower)[: after.above(lower).index(card) + 1]
    return not any(
        elsewhere.intersection(after.game.parents[each]) or after.can_land(each) for each in lifters
    )


def _is_hasty(before):
    game, piles = before.game, before.piles
    if game.has_waste:
        return any(move.card in piles.waste and move.to != CELL for move in piles.moves(game))
    covered = [str(number + 1) for number in range(min(len(piles.stock), len(piles.columns)))]
    return any(move.to in covered and before.is_misplaced(move.card) for move in piles.moves(game))
