"""How quickly the table answers: moves while the solver is busy, and a heavy drag on a slow processor."""

import statistics
import sys

from playwright.sync_api import Browser

import yukon
from benchmarks.traffic import percentile, report
from tests.support.page_driver import Table, board_link, deal_link, measure_page, new_visitor

FRAME_MS = 1000 / 60
CPU_SLOWDOWN = 4
DRAG_FRAMES = 300
PICK_UP_FRAMES = 10
ROUNDS = 5
MOVES = 6

# The 2♦ heads a group of 15 cards.
HEAVY_GROUP = """Game: yukon-classic
: <AC> 2D KS QH JC TD 9S 8H 7C KD QS JH TC 9D KC QD
: <AD> <2C> 3C 4C 5C 6C
: <AH> <3D> 4D 5D 6D 7D
: <AS> <2H> 3H 4H 5H 6H
: <2S> <3S> 4S 5S 6S 7S
: <8C> <8D> 8S 7H 9C 9H
: <TH> <TS> JD JS QC KH
"""

# For each release of the pointer: has the table changed when the next frame is drawn, and how
# long did the page work for it, from the start of its handlers to the end of layout?
WATCH_INPUT = """() => {
  window.samples = [];
  const where = (card) => card.dataset.card + card.parentElement.dataset.pile;
  const table = () => [...document.querySelectorAll("[data-card]")].map(where).join();
  addEventListener("pointerup", () => {
    const [before, start] = [table(), performance.now()];
    const sample = {};
    const stop = () => { document.body.offsetHeight; sample.ms = performance.now() - start; };
    for (const type of ["pointerup", "click"]) addEventListener(type, stop, { once: true });
    const isShown = () => table() !== before && !document.querySelector(".column > .back:last-child");
    requestAnimationFrame(() => window.samples.push({ ...sample, shown: isShown() }));
  }, true);
}"""

# Chromium hands a page one pointer move a frame, and so does this.
SWING = """async ([x, y, frames]) => {
  const pointerId = await window.pointer;
  const times = [];
  for (let frame = 0; frame <= frames; frame++) {
    times.push(await new Promise(requestAnimationFrame));
    const clientX = x + 400 * (1 - Math.cos(frame / 20));
    const clientY = y + 60 * (1 - Math.cos(frame / 9));
    dispatchEvent(new PointerEvent("pointermove", { pointerId, clientX, clientY }));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}"""


# A deal that the solver cannot decide keeps it busy.
BUSY_DEAL = "yukon-classic", 9756


def turning_moves() -> list[str]:
    """The hints' first moves. Some turn a card."""
    position, moves = yukon.deal(*BUSY_DEAL), list[str]()
    while len(moves) < MOVES:
        for move in yukon.hint(position).plan:
            position = position.play(move)
            moves.append(str(move))
    return moves


def moves_during_a_search(browser: Browser, site: str) -> bool:
    """Each move is made while "Can I still win?" is being worked out."""
    moves, rounds, busy = turning_moves(), [], 0
    for _ in range(ROUNDS):
        with new_visitor(browser, motion=True) as context:
            table = Table(context.new_page(), site).open(deal_link(*BUSY_DEAL, []))
            page = table.page
            page.evaluate(WATCH_INPUT)
            for move in moves:
                table.let_cards_land()
                page.keyboard.press("w")
                table.drag(move, drop=False)
                busy += page.get_attribute("#panel", "data-tone") == "thinking"
                page.mouse.up()
            if table.moves() != moves:
                raise RuntimeError(f"the page played {table.moves()}, not {moves}")
            rounds.append(page.evaluate("window.samples"))
    samples = [sample for each in rounds for sample in each]
    shown = sum(sample["shown"] for sample in samples)
    slowest = max(
        statistics.median(sample["ms"] for sample in action) for action in zip(*rounds, strict=True)
    )
    return report(
        shown == len(samples) == ROUNDS * len(moves) and busy > 0 and slowest <= FRAME_MS,
        f"{shown} of {len(samples)} moves, {busy} of them during a search, show with any card "
        f"turned in the next frame; the slowest takes "
        f"{slowest:.1f} ms (median of {ROUNDS}; target {FRAME_MS:.1f})",
    )


def heavy_drag(browser: Browser, site: str) -> bool:
    with new_visitor(browser, motion=True) as context:
        table = Table(context.new_page(), site).open(board_link("yukon-classic", HEAVY_GROUP))
        page = table.page
        table.let_cards_land()
        page.evaluate("addEventListener('pointerdown', (event) => { window.pointer = event.pointerId })")
        context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
        x, y = table.strip_of("2D")
        page.mouse.move(x, y)
        page.mouse.down()
        frames = page.evaluate(SWING, [x, y, PICK_UP_FRAMES + DRAG_FRAMES])
        carried = page.locator(".hand .card").count()
    pick_up, gaps = frames[:PICK_UP_FRAMES], frames[PICK_UP_FRAMES:]
    rate = 1000 / statistics.mean(gaps)
    return report(
        carried == 15 and rate >= 59,
        f"dragging {carried} cards, CPU slowed {CPU_SLOWDOWN} times: {rate:.1f} frames a second (target 60, "
        f"the display's limit); 99th percentile frame {percentile(gaps, 99):.1f} ms; "
        f"longest frame while picking the group up {max(pick_up):.0f} ms",
    )


if __name__ == "__main__":
    sys.exit(measure_page(moves_during_a_search, heavy_drag))
