"""engine.wasm in a browser's worker, beside the library: `python -m benchmarks.parity [GAME...]`."""

import random
import sys
import time
from collections import Counter
from typing import Any

from playwright.sync_api import Browser, Page

import yukon
from benchmarks.traffic import report
from tests.support.games import FIRST_FIVE
from tests.support.node import as_data
from tests.support.page_driver import Table, measure_page, new_visitor
from yukon import engine
from yukon.rules.games import Game
from yukon.running.parallel import batched

FIRST_DEAL = 7_000_001
POSITIONS = 1000
POSITIONS_OF_LATER_GAMES = 200
SOLVE_POSITIONS = 20_000
MOST_TIMES_SLOWER = 2
MOST_MB = 128
ENDINGS = {
    "winnable": engine.Ending.FOUND,
    "unwinnable": engine.Ending.EXHAUSTED,
    "unknown": engine.Ending.UNDECIDED,
}
HARD_DEAL = "yukon-classic", 15750

START_WORKER = """async () => {
  const script = document.querySelector("script[type=module]").src;
  const module = await WebAssembly.compileStreaming(fetch(new URL("engine.wasm", script)));
  const worker = new Worker(new URL("worker.js", script));
  let [unsent, taught] = [module, null];
  window.teach = async (id, rules, hasWeights) => {
    const file = hasWeights && (await (await fetch(new URL(`weights/${id}.bin`, script))).arrayBuffer());
    taught = { rules, weights: file ? new Int8Array(file) : undefined };
  };
  window.ask = (question) => new Promise((resolve) => {
    const began = performance.now();
    worker.onmessage = ({ data }) => resolve({ ...data, seconds: (performance.now() - began) / 1000 });
    const start = { ...question.start, rules: taught.rules };
    const weights = question.kind === "hint" ? taught.weights : undefined;
    worker.postMessage({ module: unsent, question: { ...question, start, weights, moves: [] } });
    unsent = null;
  });
}"""
ASK_ALL = """async (questions) => {
  const answers = [];
  for (const question of questions) answers.push(await ask(question));
  return answers;
}"""


def midgame(game: str, number: int) -> yukon.Position:
    """Some way along a win, if one is found quickly, and then a few aimless moves."""
    chance, position = random.Random(number), yukon.deal(game, number)
    for move in yukon.solve(position, positions=2000).moves[: chance.randint(0, 70)]:
        position = position.play(move)
    for _ in range(chance.randint(0, 4)):
        if legal := position.legal_moves():
            position = position.play(chance.choice(legal))
    return position


def teach(page: Page, game: Game) -> None:
    """Sets the game of the questions that follow."""
    rules = {
        "fits": {card: list(parents) for card, parents in game.parents.items()},
        "shape": game.shape,
        "cells": game.cells,
        "empty": game.empty,
        "goal": game.goal,
        "hasWaste": game.has_waste,
        "hasReturns": game.has_returns,
    }
    page.evaluate("(lesson) => teach(...lesson)", [game.id, rules, engine.has_weights(game)])


def in_browser(page: Page, kind: str, batch: list[yukon.Position], **limits: int) -> list[dict[str, Any]]:
    def question(position: yukon.Position) -> dict[str, object]:
        return {"kind": kind, "start": as_data(position.piles), **limits}

    answers: list[dict[str, Any]] = page.evaluate(ASK_ALL, list(map(question, batch)))
    return answers


def in_library(kind: str, position: yukon.Position) -> tuple[int, list[str]]:
    if kind == "status":
        return list(yukon.Status).index(position.status), []
    if kind == "hint":
        hint = yukon.hint(position)
        return hint.outlook == "good", list(map(str, hint.plan))
    found = yukon.solve(position, positions=SOLVE_POSITIONS)
    return ENDINGS[found.verdict], [*map(str, found.moves), str(found.positions)]


def side_by_side(page: Page, game: str) -> bool:
    seconds, differing = dict[str, float](), Counter[str]()
    count = POSITIONS if game in FIRST_FIVE else POSITIONS_OF_LATER_GAMES
    teach(page, yukon.game(game))
    for batch in batched((midgame(game, FIRST_DEAL + index) for index in range(count)), 50):
        for kind in ("status", "solve", "hint"):
            began = time.perf_counter()
            expected = [in_library(kind, position) for position in batch]
            seconds[kind] = seconds.get(kind, 0) + time.perf_counter() - began
            for ours, found in zip(
                expected, in_browser(page, kind, batch, positions=SOLVE_POSITIONS), strict=True
            ):
                line = found["line"] + [str(found["positions"])] * (kind == "solve")
                differing[kind] += (found["result"], line) != ours
                seconds[f"page {kind}"] = seconds.get(f"page {kind}", 0) + found["seconds"]
    solve, hint = (seconds[f"page {kind}"] / seconds[kind] for kind in ("solve", "hint"))
    return report(
        differing.total() == 0 and max(solve, hint) <= MOST_TIMES_SLOWER,
        f"{game}: {differing.total()} answers differ on {count:,} positions; "
        f"the browser takes {solve:.2f} times "
        f"the library's time to solve, {hint:.2f} to hint (at most {MOST_TIMES_SLOWER}); "
        f"a solve takes it {1000 * seconds['page solve'] / count:.2f} ms",
    )


def measure(browser: Browser, site: str) -> bool:
    with new_visitor(browser) as context:
        page = Table(context.new_page(), site).open().page
        page.evaluate(START_WORKER)
        met = [side_by_side(page, game) for game in sys.argv[1:] or yukon.GAMES]
        teach(page, yukon.game(HARD_DEAL[0]))
        [full] = in_browser(page, "solve", [yukon.deal(*HARD_DEAL)])
    is_capped = full["result"] == engine.Ending.OUT_OF_MEMORY and full["bytes"] < MOST_MB * 1e6
    figures = f"a search that fills its memory holds {full['bytes'] / 1e6:.0f} MB (under {MOST_MB})"
    return report(is_capped, figures) and all(met)


if __name__ == "__main__":
    sys.exit(measure_page(measure))
