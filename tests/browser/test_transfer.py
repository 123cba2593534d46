import json

from playwright.sync_api import expect

from tests.browser.cases import QUIET_MOVES, TURNING, export, figures, import_file, outcomes
from tests.support.page_driver import saved_game


def export_of(*games, **fields):
    return json.dumps({"format": "yukon-solitaire-games", "version": 2, "games": games, **fields}).encode()


def test_a_backup_restores_the_game_in_progress_the_streak_and_the_settings(visit):
    table = visit(sounds=True).open("yukonic-plague/1")
    table.store([saved_game(1, won={}), saved_game(2, "", started=False)])
    table.play(QUIET_MOVES)
    backup = export(table)

    cleared = visit().open()
    cleared.button("New deal").click()
    assert import_file(cleared, backup) == "Imported 2 games; 0 already here."
    assert cleared.moves() == QUIET_MOVES
    assert import_file(cleared, backup) == "Imported 0 games; 2 already here."
    assert outcomes(cleared) == ["In progress", "Clean win"]
    assert cleared.page.evaluate("JSON.parse(localStorage['yukon.settings']).sounds")
    assert figures(cleared)["Streak"] == "1"


def test_a_device_whose_clock_is_ahead_loses_us_no_game(table):
    table.play(["ADF"])
    ahead = saved_game(10**7, "ASF", "open", deal="2")
    import_file(table, export_of(ahead, current={"yukonic-plague": ahead["id"]}, latest=ahead["id"]))
    assert outcomes(table) == ["In progress", "In progress"]
    assert table.moves() == ["ADF"]


def test_an_older_backup_replaces_nothing(table):
    table.play(QUIET_MOVES)
    backup = export(table)
    table.button("Restart").click()
    table.play([TURNING])
    assert import_file(table, backup) == "Imported 0 games; 1 already here."
    assert (table.moves(), table.saved()["help"], outcomes(table)) == (
        [TURNING],
        ["restart"],
        ["In progress"],
    )


def test_the_game_on_the_table_goes_on_from_a_copy_that_was_played_further(table, visit):
    table.play(QUIET_MOVES[:1])
    elsewhere = visit().open()
    import_file(elsewhere, export(table))
    elsewhere.play(QUIET_MOVES[1:])
    import_file(table, export(elsewhere))
    expect(table.page.locator("#moves")).to_have_text("2")


def test_a_game_with_an_illegal_move_is_set_aside_and_counts_for_nothing(table):
    words = import_file(table, export_of(saved_game(1, "ADF 5C1"), saved_game(2, won={})))
    assert words.startswith("Imported 1 game; 0 already here. Set aside as against the rules: 1 game")
    assert "5♣ needs a red 6" in words
    assert outcomes(table) == ["Clean win"]


def test_a_bad_file_is_refused_whole_with_the_reason(table):
    for content, reason in [
        (export_of(saved_game(1))[:200], "not JSON, or has been cut short"),
        (b"null", "not an export of Yukon games"),
        (export_of(version=3), "newer release"),
        (export_of(saved_game(1), saved_game(2, "ADF ")), "Game 2 in the file can’t be read: its “lines”"),
        (export_of(saved_game(1, game="<b>golf</b>")), "its “game” is not valid"),
        (export_of(saved_game(1, deal="0")), "its “deal” is not valid"),
        (export_of(saved_game(1, wins=[{}])), "its “wins” is not valid"),
    ]:
        words = import_file(table, content)
        assert words.startswith("Nothing was imported.")
        assert reason in words
    assert table.stored() == []


def test_a_long_import_shows_its_progress(table):
    """`benchmarks.page_load` imports 100,000 whole games."""
    table.page.evaluate("""() => {
      window.shares = new Set();
      new MutationObserver(([{ target }]) => window.shares.add(target.getAttribute("value")))
        .observe(document, { subtree: true, attributeFilter: ["value"] });
    }""")
    assert import_file(table, export_of(*map(saved_game, range(2000)))).startswith("Imported 2,000 games")
    assert table.page.evaluate("[...window.shares]") == ["0.25", "0.5", "0.75", "1"]


def test_an_export_says_when_storage_could_not_be_read(table):
    table.page.evaluate("() => { IDBObjectStore.prototype.getAll = () => { throw new Error('unreadable') } }")
    table.choose("Export and import")
    table.button("Export games").click()
    expect(table.page.get_by_role("alert")).to_contain_text("Storage could not be read")


def test_imported_settings_make_no_move(table):
    table.play(["2C1"], table.drag)
    import_file(table, export_of(settings={"safeAutoplay": True}))
    assert table.moves() == ["2C1"]
