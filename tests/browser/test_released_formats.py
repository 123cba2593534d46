"""What each release stored, opened by this one. The samples were written by playing that release."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

import yukon
from tests.browser.cases import export, figures, import_file

RELEASES = sorted((Path(__file__).parent.parent / "samples").iterdir())
every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)

RESTORE = """([{ games, setAside, localStorage: notes }]) => new Promise((resolve) => {
  localStorage.clear();
  Object.assign(localStorage, notes);
  const opening = indexedDB.open("yukon", 1);
  opening.onupgradeneeded = ({ target: { result: database } }) => {
    const store = database.createObjectStore("games", { keyPath: "id" });
    store.createIndex("deal", ["game", "deal"]);
    store.createIndex("updated", "updated");
    store.createIndex("gameUpdated", ["game", "updated"]);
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
    for game in yukon.GAMES:
        table.page.get_by_role("combobox", name="Game").select_option(game)
        names, values = (table.page.locator(f".tiles {tag}").all_inner_texts() for tag in ("dt", "dd"))
        history = table.page.locator(".outcome:not(.other)").all_inner_texts()
        shown[game] = {"figures": dict(zip(names, values, strict=True)), "history": history}
    table.button("Close").click()
    return shown


def lines_in(games):
    return {(game["game"], line["actions"]) for game in games for line in game.get("lines", [game])}


@pytest.mark.also_in_firefox
@every_release
def test_its_storage_opens_whole(visit, release):
    stored, shown, table = read(release, "storage"), read(release, "shown"), visit()
    table.page.goto(f"{table.site}robots.txt")
    table.page.evaluate(RESTORE, [stored])

    assert table.open().screen() == shown["table"], "its last move was only in an unsaved note"
    assert statistics(table) == shown["statistics"]
    assert lines_in(table.stored()) == lines_in(stored["games"])
    assert table.stored("setAside") == stored["setAside"] != []
    assert table.page.evaluate("Object.keys(localStorage)") == ["yukon.settings"]
    expect(table.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(table.page.locator("#clock")).to_be_hidden()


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
            assert table.screen() == shared["screen"]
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
