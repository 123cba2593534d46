"""Each kind of sentence in a reason, held against the positions that it describes."""

import re
from collections import Counter
from itertools import accumulate

import yukon
from tests.support.games import VARIED
from tests.support.positions import board, cards_named
from tools import workshop
from yukon.coach.words import reasons_in_words
from yukon.rules.cards import RANK

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"


def top(piles, column):
    return piles.columns[int(column) - 1].cards[-1:]


def lands(later, card, onto):
    return any(
        move.card == card and move.to.isdigit() and top(piles, move.to) == (onto,) for piles, move in later
    )


def goes_up(later, card):
    return any(str(move) == f"{card}F" for _, move in later)


def bares(before, move, now, card):
    column = before.column_of(move.card) + 1
    return top(now, column) == (card,) != top(before, column)


def empties(before, move, now, column):
    return before.column_of(move.card) + 1 == column and now.columns[column - 1] == ((), ())


# Each is given the position before, the move, the position after, the later steps, and what the words name.
TRUTHS = {
    "wins the game": lambda b, m, n, later: n.is_won(),
    "turns a card in column #": lambda b, m, n, later, k: n.columns[k - 1].hidden != b.columns[k - 1].hidden,
    "frees the reserve's X": lambda b, m, n, later, x: n.reserve[-1] == x != b.reserve[-1],
    "empties the reserve": lambda b, m, n, later: b.reserve and not n.reserve,
    "frees the waste's X": lambda b, m, n, later, x: b.waste[-2:] == (x, m.card),
    "empties the waste": lambda b, m, n, later: b.waste and not n.waste,
    "turns the next card of the stock": lambda b, m, n, later: n.waste == (*b.waste, b.stock[-1]),
    "brings new cards into play": lambda b, m, n, later: top(n, 1) == b.stock[-1:],
    "frees a cell": lambda b, m, n, later: n.cells.count(None) > b.cells.count(None),
    "sends a whole suit up": lambda b, m, n, later: sum(n.foundations) == sum(b.foundations) + 13,
    "sends the X up": lambda b, m, n, later, x: str(m) == f"{x}F",
    "sends the X up, so the X can follow": lambda b, m, n, later, x, y: (
        str(m) == f"{x}F" and (y[1], RANK[y]) == (x[1], RANK[x] + 1) and goes_up(later, y)
    ),
    "brings the X down, so the X can land on it": lambda b, m, n, later, x, y: (
        b.is_home(x) and not n.is_home(x) and lands(later, y, x)
    ),
    "brings the X down, so the X can come down too": lambda b, m, n, later, x, y: (
        m.card == x and n.is_home(y) and not n.is_home(x) and any(move.card == y for _, move in later)
    ),
    "brings the X back into play": lambda b, m, n, later, x: b.is_home(x) and not n.is_home(x),
    "empties column #": lambda b, m, n, later, k: empties(b, m, n, k),
    "empties column #, so the X can move in": lambda b, m, n, later, k, x: (
        empties(b, m, n, k) and any(str(move) == f"{x}{k}" and not top(piles, k) for piles, move in later)
    ),
    "clears the X, so the X can land": lambda b, m, n, later, x, y: bares(b, m, n, x) and lands(later, y, x),
    "uncovers the X": lambda b, m, n, later, x: bares(b, m, n, x),
    "uncovers the X, so it can go up": lambda b, m, n, later, x: bares(b, m, n, x) and goes_up(later, x),
    "takes the X out of column #, so the X can land on it": lambda b, m, n, later, x, k, y: (
        b.column_of(x) == b.column_of(y) == n.column_of(y) == k - 1 != n.column_of(x) and lands(later, y, x)
    ),
}


def reasons_for(game, start, plan):
    return reasons_in_words(game, workshop.reasons_for(game, start, plan))


def piles_along(game, start, plan):
    return list(accumulate(plan, lambda piles, move: piles.after(game, move), initial=start))


def checked_kinds(game, start, plan):
    along = piles_along(game, start, plan)
    for step, reason in enumerate(reasons_for(game, start, plan)):
        later = list(zip(along[step + 1 :], plan[step + 1 :], strict=False))
        if "so the reserve's" in reason:
            assert cards_named(reason)[-1] in along[step].reserve
        kind = re.sub(r"\d+", "#", re.sub(CARD, "X", reason)).replace("so the reserve's", "so the")
        named = [
            int(word) if word.isdigit() else cards_named(word)[0]
            for word in re.findall(rf"{CARD}|\d+", reason)
        ]
        assert TRUTHS[kind](along[step], plan[step], along[step + 1], later, *named), reason
        yield kind


def test_every_reason_is_true_and_every_kind_is_met():
    kinds = Counter()
    starts = [yukon.deal(game, number) for game in VARIED for number in range(1, 9)]
    for start in [*starts, board("no-hint-winnable"), board("no-hint-progress")]:
        win = yukon.solve(start, positions=20_000).moves
        kinds.update(checked_kinds(start.game, start.piles, win))
        # Cut short, a line has moves that serve no later one.
        for step, piles in enumerate(piles_along(start.game, start.piles, win)):
            kinds.update(checked_kinds(start.game, piles, win[step : step + 1]))
    assert set(kinds) == set(TRUTHS)


def test_a_reason_names_the_purpose():
    start = yukon.Position.parse(
        "Game: yukonic-plague\nFoundations: C-4 D-K H-5 S-K\nReserve: 5C\n: 6H 7C\n: 8H\n"
        ": 6C 8C 9C TC JC QC KC\n: 7H 9H TH JH QH KH\n:\n:\n:"
    )
    plan = list(map(yukon.Move.parse, ["7C2", "5C1"]))
    assert reasons_for(start.game, start.piles, plan) == (
        "clears the 6♥, so the reserve's 5♣ can land",
        "empties the reserve",
    )
