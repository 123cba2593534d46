import random

import pytest

import yukon
from tests.support.positions import after, as_seen, board, endgame, wander, with_hidden_shuffled
from yukon.coach.hints import follow_hints

every_game = pytest.mark.parametrize("game", yukon.GAMES)


@every_game
def test_shuffling_the_face_down_cards_never_changes_a_hint(game):
    chance = random.Random(game)
    for number in range(1, 7):
        position = wander(yukon.deal(game, number), chance, 3 * number)[1]
        shuffled = with_hidden_shuffled(position, chance)
        assert shuffled != position
        assert yukon.hint(shuffled) == yukon.hint(position) == yukon.hint(as_seen(position))


def test_a_board_with_unknown_cards_gets_the_same_hint():
    hint = yukon.hint(board("unknown-cards"))
    assert hint == yukon.hint(yukon.deal("yukonic-plague", 1))
    assert hint.move == hint.plan[0]


@every_game
@pytest.mark.parametrize("number", [1, 2])
def test_each_plan_ends_in_progress_and_its_reasons_are_true(game, number):
    position = yukon.deal(game, number)
    while (hint := yukon.hint(position)).plan:
        start = position.piles
        for step, (move, reason) in enumerate(zip(hint.plan, hint.reasons, strict=True), 1):
            before, position = position.piles, position.play(move)
            assert reason == true_reason(before, move, position.piles) or reason.startswith(
                f"step {step} of {len(hint.plan)} toward "
            )
            assert before.face_down() == start.face_down()
        end = position.piles
        assert not hint.reasons[-1].startswith("step")
        assert end.locked() < start.locked() or sum(end.foundations) > sum(start.foundations)
    assert position.status != "playing"


def true_reason(before, move, now):
    def shown(card):
        return card.replace("T", "10").translate(str.maketrans("CDHS", "♣♦♥♠"))

    if now.is_won():
        return "wins the game"
    if now.face_down() < before.face_down():
        return f"turns a card in column {before.column_of(move.card) + 1}"
    if move.card in before.reserve:
        return f"frees the reserve's {shown(now.reserve[-1])}" if now.reserve else "empties the reserve"
    return f"sends {shown(move.card)} up" if move.to == "F" else None


@pytest.mark.parametrize("name", ["lost", "stuck"])
def test_there_is_no_move_where_nothing_helps(name):
    hint = yukon.hint(board(name))
    assert (hint.move, hint.plan, hint.outlook) == (None, (), "poor")


def test_a_hopeless_position_has_a_poor_outlook_and_still_a_move():
    position = yukon.Position.parse(
        "Game: russian\nFoundations: C-K D-K H-Q S-9\n: <TS> <KS> <QS> JS\n: KH" + "\n:" * 5
    )
    hint = yukon.hint(position)
    assert (str(hint.move), hint.reasons, hint.outlook) == ("KHF", ("sends K♥ up",), "poor")


def test_with_nothing_face_down_the_plan_is_the_win():
    position = board("tall-column")
    assert after(position, yukon.hint(position).plan).status == "won"


def test_giving_up_on_a_lost_game_early_changes_no_result():
    def play_to_the_end(position):
        while plan := yukon.hint(position).plan:
            position = after(position, plan)
        return position.piles.is_won()

    chance = random.Random(1)
    positions = [endgame("yukonic-plague", chance, 18) for _ in range(12)]
    results = list(map(follow_hints, positions))
    assert results == list(map(play_to_the_end, positions))
    assert set(results) == {True, False}
