"""Plays the page in Chromium as a person would, for the browser tests and the page benchmarks."""

import json
import math
import os
import shutil
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any
from urllib.parse import quote

from playwright.sync_api import Browser, BrowserContext, Locator, Page, ViewportSize, sync_playwright

import yukon
from tests.support.servers import yukon_server

DESKTOP: ViewportSize = {"width": 1440, "height": 900}
PHONE: ViewportSize = {"width": 390, "height": 844}
PATIENCE_MS = 90_000
DOUBLE_TAP_MS = 320

_QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
_STRIP_POINT = """(element) => {
  element.scrollIntoView({ block: "nearest" });
  const { x, y } = element.getBoundingClientRect();
  return [x + 12, y + 8];
}"""
_SCREEN = """() => {
  const pile = (name) => document.querySelector(`[data-pile="${name}"]`);
  const cards = (name) => [...pile(name).querySelectorAll("[data-card]")].map((card) => card.dataset.card);
  const column = (name) => ({ hidden: pile(name).querySelectorAll(".back").length, cards: cards(name) });
  return {
    columns: [..."1234567"].map(column),
    reserve: cards("reserve"),
    foundations: Object.fromEntries([..."CDHS"].map((suit) => [suit, cards(`F${suit}`).length])),
    status: document.body.dataset.status,
  };
}"""
_IN_STORE = """([name, records]) => new Promise((resolve, reject) => {
  const opening = indexedDB.open("yukon");
  opening.onsuccess = () => {
    const transaction = opening.result.transaction(name, "readwrite");
    const store = transaction.objectStore(name);
    const all = records ? null : store.getAll();
    for (const record of JSON.parse(records ?? "[]")) store.put(record);
    transaction.oncomplete = () => { opening.result.close(); resolve(all?.result); };
    transaction.onabort = () => reject(transaction.error);
  };
})"""


@contextmanager
def chromium() -> Iterator[Browser]:
    """The browser named by YUKON_CHROMIUM, or else one on PATH, or else Playwright's own."""
    on_path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    with sync_playwright() as playwright:
        program = os.environ.get("YUKON_CHROMIUM") or on_path
        browser = playwright.chromium.launch(executable_path=program, args=_QUIET_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def measure_page(*checks: Callable[[Browser, str], bool]) -> int:
    """Runs benchmarks against a fresh server, and gives the exit status."""
    with yukon_server() as server, chromium() as browser:
        # Once it has answered a search, the server has stopped compiling and leaves the processor alone.
        with browser.new_context() as context:
            record = {"game": "russian", "deal": "1", "moves": []}
            context.request.post(f"{server.url}api/solve", data=record, timeout=PATIENCE_MS)
        met = [check(browser, server.url) for check in checks]
    return 0 if all(met) else 1


def new_visitor(
    browser: Browser,
    size: ViewportSize = DESKTOP,
    *,
    touch: bool = False,
    motion: bool = False,
    **settings: object,
) -> BrowserContext:
    """A browser profile with nothing stored but these settings."""
    context = browser.new_context(
        viewport=size, has_touch=touch, reduced_motion="no-preference" if motion else "reduce"
    )
    context.set_default_timeout(PATIENCE_MS)
    stored = json.dumps(json.dumps({"version": 1, "welcomed": True, **settings}))
    context.add_init_script(f"try {{ localStorage['yukon.settings'] ??= {stored} }} catch {{}}")
    return context


@cache
def winning_line(game: str, deal: int) -> tuple[str, ...]:
    solution = yukon.solve(yukon.deal(game, deal), seconds=60)
    if solution.verdict != "winnable":
        raise ValueError(f"{game} {deal} is {solution.verdict}")
    return tuple(map(str, solution.moves))


def deal_link(game: str, deal: int, moves: Iterable[str]) -> str:
    return f"{game}/{deal}#moves={'.'.join(moves)}"


def board_link(game: str, board: str) -> str:
    return f"{game}#board={quote(board)}"


def saved_game(number: int, **fields: object) -> dict[str, object]:
    """A game in the stored format, played `number` minutes into 2026."""
    name, moment = f"game{number}", 1_767_225_600_000 + number * 60_000
    return {
        "version": 1,
        "id": name,
        "origin": name,
        "game": "yukonic-plague",
        "deal": "1",
        "actions": "ADF",
        "cursor": 1,
        "began": moment,
        "played": moment,
        "updated": moment,
        "ms": 60_000,
        "started": True,
        "help": [],
        "daily": None,
        "level": None,
        "deadEnd": False,
        "unwinnable": False,
        "won": None,
        "revision": 1,
        "writer": "elsewhere",
        **fields,
    }


class Table:
    """One tab."""

    def __init__(self, page: Page, site: str, *, touch: bool = False) -> None:
        self.page = page
        self.site = site
        self._press = page.touchscreen.tap if touch else page.mouse.click
        self._last_tap = (0.0, 0.0)

    def open(self, link: str = "") -> "Table":
        if self.page.url != "about:blank":
            self.page.goto("about:blank")
        self.page.goto(self.site + link)
        return self.settle()

    def reload(self) -> "Table":
        self.page.reload()
        return self.settle()

    def settle(self) -> "Table":
        """Waits until the server has confirmed the position and the store has answered."""
        self.page.wait_for_selector("body[data-confirmed=true]:not([data-saving=saving])")
        return self

    def let_cards_land(self) -> None:
        self.page.evaluate("Promise.allSettled(document.getAnimations().map((each) => each.finished))")

    def card(self, card: str) -> Locator:
        return self.page.locator(f'[data-card="{card}"]')

    def button(self, name: str) -> Locator:
        """In the open dialog if there is one, and below the table before the bars."""
        scope = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return scope.get_by_role("button", name=name, exact=True).last

    def choose(self, item: str) -> None:
        self.button("Menu").click()
        self.button(item).click()

    def strip_of(self, card: str) -> tuple[float, float]:
        x, y = self.card(card).evaluate(_STRIP_POINT)
        return x, y

    def landing_of(self, move: str) -> tuple[float, float]:
        pile = f"F{move[1]}" if move[2] == "F" else move[2]
        x, y = self.page.locator(f'[data-pile="{pile}"] > :last-child').evaluate(_STRIP_POINT)
        return x, y

    def tap_at(self, point: tuple[float, float]) -> None:
        if math.dist(point, self._last_tap) < 10:
            self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self._last_tap = point
        self._press(*point)

    def tap(self, move: str) -> None:
        self.tap_at(self.strip_of(move[:2]))
        if self.card(move[:2]).get_attribute("aria-pressed"):
            self.tap_at(self.landing_of(move))

    def drag(self, move: str, *, drop: bool = True) -> None:
        mouse, landing = self.page.mouse, self.landing_of(move)
        mouse.move(*self.strip_of(move[:2]))
        mouse.down()
        mouse.move(*landing)
        if drop:
            mouse.up()

    def play(self, moves: Iterable[str], how: Callable[[str], None] | None = None) -> None:
        """Makes the moves, until the game finishes itself."""
        for move in moves:
            (how or self.tap)(move)
            if self.settle().page.get_attribute("body", "data-status") == "won":
                return

    def screen(self) -> dict[str, Any]:
        shown: dict[str, Any] = self.page.evaluate(_SCREEN)
        return shown

    def stored(self, store: str = "games") -> list[dict[str, Any]]:
        records: list[dict[str, Any]] = self.page.evaluate(_IN_STORE, [store, None])
        return records

    def store(self, games: list[dict[str, object]]) -> None:
        self.page.evaluate(_IN_STORE, ["games", json.dumps(games)])

    def saved(self) -> dict[str, Any]:
        """The stored game that this tab is on."""
        name = self.settle().page.evaluate("history.state.id")
        return next(game for game in self.stored() if game["id"] == name)

    def moves(self) -> list[str]:
        """The moves in force, as stored."""
        saved = self.saved()
        return [move for action in saved["actions"].split()[: saved["cursor"]] for move in action.split(".")]

    def agrees_with_server(self) -> bool:
        """Whether the screen shows the server's view of the stored record."""
        saved = self.saved()
        record = {key: saved[key] for key in ("game", "deal", "board") if key in saved} | {
            "moves": self.moves()
        }
        view = self.page.request.post(f"{self.site}api/view", data=record).json()
        return all(view[key] == shown for key, shown in self.screen().items())
