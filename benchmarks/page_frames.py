"""How quickly the table answers: moves on a slow network, and a heavy drag on a slow processor."""

import statistics
import sys

from playwright.sync_api import Browser

import yukon
from benchmarks.traffic import percentile, report
from tests.support.page_driver import Table, board_link, measure_page, new_visitor

FRAME_MS = 1000 / 60
NETWORK_DELAY_MS = 300
CPU_SLOWDOWN = 4
DRAG_FRAMES = 300
PICK_UP_FRAMES = 10
ROUNDS = 5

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
    requestAnimationFrame(() => window.samples.push({ ...sample, shown: table() !== before }));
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


def quick_moves(count: int) -> tuple[int, list[str]]:
    """A Plague deal, and moves that one tap makes and that need no card turned on the way."""
    for number in range(1, 1000):
        position, moves = yukon.deal("yukonic-plague", number), list[str]()
        while len(moves) < count:
            legal = [str(move) for move in position.legal_moves()]
            lifted = [move[:2] for move in legal]
            single = [
                move
                for move in legal
                if lifted.count(move[:2]) == 1
                and move[:2] not in [made[:2] for made in moves]
                and str(position.play(move)).count("<") == str(position).count("<")
            ]
            if not single:
                break
            moves.append(single[0])
            position = position.play(single[0])
        else:
            return number, moves
    raise LookupError("no deal has that many quick moves")


def moves_on_a_slow_network(browser: Browser, site: str) -> bool:
    number, moves = quick_moves(5)
    rounds = []
    for _ in range(ROUNDS):
        with new_visitor(browser, motion=True) as context:
            table = Table(context.new_page(), site).open(f"yukonic-plague/{number}")
            page = table.page
            table.let_cards_land()
            network = context.new_cdp_session(page)
            network.send("Network.enable")
            slow = {"latency": NETWORK_DELAY_MS, "downloadThroughput": -1, "uploadThroughput": -1}
            network.send("Network.emulateNetworkConditions", {"offline": False, **slow})
            page.evaluate(WATCH_INPUT)
            for move in moves:
                table.let_cards_land()
                table.tap(move)
            table.button("Undo").click()
            if table.moves() != moves[:-1]:
                raise RuntimeError(f"the page played {table.moves()}, not {moves[:-1]}")
            rounds.append(page.evaluate("window.samples"))
    samples = [sample for each in rounds for sample in each]
    shown = sum(sample["shown"] for sample in samples)
    slowest = max(
        statistics.median(sample["ms"] for sample in action) for action in zip(*rounds, strict=True)
    )
    return report(
        shown == len(samples) == ROUNDS * 6 and slowest <= FRAME_MS,
        f"five moves and an undo, {NETWORK_DELAY_MS} ms of network delay: {shown} of {len(samples)} "
        f"in the next frame; the slowest takes {slowest:.1f} ms (median of {ROUNDS}; target {FRAME_MS:.1f})",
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
    sys.exit(measure_page(moves_on_a_slow_network, heavy_drag))
