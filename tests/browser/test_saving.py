import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.cases import (
    LAST_MOVE,
    ONE_FROM_THE_END,
    QUIET_MOVES,
    TURNING,
    figures,
    hold_requests,
    sample_link,
)
from tests.support.page_driver import Table, board_link, saved_game

SAMPLES = Path(__file__).parent / "samples"


def another_tab(table):
    return Table(table.page.context.new_page(), table.site)


def test_a_reload_keeps_the_game_and_its_undo_history(table):
    table.play([TURNING, "ADF"])
    after_both = table.screen()
    table.button("Undo").click()
    after_one = table.settle().screen()

    assert table.reload().screen() == after_one
    table.button("Redo").click()
    assert table.settle().screen() == after_both
    hold_requests(table.page, "view")
    table.button("Restart").click()
    assert table.screen()["columns"][1] == {"hidden": 2, "cards": ["5C", "8C"]}
    table.button("Redo").click()
    assert table.screen() == after_one, "undo and redo need no server"


def test_the_page_opens_on_the_last_game_and_a_link_destroys_none(table):
    table.play(QUIET_MOVES)
    table.open("alaska/7")
    assert table.moves() == []
    assert table.open("").saved()["game"] == "alaska"
    assert table.open("yukonic-plague/1").moves() == QUIET_MOVES
    assert len(table.stored()) == 2


def test_closing_the_tab_during_the_finish_is_still_a_win(visit):
    table = visit(motion=True).open(board_link("yukon-classic", ONE_FROM_THE_END))
    table.page.keyboard.type(LAST_MOVE)
    later = another_tab(table)
    table.page.goto("about:blank")
    assert later.open().screen()["status"] == "won"
    assert figures(later)["Won"] == "1"


@pytest.mark.parametrize("unheard", [[], ["pagehide", "visibilitychange"]], ids=["warned", "unwarned"])
def test_a_write_that_a_closing_tab_could_not_finish_is_recovered(table, unheard):
    for event in unheard:
        table.page.add_init_script(f"addEventListener('{event}', e => e.stopImmediatePropagation(), true)")
    table.reload()
    table.page.evaluate("() => { IDBObjectStore.prototype.put = () => { throw new Error('too late') } }")
    table.play(QUIET_MOVES)
    assert table.reload().moves() == QUIET_MOVES
    assert table.page.evaluate("Object.keys(localStorage)") == ["yukon.settings"]


def test_two_tabs_follow_one_game(table):
    second = another_tab(table).open()
    table.play(QUIET_MOVES[:1])
    expect(second.page.locator("#moves")).to_have_text("1")
    second.settle().play(QUIET_MOVES[1:])
    expect(table.page.locator("#moves")).to_have_text("2")
    assert [game["actions"] for game in table.settle().stored()] == [" ".join(QUIET_MOVES)]


def test_two_tabs_that_play_apart_keep_both_lines_and_count_once(table):
    second = another_tab(table)
    second.page.add_init_script(
        "Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} })"
    )
    second.open()
    table.play(QUIET_MOVES)
    second.play([TURNING])
    assert sorted(game["actions"] for game in second.stored()) == [TURNING, " ".join(QUIET_MOVES)]
    assert (table.reload().moves(), second.reload().moves()) == (QUIET_MOVES, [TURNING])
    figures(table)
    assert table.page.locator(".history li").count() == 1


def test_damaged_records_are_set_aside_and_the_rest_opens(table):
    table.play(QUIET_MOVES)
    later = table.saved()["updated"] + 60_000
    damaged = [saved_game(1, updated=later, actions=7), saved_game(2, updated=later + 1, actions="KS1")]
    from_a_later_release = saved_game(3, updated=later + 2, version=2)
    table.store([*damaged, from_a_later_release])

    assert table.open().moves() == QUIET_MOVES
    expect(table.page.locator("#notices")).to_contain_text("set aside")
    assert (
        sorted((each["record"] for each in table.stored("setAside")), key=lambda game: game["id"]) == damaged
    )
    assert from_a_later_release in table.stored()


def test_with_storage_blocked_the_game_plays_and_says_that_it_is_not_saving(visit):
    table = visit()
    table.page.add_init_script("""for (const name of ["indexedDB", "localStorage"]) {
      Object.defineProperty(window, name, { get() { throw new DOMException("denied", "SecurityError") } });
    }""")
    table.open().open("yukonic-plague/1").play(QUIET_MOVES)
    expect(table.page.locator("#moves")).to_have_text("2")
    expect(table.page.locator("#notices")).to_contain_text("isn’t being saved")
    with table.page.expect_download() as download:
        table.button("Export").click()
    assert json.loads(download.value.path().read_text())["games"][0]["actions"] == " ".join(QUIET_MOVES)


def test_full_storage_is_reported_until_there_is_room_again(table):
    table.page.evaluate("""() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => { throw new DOMException("full", "QuotaExceededError") };
    }""")
    table.play(QUIET_MOVES[:1])
    expect(table.page.locator("#notices")).to_contain_text("isn’t being saved")
    table.page.evaluate("() => { IDBObjectStore.prototype.put = window.put }")
    table.play(QUIET_MOVES[1:])
    expect(table.page.locator("#notices")).to_be_empty()
    assert table.moves() == QUIET_MOVES


def test_persistent_storage_is_asked_for_after_a_first_move(table):
    table.page.evaluate("() => { window.asked = 0; navigator.storage.persist = async () => window.asked++ }")
    table.play(QUIET_MOVES)
    assert table.page.evaluate("window.asked") == 1


def test_what_version_1_stored_still_opens(visit):
    sample = json.loads((SAMPLES / "storage-1.json").read_text())
    table = visit(**sample["settings"]).open("yukon/1")
    table.store([{**game, "updated": table.saved()["updated"] + 60_000} for game in sample["games"]])
    assert table.open().moves() == ["ADF"]
    table.button("Redo").click()
    assert table.moves() == ["ADF", TURNING]
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(table.page.locator("#clock")).to_be_hidden()


def test_the_clock_starts_with_the_first_move_and_pauses_while_the_tab_is_hidden(visit):
    table = visit()
    table.page.clock.install()
    table.open("yukonic-plague/1")

    def pass_an_hour(hidden):
        table.page.evaluate(
            """(value) => {
              Object.defineProperty(document, "hidden", { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )
        table.settle().page.clock.fast_forward("01:00:00")

    pass_an_hour(hidden=False)
    table.play(["ADF"])
    for hidden in (False, True, True, False):
        pass_an_hour(hidden)
    expect(table.reload().page.locator("#clock")).to_contain_text("2:0")
    assert table.saved()["ms"] // 3_600_000 == 2


def test_only_the_tab_that_turns_an_unknown_card_is_asked_for_it(visit):
    table = visit().open(sample_link("unknown-cards"))
    second = another_tab(table).open()
    table.tap(TURNING)
    table.button("King of spades").click()
    expect(second.card("KS")).to_be_visible()
    assert second.page.get_by_role("dialog").count() == 0
    assert second.moves() == [TURNING]
