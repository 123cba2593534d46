import random
from collections import Counter

import pytest

import yukon
from tests.support.games import FIRST_FIVE
from tests.support.plain import plainly_stuck
from tests.support.positions import board, endgame, wander
from tools import workshop
from yukon import engine
from yukon.record import Record
from yukon.rules.cards import PACK


@pytest.mark.parametrize(
    ("name", "status"), [("lost", "lost"), ("stuck", "stuck"), ("nearly-stuck", "playing")]
)
def test_status(name, status):
    assert board(name).status == status


@pytest.mark.parametrize("game", FIRST_FIVE)
def test_stuck_agrees_with_a_plain_search_and_knows_the_mark(game):
    chance, compared = random.Random(game), Counter()
    for number in range(1, 400):
        start = yukon.deal(game, number) if number % 2 else endgame(game, chance, chance.randint(10, 45))
        moves, _ = wander(start, chance, 30)
        position, mark = start, sum(start.piles.foundations)
        for move in moves:
            locked, position = position.piles.locked(), position.play(move)
            mark = max(sum(position.piles.foundations), mark if position.piles.locked() == locked else 0)
        if position.legal_moves() and not position.piles.is_won():
            is_stuck = plainly_stuck(position, min(mark, 51), limit=300)
            if is_stuck is not None:
                expected = "stuck" if is_stuck else "playing"
                assert engine.status(start.game, start.piles, moves) == expected, f"{start}\n{moves}"
                compared[expected] += 1
    assert min(compared["stuck"], compared["playing"]) >= 5


def test_a_position_with_too_many_shuffles_to_list_is_stuck_by_its_outlines():
    """The 5♠ needs the 6♦, which the 5♣ can leave only if all that lies on it rests on the 5♠."""
    position = yukon.Position.parse(
        "Game: yukonic-plague\nFoundations: C-4 D-5 H-A S-0\nReserve:\n: KC QD JC TD\n: JS TH\n"
        ": <KS> <6H> QH 8D 7S\n: 9C\n: KH QS\n: 7D 6S JH TC 9D 8C\n"
        ": KD QC JD TS 9H 8S 7H 6C 5H 4S 3H 2S 9S 8H 7C 6D 5C 4H 3S 2H AS 5S"
    )
    assert position.status == "stuck"


@pytest.mark.parametrize("game", FIRST_FIVE)
def test_outlines_call_no_position_stuck_that_can_make_progress(game):
    chance, proven = random.Random(game), 0
    for _ in range(1500):
        position = wander(endgame(game, chance, chance.randint(5, 24)), chance, chance.randint(0, 25))[1]
        if workshop.is_stuck_by_outlines(position.game, position.piles):
            proven += 1
            assert plainly_stuck(position, sum(position.piles.foundations), 300) is not False
    assert proven > 100 or game == "alaska"


def test_bringing_a_card_down_to_send_it_up_again_is_no_progress():
    buried = " ".join(f"<{card}>" for card in PACK if card[1] != "C" and card != "TS")
    replay = Record("russian", board=f"Foundations: C-K\n: {buried} TS" + "\n:" * 6, moves=["KC2"]).replay()
    assert replay.position.status == "playing"
    assert engine.status(replay.start.game, replay.start.piles, replay.moves) == "stuck"
    assert replay.brought_down == {"KC"}
