"""The engine as a guest in a Python program: its memory, its threads and its failures."""

import signal
import subprocess
import sys
from functools import partial

import psutil
import pytest
import wasmtime

import yukon
from tests.support.servers import wait_until
from yukon import engine
from yukon.engine.packing import asking

HARD = yukon.deal("yukon-classic", 15750)
only_on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses its signals, fork and limits")


def output_of(program):
    start = "import os, signal, sys, threading, yukon\nhard = yukon.deal('yukon-classic', 15750)\n"
    done = subprocess.run(
        [sys.executable, "-c", start + program], capture_output=True, text=True, timeout=120
    )
    return (done.stdout + done.stderr).strip()


def resident_mb():
    return psutil.Process().memory_info().rss / 2**20


def watched_solve(**limits):
    """The verdict, the most memory that was taken, and how much of it is still held."""
    yukon.solve(HARD, positions=1)
    before, samples = resident_mb(), []
    found = yukon.solve(HARD, positions=10**9, cancelled=lambda: samples.append(resident_mb()), **limits)
    return found.verdict, max(samples) - before, resident_mb() - before


def test_memory_is_capped_and_given_back():
    verdict, peak, kept = watched_solve(memory_mb=60)
    assert verdict == "unknown"
    assert 30 < peak < 75
    assert kept < 10


def test_memory_is_given_back_though_the_error_that_ended_a_search_is_kept():
    before = resident_mb()
    with pytest.raises(yukon.CancelledError) as caught:
        yukon.solve(HARD, positions=10**9, cancelled=lambda: resident_mb() > before + 40)
    wait_until(lambda: resident_mb() < before + 20)
    assert caught.traceback


@pytest.mark.parametrize("ask", [lambda position: position.status, yukon.solve, yukon.hint])
def test_a_trap_is_an_error_and_never_an_answer(tmp_path, monkeypatch, ask):
    traps = "".join(f'(func (export "{entry}") unreachable)' for entry in ("status", "solve", "hint"))
    (tmp_path / "trap.wasm").write_bytes(wasmtime.wat2wasm(f"(module {traps})"))
    monkeypatch.setattr(engine, "asking", partial(asking, module=tmp_path / "trap.wasm"))
    with pytest.raises(
        yukon.EngineError, match=r"^the engine failed, which is a fault in Yukon: .*unreachable.*$"
    ):
        ask(HARD)


@pytest.mark.parametrize("content", [None, b"\0asm"])
def test_a_missing_or_damaged_module_is_an_error_of_one_line(tmp_path, monkeypatch, content):
    if content:
        (tmp_path / "engine.wasm").write_bytes(content)
    monkeypatch.setattr(engine, "asking", partial(asking, module=tmp_path / "engine.wasm"))
    with pytest.raises(yukon.EngineError, match=r"^the engine could not be started: .+$"):
        yukon.solve(HARD)


@only_on_linux
def test_ctrl_c_ends_a_search_quietly_and_the_next_one_is_sound():
    program = f"""
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, os.kill, (os.getpid(), {signal.SIGINT})).start()
try:
    yukon.solve(hard, seconds=600)
except KeyboardInterrupt:
    print(yukon.solve(hard, positions=12_345).positions)
"""
    assert output_of(program) == "12345"


@only_on_linux
def test_a_forked_child_can_search():
    program = """
yukon.solve(hard, positions=5000)
if os.fork():
    os.wait()
else:
    print(yukon.solve(hard, positions=5000).positions)
"""
    assert output_of("import warnings; warnings.simplefilter('ignore')" + program) == "5000"


@only_on_linux
def test_threads_search_at_once_under_a_limit_on_address_space():
    program = """
import resource
from concurrent.futures import ThreadPoolExecutor
resource.setrlimit(resource.RLIMIT_AS, (2**32, 2**32))
print(*ThreadPoolExecutor(8).map(lambda _: yukon.solve(hard, positions=50_000).positions, range(8)))
"""
    assert output_of(program).split() == ["50000"] * 8


@only_on_linux
def test_a_child_forked_while_the_engine_loads_can_search():
    program = """
import time, warnings
from yukon.engine import host
warnings.simplefilter("ignore")
threading.Thread(target=yukon.hint, args=[hard]).start()
while not host._compiling.locked() and threading.active_count() > 1:
    time.sleep(0.001)
if os.fork():
    os.wait()
else:
    signal.alarm(30)
    print(yukon.solve(hard, positions=5000).positions, flush=True)
    os._exit(0)
"""
    assert output_of(program) == "5000"


@only_on_linux
def test_a_review_that_is_refused_memory_is_an_error_and_no_poorer_answer():
    program = """
import psutil, resource
yukon.solve(hard, positions=5000)
room = psutil.Process().memory_info().data + 3 * 2**20
resource.setrlimit(resource.RLIMIT_DATA, (room, room))
try:
    yukon.review(yukon.deal("alaska", 18), [])
except yukon.EngineError as error:
    print(error)
"""
    assert output_of(program) == "the engine could not get the memory that it needs"
