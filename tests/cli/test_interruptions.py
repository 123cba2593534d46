import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import psutil
import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses process groups and /dev/full")

YUKON = [sys.executable, "-m", "yukon"]


@contextmanager
def long_solve(jobs):
    words = ["solve", "yukon-classic", "1", *["9756"] * 3, "--seconds", "600", "--json", "--jobs", str(jobs)]
    with started(*words) as process:
        try:
            yield process
        finally:
            process.kill()


def ending_of(process):
    _, errors = process.communicate(timeout=60)
    return process.returncode, errors.strip()


def importing_worker(process):
    """The first worker, as soon as Python's own handler for Ctrl-C is in place there."""
    while process.poll() is None:
        for child in psutil.Process(process.pid).children():
            if {"--multiprocessing-fork", "--process-name"} & set(child.cmdline()) and sum(
                child.cpu_times()[:2]
            ) > 0.05:
                return child
        time.sleep(0.005)
    pytest.fail("no worker was started")


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_stops_a_search_and_its_workers(jobs):
    with long_solve(jobs) as process:
        process.stdout.readline()
        workers = psutil.Process(process.pid).children()
        os.killpg(process.pid, signal.SIGINT)
        assert ending_of(process) == (130, "")
    alive = psutil.wait_procs(workers, timeout=5)[1]
    assert [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE] == []


def test_ctrl_c_is_quiet_while_workers_start():
    with long_solve(2) as process:
        importing_worker(process)
        os.killpg(process.pid, signal.SIGINT)
        assert ending_of(process) == (130, "")


def test_a_killed_worker_is_reported_in_one_line():
    with long_solve(2) as process:
        process.stdout.readline()
        importing_worker(process).kill()
        code, errors = ending_of(process)
    assert (code, errors) == (2, "yukon: a worker was killed, perhaps for lack of memory: try fewer jobs")


@pytest.mark.parametrize(
    ("command", "code", "error"),
    [
        ("deal yukon 1 >/dev/full", 1, "yukon: [Errno 28] No space left on device"),
        ("deal yukon 1 >&-", 0, ""),
        ("hint yukon - <&-", 2, "yukon: standard input: the board has no columns"),
        ("solve yukon 1-100000 --jobs 1 | head -1", 0, ""),
    ],
)
def test_a_full_or_closed_stream_gives_no_traceback(command, code, error):
    done = subprocess.run(["sh", "-c", f'"$@" {command}', "sh", *YUKON], capture_output=True, text=True)
    assert (done.returncode, len(done.stderr.splitlines())) == (code, 1 if error else 0)
    assert done.stderr.startswith(error)


def started(*words, environment=None):
    return subprocess.Popen(
        [*YUKON, *words],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | (environment or {}),
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )


@pytest.mark.parametrize(("module", "words"), [("typer", ["games"]), ("fastapi", ["serve", "--port", "0"])])
def test_ctrl_c_is_quiet_while_the_command_imports(tmp_path, module, words):
    (tmp_path / f"{module}.py").write_text("import signal\nsignal.raise_signal(signal.SIGINT)\n")
    with started(*words, environment={"PYTHONPATH": str(tmp_path)}) as process:
        assert ending_of(process) == (130, "")


def test_ctrl_c_is_quiet_while_a_server_s_workers_import():
    with started("serve", "--no-open", "--port", "0", "--workers", "2") as process:
        importing_worker(process)
        os.killpg(process.pid, signal.SIGINT)
        assert ending_of(process) == (0, "")


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_suits_are_letters_where_the_output_has_no_signs(encoding):
    with started("solve", "yukon", "#1", environment={"PYTHONIOENCODING": encoding}) as process:
        output, _ = process.communicate(timeout=60)
    assert "KC to its foundation" in output
    assert "?" not in output


@pytest.mark.parametrize("words", [["survey", "russian", "1-500", "--jobs", "1", "--out"], ["build"]])
def test_a_file_that_cannot_be_written_exits_1(tmp_path, words):
    def with_a_full_disk():
        import resource

        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    command, environment = [*YUKON, *words, tmp_path / "out"], os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = subprocess.run(
        command, capture_output=True, text=True, env=environment, preexec_fn=with_a_full_disk
    )
    assert (done.returncode, done.stderr) == (1, f"yukon: {tmp_path / 'out'}: File too large\n")


def test_workers_do_not_outlive_a_parent_that_is_killed_outright():
    with long_solve(2) as process:
        process.stdout.readline()
        workers = psutil.Process(process.pid).children()
        process.kill()
    alive = psutil.wait_procs(workers, timeout=5)[1]
    assert [worker for worker in alive if worker.status() != psutil.STATUS_ZOMBIE] == []
