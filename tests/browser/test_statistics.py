from playwright.sync_api import expect

import yukon
from tests.browser.cases import LAST_MOVE, ONE_FROM_THE_END, figures, first_move, outcomes, sample_board
from tests.support.page_driver import board_link, saved_game
from tests.support.servers import wait_until


def win(number, ms, moves, *help_used, **fields):
    return saved_game(number, won={"ms": ms, "moves": moves, "help": help_used}, **fields)


def test_the_figures_come_from_the_stored_games(table):
    table.store(
        [
            win(1, 400_000, 120),
            win(2, 247_000, 131, "hint"),
            saved_game(3, unwinnable=True),
            win(4, 9_000, 70, "solver"),
            saved_game(5),
            saved_game(6, "", started=False),
            win(7, 500_000, 98, "undo"),
            saved_game(8, game="alaska", state="dead end"),
        ]
    )
    assert figures(table) == {
        "Played": "5",
        "Won": "4",
        "Win rate": "80%",
        "Clean wins": "1",
        "Streak": "1",
        "Best streak": "3",
        "Best time": "4:07",
        "Fewest moves": "98",
    }
    page = table.page
    assert page.locator(".outcome").all_inner_texts() == [
        "Won",
        "Lost",
        "Won",
        "Unwinnable",
        "Won",
        "Clean win",
    ]
    expect(
        page.get_by_role("img", name="Win rate went from 100% to 80% over the last 5 games")
    ).to_be_visible()
    expect(page.get_by_role("dialog")).to_contain_text("unless it turns out")
    page.get_by_role("combobox", name="Game").select_option("alaska")
    assert page.locator(".outcome").all_inner_texts() == ["Lost"]


def test_win_undo_win_again_and_restart_counts_once(visit):
    table = visit().open(board_link("yukon-classic", ONE_FROM_THE_END))
    table.play([LAST_MOVE], table.drag)
    first_win = table.saved()["wins"]
    table.button("Undo").click()
    table.play([LAST_MOVE], table.drag)
    table.button("Restart").click()
    assert table.saved()["wins"] == first_win
    shown = figures(table)
    assert (shown["Played"], shown["Won"], shown["Streak"]) == ("1", "1", "1")


def test_a_game_given_up_is_a_loss_until_it_is_taken_up_again(visit):
    table = visit().open("yukon/1")
    table.play([first_move(yukon.deal("yukon", 1))])
    assert figures(table)["Played"] == "0"
    table.button("Close").click()
    table.button("New deal").click()
    expect(table.page.locator("#moves")).to_have_text("0")
    assert figures(table)["Played"] == "1"

    table.button("Continue Deal 1").click()
    expect(table.page.locator("#moves")).to_have_text("1")
    assert figures(table)["Played"] == "0"
    table.button("Replay Deal 1").click()
    expect(table.page.locator("#moves")).to_have_text("0")
    assert [game["deal"] for game in table.settle().stored()].count("1") == 1, (
        "nothing is stored before a move"
    )
    assert table.saved()["help"] == ["replay"]


def test_a_second_try_at_a_deal_remembers_the_solver(table):
    table.store([win(1, 9_000, 70, "solver", deal="2", actions="", help=["solver"])])
    assert table.open("yukonic-plague/2").saved()["help"] == ["solver", "replay"]


def test_a_review_from_the_history_leaves_the_game_in_progress_as_it_was(visit):
    table = visit(safeAutoplay=True).open("yukonic-plague/2")
    table.play(["TS7"], table.drag)
    table.store([saved_game(1, "5C7"), win(2, 9_000, 70)])
    shown, [playing] = table.screen(), [game for game in table.stored() if game["deal"] == "2"]
    before = figures(table)
    table.page.get_by_role("button", name="Review Deal 1").last.click()
    table.button("Play from here").wait_for()
    expect(table.page.locator("#deal-name")).to_have_text("Deal 1")
    table.button("Undo").dispatch_event("click")
    table.button("Close message").click()

    assert table.screen() == shown
    assert figures(table) == before
    assert outcomes(table.reload()) == ["In progress", "Clean win", "Lost"]
    stored = {game["id"]: game for game in table.stored()}
    assert stored["game1"] == saved_game(1, "5C7", help=["solver"])
    assert stored[playing["id"]] | {"ms": 0} == playing | {"ms": 0}


def test_playing_on_from_a_review_takes_that_game_up(table):
    table.play(["5C7"])
    table.store([saved_game(1, "ASF TS7", deal="2")])
    figures(table)
    table.button("Review Deal 2").click()
    table.button("Play from here").click()
    expect(table.page.locator("#panel")).to_be_hidden()
    assert (table.saved()["id"], outcomes(table)) == ("game1", ["In progress", "Lost"])


def test_a_link_gives_up_the_game_in_progress_only_with_its_first_move(table):
    table.play(["5C7"])
    table.open("yukonic-plague/2")
    expect(table.page.locator("#toast")).to_contain_text("A move here gives up Deal 1")
    assert outcomes(table) == ["In progress"]
    table.play(["ASF"])
    expect(table.page.locator("#toast")).to_contain_text("You left a game unfinished")
    assert outcomes(table) == ["In progress", "Lost"]


def test_a_streak_follows_the_order_in_which_games_ended(table):
    begun_first_and_won_last = win(3, 9_000, 70, began=1)
    table.store([begun_first_and_won_last, saved_game(2)])
    assert figures(table)["Streak"] == "1"


def test_a_win_can_be_reviewed_after_a_restart_has_gone_another_way(visit):
    table = visit().open(board_link("yukon-classic", ONE_FROM_THE_END))
    table.play([LAST_MOVE], table.drag)
    won = table.moves()
    table.button("Restart").click()
    table.play(["KS4"], table.drag)
    figures(table.reload())
    table.button("Review Your own board").click()
    expect(table.page.locator("#panel")).to_contain_text("You won this game")
    table.button("Next").click()
    expect(table.card("TH")).to_be_visible()
    table.button("Play from here").click()
    assert table.moves() == won[:1]

    table.play(["THF"], table.drag)
    expect(table.page.get_by_role("region", name="Victory")).to_contain_text("Won with a restart")


def test_giving_up_an_unwinnable_deal_is_no_loss(visit):
    table = visit().open(board_link("yukon-classic", sample_board("stuck")))
    table.play([first_move(yukon.Position.parse(sample_board("stuck")))], table.drag)
    table.button("New deal").click()
    wait_until(lambda: any(game["unwinnable"] for game in table.stored()))
    assert figures(table)["Played"] == "0"
    assert table.page.locator(".outcome").all_inner_texts() == ["Unwinnable"]


def test_a_history_worth_keeping_is_warned_once_that_the_browser_may_erase_it(table):
    table.page.add_init_script("navigator.storage.persisted = async () => false")
    table.store([saved_game(number) for number in range(5)])
    table.reload()
    expect(table.page.locator("#notices")).to_contain_text("may erase your games")
    shown = table.reload().page.locator("#deal-name").inner_text()
    table.button("New deal").click()
    expect(table.page.locator("#deal-name")).not_to_have_text(shown)
    figures(table)
    expect(table.page.locator("#notices")).to_be_empty()


def test_the_back_button_gives_up_no_game(table):
    table.play(["ADF"])
    for _ in range(2):
        shown = table.page.evaluate("history.state.id")
        table.button("New deal").click()
        wait_until(lambda old=shown: table.page.evaluate("history.state.id") != old)
    table.button("Hint").click()
    table.button("Play it").click()
    playing = table.saved()["id"]
    for name in ("#moves:text-is('0')", "#deal-name:text-is('Deal 1')"):
        table.page.evaluate("history.back()")
        table.page.wait_for_selector(name)
    assert outcomes(table) == ["In progress", "Lost"]
    assert next(game for game in table.stored() if game["id"] == playing)["standing"]["state"] == "open"


def test_the_solver_s_help_in_a_shared_position_reaches_one_s_own_game_of_the_deal(table):
    table.play(["ADF"])
    table.open("yukonic-plague/#deal=1&moves=2C1").button("Can I still win?").click()
    table.page.wait_for_selector("body[data-verdict]")
    wait_until(lambda: all("solver" in game["help"] for game in table.stored()))
    assert table.open("yukonic-plague/1").saved()["help"] == ["solver"]
