"""A game in the browser, through nginx and under a path prefix, while one of two servers is killed."""

import sys

from benchmarks.traffic import report
from tests.support.page_driver import Table, chromium, new_visitor, winning_line
from tests.support.servers import nginx, yukon_server

MOVES_BEFORE_THE_KILL = 10

WATCH_NOTICES = """() => {
  window.notices = 0;
  const notices = document.getElementById("notices");
  new MutationObserver(() => window.notices++).observe(notices, { childList: true });
}"""


def main() -> int:
    line = winning_line("yukonic-plague", 2)
    with (
        yukon_server() as first,
        yukon_server() as second,
        nginx(first, second) as site,
        chromium() as browser,
    ):
        table = Table(new_visitor(browser).new_page(), site).open("yukonic-plague/2")
        table.page.evaluate(WATCH_NOTICES)
        table.play(line[:MOVES_BEFORE_THE_KILL])
        first.process.kill()
        table.play(line[MOVES_BEFORE_THE_KILL:])
        notices = table.page.evaluate("window.notices")
        status = table.reload().screen()["status"]
        met = report(
            status == "won" and notices == 0 and table.agrees_with_library(),
            f"one of two servers killed after move {MOVES_BEFORE_THE_KILL}: the game was {status} in "
            f"{len(table.moves())} moves, with {notices} notices to the player (target: won, none)",
        )
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
