"""Each kind of sentence in the page's review, held against the position that it describes."""

import random
import re
from collections import Counter
from itertools import accumulate, takewhile

import yukon
from tests.support.games import FIRST_FIVE
from tests.support.node import page_answers
from tests.support.plain import plainly_winnable, reachable
from tests.support.positions import after, cards_named, endgame, wander
from tools import workshop
from yukon import engine
from yukon.rules.cards import PACK, RANK
from yukon.rules.moves import DEAL

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
WITH_OTHER_RULES = ["russian+cells=1", "russian+returns=no", "queensland", "scorpion", "australian"]
WITH_OTHER_RULES += ["queenie+build=suit"]


def lost_games():
    """Each ends on its losing move."""
    chance = random.Random(1)
    for game in FIRST_FIVE + WITH_OTHER_RULES:
        starts = [yukon.deal(game, number) for number in range(1, 25 if game in FIRST_FIVE else 7)]
        for start in starts + [endgame(game, chance, chance.randint(8, 20)) for _ in range(150)]:
            moves = wander(start, chance, 30)[0]
            is_lost = yukon.solve(after(start, moves), positions=2000).verdict == "unwinnable"
            if lost := is_lost and yukon.review(start, moves).losing_move:
                yield start, moves[:lost]


def pile_of(piles, card):
    every = [*(hidden + cards for hidden, cards in piles.columns), piles.reserve, piles.waste]
    return next((pile for pile in every if card in pile), ())


def is_under(piles, card, cover):
    pile = pile_of(piles, card)
    return cover in pile and pile.index(card) < pile.index(cover)


def lies(piles, card, place, subject):
    if place.startswith("under"):
        return is_under(piles, card, subject if place == "under it" else cards_named(place)[0])
    return {
        "on top of it": is_under(piles, subject, card),
        "on its foundation": piles.is_home(card),
        "in the reserve": card in piles.reserve,
        "in the waste": card in piles.waste,
    }[place]


def check_sentence(position, sentence, subject):
    """Gives the kinds of statement in it."""
    piles, named = position.piles, cards_named(sentence)
    if sentence.endswith("can never move."):
        others = reachable(position, limit=300)
        for card in named:
            assert not any(
                move.card == card
                for each in others
                for move in each.moves(position.game)
                if not is_idle(each, move)
            )
        yield "never"
    elif " needs " in sentence:
        assert f"needs {position.game.needs(subject)}, but" in sentence
        assert sorted(set(named[1:]) & set(position.game.parents[subject])) == sorted(
            position.game.parents[subject]
        )
        clauses = re.findall(
            rf"(the {CARD}(?:(?:,| and) {CARD})*) (?:is|are) (under the {CARD}|[a-z ]+?(?=,| and the|\.))",
            sentence,
        )
        assert sum(len(cards_named(cards)) for cards, _ in clauses) == len(position.game.parents[subject])
        for cards, place in clauses:
            assert all(lies(piles, card, place, subject) for card in cards_named(cards))
            yield re.sub(CARD, "X", place)
    elif found := re.fullmatch(rf"It can’t go up before the {CARD}(?:, which is (.*))?\.", sentence):
        assert (named[0][1], RANK[named[0]] < RANK[subject], piles.is_home(named[0])) == (
            subject[1],
            True,
            False,
        )
        assert position.game.goal == "cards"
        assert not found[1] or lies(piles, named[0], found[1], subject)
        yield "up before"
    elif sentence.startswith("It can’t go up from under"):
        assert is_under(piles, subject, named[0])
        yield "up from"
    elif sentence.startswith("There is no win even if"):
        loose = sum(1 << index for index, card in enumerate(PACK) if card not in named)
        assert workshop.search_once(position.game, piles, 10**6, loose=loose)[0] is engine.Ending.EXHAUSTED
        yield "room"
    else:
        assert sentence == "The solver proves it, but has no short reason."
        yield "no reason"


def check_clash(before, move, win, sentence):
    """A sentence about the solver's win, from the position before the losing move."""
    game, piles, named = before.game, before.piles, cards_named(sentence)

    def landing(piles, move):
        if not move.to.isdigit():
            return {"F": "up", "C": "cell"}.get(move.to)
        return next(iter(piles.columns[int(move.to) - 1].cards[-1:]), "space")

    along = accumulate(win, lambda each, step: each.after(game, step), initial=piles)
    steps, place = (
        [(step.card, landing(each, step)) for each, step in zip(along, win, strict=False)],
        landing(piles, move),
    )
    first = list(takewhile(lambda step: step != (move.card, place), steps))
    assert after(before, win).piles.is_won()
    assert (", now in the waste" in sentence) <= (named[-1] in piles.waste[:-1])
    if ", now face down" in sentence:
        assert any(named[-1] in hidden for hidden, _ in piles.columns)
    assert (", now in the stock" in sentence) <= (named[-1] in piles.stock)
    kind = next(each for each in ("before it deals", "free cell", sentence.split()[1]) if each in sentence)
    sent_up = [card for card in PACK if piles.after(game, move).is_home(card) and not piles.is_home(card)]
    assert {
        "before it deals": lambda: (
            (move, named) == (DEAL, [win[0].card]) and f"makes {win.index(DEAL)} move" in sentence
        ),
        "free cell": lambda: (place, piles.cells.count(None)) == ("cell", 1) and (named[0], place) in first,
        "solver’s": lambda: named[0] in sent_up and (named[1], named[0]) in first,
        "fills": lambda: place == "space" and (named[0], "space") in first,
        "takes": lambda: place == named[0] and (named[1], place) in first,
        "covers": lambda: place == named[0] and (place, "up") in first,
        "puts": lambda: (
            is_under(piles.after(game, move), named[1], named[0]) and (named[1], named[0]) in first
        ),
    }[kind](), sentence
    yield kind


def is_idle(piles, move):
    """A King that heads a column goes to another empty one."""
    return (
        any(column == ((), column.cards) and column.cards[:1] == (move.card,) for column in piles.columns)
        and move.card[0] == "K"
    )


def test_every_cause_of_a_loss_is_true_and_every_kind_is_met():
    games, kinds = list(lost_games()), Counter()
    cases = [{"board": str(start), "moves": list(map(str, moves))} for start, moves in games]
    for (start, moves), account in zip(games, page_answers("cause", cases), strict=True):
        subject = None
        for sentence in re.findall(r"[A-Z].*?\.(?= |$)", account["text"]):
            subject = cards_named(sentence)[0] if " needs " in sentence else subject
            if "solver’s win" in sentence:
                win = list(map(yukon.Move.parse, account["win"]))
                kinds.update(check_clash(after(start, moves[:-1]), moves[-1], win, sentence))
            else:
                kinds.update(check_sentence(after(start, moves), sentence, subject))
        assert set(cards_named(account["text"])) <= set(account["cards"])
    assert set(kinds) >= {"never", "under it", "under the X", "on top of it", "up before", "room"}
    assert set(kinds) >= {"solver’s", "fills", "takes", "covers", "puts", "before it deals", "free cell"}
    assert kinds["no reason"] < len(games) / 10


def test_a_won_game_s_closest_call_and_shortest_win_are_true():
    chance, games = random.Random(2), []
    while len(games) < 60:
        start = endgame("yukon-classic", chance, 14)
        if win := yukon.solve(start, positions=2000).moves:
            games.append((start, win))
    cases = [{"board": str(start), "moves": list(map(str, win))} for start, win in games]
    calls = 0
    for (start, win), found in zip(games, page_answers("hindsight", cases), strict=True):
        assert 52 - sum(start.piles.foundations) <= found["shortest"] <= len(win)
        if call := found["closestCall"]:
            position = after(start, win[: call["count"]])
            choices = {
                frozenset(position.play(move).piles.columns): position.play(move)
                for move in position.legal_moves()
            }
            choices.pop(frozenset(position.piles.columns), None)
            verdicts = [plainly_winnable(each, returns=True) for each in choices.values()]
            assert call["all"] == len(verdicts)
            assert verdicts.count(False) <= call["losing"] <= len(verdicts) - verdicts.count(True)
            calls += verdicts.count(False) > 0
    assert calls > 0
