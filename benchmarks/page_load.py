"""The size of a first visit, and how the page opens with 10,000 games stored."""

import statistics
import sys

from playwright.sync_api import Browser, Request

from benchmarks.traffic import report
from tests.support.page_driver import Table, measure_page, new_visitor, saved_game, winning_line

FIRST_LOAD_KB = 150
GAMES = 10_000
STATISTICS_MS = 500
ROUNDS = 9
# Two page loads differ by this much when nothing at all has changed.
NOISE = 1.15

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


def first_load(browser: Browser, site: str) -> bool:
    requests: list[Request] = []
    with new_visitor(browser, welcomed=False) as context:
        page = context.new_page()
        page.on("requestfinished", lambda request: requests.append(request))
        Table(page, site).open()
        page.wait_for_load_state("networkidle")
        sizes = [request.sizes() for request in requests]
    bodies = sum(size["responseBodySize"] for size in sizes) / 1000
    total = bodies + sum(size["responseHeadersSize"] for size in sizes) / 1000
    return report(
        total < FIRST_LOAD_KB,
        f"first load: {bodies:.0f} KB compressed in {len(sizes)} requests, {total:.0f} KB with their headers "
        f"(target under {FIRST_LOAD_KB})",
    )


def opening_ms(table: Table) -> float:
    return float(table.open().page.evaluate("window.openedAt"))


def statistics_ms(table: Table) -> float:
    return float(table.open().page.evaluate(TIME_STATISTICS))


def long_history(browser: Browser, site: str) -> bool:
    line = winning_line("yukonic-plague", 2)
    won = {"at": 1, "ms": 300_000, "moves": len(line), "help": [], "actions": " ".join(line)}
    whole = {"actions": " ".join(line), "cursor": len(line)}
    with new_visitor(browser) as newcomer, new_visitor(browser) as veteran:
        for context in (newcomer, veteran):
            context.add_init_script(NOTE_OPENING)
        empty, full = (Table(each.new_page(), site).open("yukonic-plague/1") for each in (newcomer, veteran))
        full.store([saved_game(n, deal="2", **whole, won=won if n % 2 else None) for n in range(GAMES)])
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
    sys.exit(measure_page(first_load, long_history))
