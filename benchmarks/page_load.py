"""The size of a first visit and of the whole site, and the page with a long history."""

import gzip
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser, Request

import yukon
from benchmarks.traffic import report
from tests.support.page_driver import Table, measure_page, new_visitor, saved_game, winning_line

FIRST_LOAD_KB = 150
WHOLE_SITE_KB = 1200
GAMES = 10_000
IMPORTED_GAMES = 100_000
STATISTICS_MS = 500
ROUNDS = 9
# Two page loads differ by this much when nothing at all has changed.
NOISE = 1.15

CACHED = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  return (await cache.keys()).map(({ url }) => url);
}"""

NOTE_OPENING = """new MutationObserver(() => {
  if (document.body?.dataset.status) window.openedAt ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-status"] })"""

TIME_STATISTICS = """async () => {
  const start = performance.now();
  document.getElementById("statistics").click();
  while (!document.querySelector(".tiles")) await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  return performance.now() - start;
}"""


def first_visit_kb(browser: Browser, site: str, *withheld: str) -> float:
    """All that is sent, with headers, up to a move made on a first visit."""
    requests: list[Request] = []
    with new_visitor(browser, welcomed=False) as context:
        for name in withheld:
            context.route(f"**/{name}", lambda route: route.abort())
        page = context.new_page()
        page.on("requestfinished", lambda request: requests.append(request))
        table = Table(page, site).open()
        saved = table.saved()
        move = str(yukon.deal(saved["game"], saved["deal"]).legal_moves()[0])
        table.let_cards_land()
        table.play([move], table.drag)
        if table.moves()[:1] != [move]:
            raise RuntimeError(f"the page did not play {move}")
        page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in requests]
    return sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes) / 1000


def first_load(browser: Browser, site: str) -> bool:
    playable = first_visit_kb(browser, site, "engine.wasm", "worker.js")
    return report(
        playable < FIRST_LOAD_KB,
        f"playable after {playable:.0f} KB compressed, with headers (target under {FIRST_LOAD_KB}); "
        f"{first_visit_kb(browser, site):.0f} KB once the engine has come too",
    )


def whole_site(browser: Browser, site: str) -> bool:
    with new_visitor(browser, offline_copy=True) as context:
        page = Table(context.new_page(), site).open().page
        page.wait_for_selector("body[data-offline=ready]")
        files = [context.request.get(url).body() for url in [*page.evaluate(CACHED), f"{site}sw.js"]]
    plain, compressed = sum(map(len, files)) / 1000, sum(len(gzip.compress(file, 6)) for file in files) / 1000
    return report(
        compressed < WHOLE_SITE_KB,
        f"the offline site: {len(files)} files, {compressed:.0f} KB compressed "
        f"(target under {WHOLE_SITE_KB}), {plain:.0f} KB as stored",
    )


def won_or_lost(count: int) -> list[dict[str, object]]:
    actions = " ".join(winning_line("yukonic-plague", 2))
    return [saved_game(number, actions, won={} if number % 2 else None, deal="2") for number in range(count)]


def long_import(browser: Browser, site: str) -> bool:
    with new_visitor(browser) as context, tempfile.TemporaryDirectory() as folder:
        context.set_default_timeout(900_000)
        file = Path(folder, "games.json")
        content = {"format": "yukon-solitaire-games", "version": 2, "games": won_or_lost(IMPORTED_GAMES)}
        file.write_text(json.dumps(content, separators=(",", ":")))
        table = Table(context.new_page(), site).open()
        table.choose("Export and import")
        began = time.perf_counter()
        table.page.locator("input[type=file]").set_input_files(file)
        words = table.page.locator("dialog :is(.status, .error):not(:empty)").inner_text()
        seconds = time.perf_counter() - began
        with table.page.expect_download() as download:
            table.button("Export games").click()
        exported = len(json.loads(download.value.path().read_bytes())["games"])
        megabytes = file.stat().st_size / 1e6
    return report(
        words.startswith(f"Imported {IMPORTED_GAMES:,} games") and exported == IMPORTED_GAMES,
        f"a file of {megabytes:.0f} MB, in {seconds:.0f} s: {words} Exported again: {exported:,}",
    )


def opening_ms(table: Table) -> float:
    return float(table.open().page.evaluate("window.openedAt"))


def statistics_ms(table: Table) -> float:
    return float(table.open().page.evaluate(TIME_STATISTICS))


def long_history(browser: Browser, site: str) -> bool:
    with new_visitor(browser) as newcomer, new_visitor(browser) as veteran:
        for context in (newcomer, veteran):
            context.add_init_script(NOTE_OPENING)
        empty, full = (Table(each.new_page(), site).open("yukonic-plague/1") for each in (newcomer, veteran))
        full.store(won_or_lost(GAMES))
        pairs = [(opening_ms(empty), opening_ms(full)) for _ in range(ROUNDS)]
        shown_in = statistics.median(statistics_ms(full) for _ in range(ROUNDS))
        played = full.page.locator(".tiles dd").first.inner_text()
    without, with_history = (statistics.median(times) for times in zip(*pairs, strict=True))
    opens = report(
        with_history <= without * NOISE,
        f"the table opens in {with_history:.0f} ms with {GAMES:,} games stored, and {without:.0f} ms "
        "with none (target: as fast)",
    )
    counts = report(
        shown_in <= STATISTICS_MS and played == f"{GAMES:,}",
        f"the statistics of {played} games show in {shown_in:.0f} ms (target {STATISTICS_MS})",
    )
    return opens and counts


if __name__ == "__main__":
    sys.exit(measure_page(first_load, whole_site, long_history, long_import))
