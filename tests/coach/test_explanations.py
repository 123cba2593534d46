"""Each kind of sentence on why a move loses, held against the plain rules."""

import random
from collections import Counter
from functools import cache

import yukon
from tests.support.claims import claims_of
from tests.support.harm import TRUTHS, Scene
from tests.support.node import page_answers
from tests.support.positions import as_seen, cards_named, endgame, wander, with_hidden_shuffled
from yukon import engine
from yukon.coach.words import account_in_words, in_words

GAMES = ["yukonic-plague", "yukon-classic", "yukon", "alaska", "russian", "scorpion", "wasp", "australian"]
GAMES += ["queensland", "russian+cells=1", "yukon-classic+returns=no", "queenie+build=suit"]
GAMES += ["alaska+returns=no", "yukonic-plague+build=suit+direction=both"]
GAMES += [f"{game}+columns=2/8,2/8,2/8,3/8,3/8" for game in ("russian", "yukon-classic", "queensland")]
CHECKS_OF_A_KIND = 8


@cache
def losing_moves():
    """Winnable endgames, each with a move that loses it and the facts about that. The smallest come first."""
    chance, found = random.Random(1), []
    for game in GAMES:
        for _ in range(300):
            start = endgame(game, chance, chance.randint(8, 26))
            start = wander(start, chance, chance.randrange(4))[1]
            if engine.probe(start.game, start.piles, 500) is engine.Ending.FOUND:
                for move in start.piles.moves(start.game):
                    piles = start.piles.after(start.game, move)
                    if engine.probe(start.game, piles, 500) is engine.Ending.EXHAUSTED:
                        found.append((start, move, explain(start, move, may_peek=True)))
    return sorted(found, key=lambda case: -sum(case[0].piles.foundations))


def explain(position, move, may_peek):
    return engine.explain(position.game, position.piles, [move], may_peek=may_peek)


def test_every_sentence_is_true_and_every_kind_is_met():
    checked, proven = Counter(), set()
    for start, move, facts in losing_moves():
        scene = Scene(start, move)
        for fact in facts:
            if fact.claim in TRUTHS and checked[fact.claim] < CHECKS_OF_A_KIND * (
                1 if fact.claim in proven else 4
            ):
                scene.is_whole = True
                assert scene.bears_out(fact), (str(start), move, in_words(start.game, fact))
                checked[fact.claim] += 1
                if scene.is_whole:
                    proven.add(fact.claim)
    assert proven == set(TRUTHS) == claims_of("harm", "plight", "explaining")


def test_nearly_every_loss_has_a_short_account():
    accounts = [facts for _, _, facts in losing_moves()]
    assert max(map(len, accounts)) == 3
    assert sum(bool(facts) and facts[-1].claim in TRUTHS for facts in accounts) > 0.95 * len(accounts)


def test_nothing_is_called_impossible_after_a_move_that_keeps_the_win():
    for start, _, _ in losing_moves()[:150]:
        move = yukon.solve(start).moves[0]
        assert not any(fact.claim in TRUTHS for fact in explain(start, move, may_peek=True))


def test_without_peeking_it_does_not_matter_where_the_unseen_cards_lie():
    chance, proofs = random.Random(2), 0
    for start, move, _ in [case for case in losing_moves() if case[0].piles.face_down() > 1][:400]:
        facts, other = explain(start, move, may_peek=False), with_hidden_shuffled(start, chance)
        assert facts == explain(other, move, may_peek=False) == explain(as_seen(start), move, may_peek=False)
        if own := [fact for fact in facts if fact.claim in TRUTHS]:
            proofs += 1
            assert proofs > 30 or all(map(Scene(other, move).bears_out, own)), (str(other), move)
    assert proofs > 10


def test_the_page_says_the_same_and_marks_the_cards():
    by_kind = {fact.claim: (start, move) for start, move, facts in losing_moves() for fact in facts}
    asked = [(*case, may_peek) for case in by_kind.values() for may_peek in (True, False)]
    cases = [{"board": str(start), "moves": [str(move)], "mayPeek": may} for start, move, may in asked]
    for (start, move, may_peek), found in zip(asked, page_answers("explain", cases), strict=True):
        assert found["text"] == account_in_words(start.game, explain(start, move, may_peek))
        assert set(cards_named(found["text"] or "")) <= set(found["cards"])


def test_a_review_says_why_the_move_lost():
    start = yukon.Position.parse(
        "Game: yukonic-plague\nFoundations: C-6 D-8 H-7 S-6\nReserve: 7C 7S 9D 8S\n: <8H> 8C\n"
        ": KC QD JC TD 9C\n: KS QH JS TH 9S\n: KD QC JD TC 9H\n: KH QS JH TS\n:\n:"
    )
    assert yukon.review(start, ["8S4"]).why is None
    assert yukon.review(start, ["8C4"]).why.endswith("Now the 8♠ can never leave the reserve.")
