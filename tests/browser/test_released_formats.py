"""What each release stored, opened by this one. The samples were written by playing that release."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.cases import another_tab, export, figures, import_file
from tests.support.games import FIRST_FIVE

SAMPLES = Path(__file__).parent.parent / "samples"
RELEASES = sorted(SAMPLES.iterdir())
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
NO_OTHER_PILES = {"cells": [], "stock": 0, "waste": []}

# A sample has a place from the second version of the database on.
RESTORE = """([{ games, setAside, place, ...notes }]) => new Promise((resolve) => {
  localStorage.clear();
  Object.assign(localStorage, notes.localStorage);
  Object.assign(sessionStorage, notes.sessionStorage);
  const opening = indexedDB.open("yukon", place ? 2 : 1);
  opening.onupgradeneeded = ({ target: { result: database } }) => {
    const store = database.createObjectStore("games", { keyPath: "id" });
    store.createIndex("deal", ["game", "deal"]);
    if (place) {
      database.createObjectStore("place").put(place, "place");
    } else {
      store.createIndex("updated", "updated");
      store.createIndex("gameUpdated", ["game", "updated"]);
    }
    const aside = database.createObjectStore("setAside", { autoIncrement: true });
    for (const game of games) store.put(game);
    for (const entry of setAside) aside.add(entry);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""


def read(release, name):
    return json.loads((release / f"{name}.json").read_bytes())


def statistics(table):
    """As release 1.0.0 listed them: it hid the other lines of a game."""
    shown = {}
    figures(table)
    for game in FIRST_FIVE:
        table.page.get_by_role("combobox", name="Game").select_option(game)
        names, values = (table.page.locator(f".tiles {tag}").all_inner_texts() for tag in ("dt", "dd"))
        history = table.page.locator(".outcome:not(.other)").all_inner_texts()
        shown[game] = {"figures": dict(zip(names, values, strict=True)), "history": history}
    table.button("Close").click()
    return shown


def lines_in(games):
    return {(game["game"], line["actions"]) for game in games for line in game.get("lines", [game])}


def restored(table, stored):
    table.page.goto(f"{table.site}robots.txt")
    table.page.evaluate(RESTORE, [stored])
    table.page.goto(table.site)
    return table.settle()


@pytest.mark.also_in_firefox
@every_release
def test_its_storage_opens_whole(visit, release):
    stored, shown = read(release, "storage"), read(release, "shown")
    table = restored(visit(), stored)
    assert table.screen() == NO_OTHER_PILES | shown["table"], "its last move was only in an unsaved note"
    assert statistics(table) == shown["statistics"]
    assert lines_in(table.stored()) == lines_in(read(release, "export")["games"])
    assert table.stored("setAside") == stored["setAside"] != []
    assert [key for key in table.page.evaluate("Object.keys(localStorage)") if "unsaved" in key] == []
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(table.page.locator("#clock")).to_be_hidden()
    assert import_file(table, (release / "export.json").read_bytes()).startswith("Imported 0 games")


def test_the_puzzles_boards_and_tab_of_release_1_1_0_are_as_they_were_left(visit):
    stored = read(SAMPLES / "1.1.0", "storage")
    bookmark = json.loads(stored["sessionStorage"]["yukon.showing"])
    stored["place"]["latest"] = stored["place"]["current"]["yukonic-plague"]
    stored["localStorage"] = {
        key: note for key, note in stored["localStorage"].items() if "unsaved" not in key
    }
    table = restored(visit(), stored)
    assert table.saved()["id"] == bookmark["id"]
    assert another_tab(table).open().saved()["id"] == stored["place"]["latest"]
    table.choose("Puzzles")
    table.page.get_by_role("combobox", name="Game").select_option("yukonic-plague")
    expect(table.button("Puzzle 1, solved at the first try")).to_be_visible()
    expect(table.button("Puzzle 2, tried")).to_be_visible()
    table.button("Close").click()
    table.choose("Paste a board")
    expect(table.page.get_by_role("textbox", name="Board")).to_have_value(": 5C")


def test_a_later_upgrade_of_the_database_keeps_the_game_in_progress(table):
    table.play(["ADF"])
    later = another_tab(table)
    later.page.add_init_script("""const open = indexedDB.open.bind(indexedDB);
      indexedDB.open = (name, version) => open(name, version && version + 1);""")
    assert later.open().saved() == table.saved()


@every_release
def test_its_export_is_read_however_an_editor_saved_it(visit, release):
    text, table = (release / "export.json").read_text("utf-8"), visit().open()
    assert "; 0 already here" in import_file(table, text.encode())
    for encoding in ("utf-8-sig", "utf-16"):
        resaved = json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode(encoding)
        assert import_file(table, resaved).startswith("Imported 0 games")
    assert statistics(table) == read(release, "shown")["statistics"]
    again = json.loads(export(table))
    assert lines_in(again["games"]) == lines_in(json.loads(text)["games"])
    assert again["setAside"] == json.loads(text)["setAside"]


@every_release
def test_its_links_open_what_they_did(visit, release):
    table = visit()
    for shared in read(release, "shown")["links"].values():
        table.open(shared["link"])
        if shared["screen"]:
            assert table.screen() == NO_OTHER_PILES | shared["screen"]
        else:
            expect(table.page.locator("#deal-name")).to_have_text("Daily · 1 Mar 2026")


def test_a_game_that_version_1_left_at_an_unknown_card_asks_for_it(visit):
    table = visit().open()
    import_file(table, (RELEASES[0] / "export.json").read_bytes())
    figures(table)
    table.page.get_by_role("combobox", name="Game").select_option("yukonic-plague")
    table.page.get_by_role("button", name="Continue Your own board").first.click()
    table.button("Redo").click()
    table.button("Queen of diamonds").click()
    assert table.moves() == ["5C7"]
