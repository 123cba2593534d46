import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.cases import QUIET_MOVES, TURNING
from tests.support.page_driver import saved_game

SAMPLE = (Path(__file__).parent / "samples" / "export-1.json").read_text()


def import_file(table, content):
    """What the page says to the file."""
    file = {"name": "games.json", "mimeType": "application/json", "buffer": content}
    dialog = table.page.get_by_role("dialog")
    dialog.locator("input[type=file]").set_input_files(file)
    return dialog.locator(":is(.status, .error):not(:empty)").inner_text()


def export_of(*games, **fields):
    return json.dumps({"format": "yukon-solitaire-games", "version": 1, "games": games, **fields}).encode()


def test_games_move_to_another_browser_and_a_second_import_changes_nothing(table, visit):
    table.play(QUIET_MOVES)
    table.choose("Export and import")
    with table.page.expect_download() as download:
        table.button("Export games").click()
    exported = download.value.path().read_bytes()

    elsewhere = visit().open("alaska/3")
    elsewhere.choose("Export and import")
    assert import_file(elsewhere, exported) == "Imported 1 game; 0 already here."
    merged = elsewhere.stored()
    assert import_file(elsewhere, exported) == "Imported 0 games; 1 already here."
    assert elsewhere.stored() == merged
    assert len(merged) == 2
    assert elsewhere.open("yukonic-plague/1").moves() == QUIET_MOVES


def test_a_version_1_export_is_read_however_an_editor_saved_it(table):
    table.choose("Export and import")
    assert import_file(table, SAMPLE.encode()) == "Imported 2 games; 0 already here."
    for encoding in ("utf-8-sig", "utf-16"):
        resaved = SAMPLE.replace("\n", "\r\n").encode(encoding)
        assert import_file(table, resaved) == "Imported 0 games; 2 already here."


def test_merging_keeps_the_longer_line_and_both_of_two_that_differ(table):
    table.store([saved_game(1), saved_game(2, actions="ADF 5S7"), saved_game(3)])
    incoming = export_of(saved_game(1, actions="ADF 5S7"), saved_game(2), saved_game(3, actions=TURNING))
    table.choose("Export and import")
    assert import_file(table, incoming) == "Imported 2 games; 1 already here."
    assert import_file(table, incoming) == "Imported 0 games; 3 already here."
    lines = sorted((game["origin"], game["actions"]) for game in table.stored() if game["started"])
    assert lines == [("game1", "ADF 5S7"), ("game2", "ADF 5S7"), ("game3", TURNING), ("game3", "ADF")]


def test_a_bad_file_is_refused_whole_with_the_reason(table):
    table.choose("Export and import")
    before = table.stored()
    for content, reason in [
        (SAMPLE.encode()[:200], "not JSON, or has been cut short"),
        (b"null", "not an export of Yukon games"),
        (export_of(version=2), "newer release"),
        (export_of(saved_game(1), saved_game(2, cursor=9)), "Game 2 in the file can’t be read: its “cursor”"),
        (export_of(saved_game(1, game="<b>golf</b>")), "its “game” is not valid"),
        (export_of(saved_game(1, deal="0")), "its “deal” is not valid"),
        (export_of(saved_game(1, actions="ADF ")), "its “actions” is not valid"),
        (export_of(saved_game(1, won={})), "its “won” is not valid"),
    ]:
        assert reason in import_file(table, content)
    expect(table.page.get_by_role("alert")).to_contain_text("Nothing was imported")
    assert table.stored() == before


def test_the_game_on_the_table_goes_on_from_its_imported_copy(table):
    table.play(QUIET_MOVES[:1])
    table.choose("Export and import")
    import_file(table, export_of(table.saved() | {"actions": " ".join(QUIET_MOVES), "cursor": 2}))
    table.button("Close").click()
    table.button("Undo").click()
    assert (table.moves(), table.saved()["actions"]) == (QUIET_MOVES[:1], " ".join(QUIET_MOVES))
