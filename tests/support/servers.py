"""Starts real servers on loopback, for benchmarks and tests."""

import http.client
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

HOST = "127.0.0.1"
HOSTING_PAGE = Path(__file__).parents[2] / "docs" / "hosting.md"


@dataclass(frozen=True)
class Server:
    process: "subprocess.Popen[str]"
    port: int

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}/"


@contextmanager
def yukon_server(*options: str, port: int = 0, stderr: IO[str] | None = None) -> Iterator[Server]:
    """`yukon serve`, by default on a free port, once it answers."""
    command = [sys.executable, "-m", "yukon", "serve", "--no-open", "--port", str(port), *options]
    with running(command, stdout=subprocess.PIPE, stderr=stderr) as process:
        greeting = process.stdout.readline() if process.stdout else ""
        address = re.search(r":(\d+)/", greeting)
        if not address:
            raise RuntimeError(f"the server did not start: {greeting!r}")
        server = Server(process, int(address[1]))
        wait_until(lambda: answers(server.port, "/health"))
        yield server


@contextmanager
def nginx(first: Server, second: Server) -> Iterator[str]:
    """The example in docs/hosting.md, with only its ports changed. Yields the game's address."""
    program = shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")
    if not program:
        raise SystemExit("This check needs nginx.")
    port = free_port()
    example = HOSTING_PAGE.read_text(encoding="utf-8").split("```nginx")[1].split("```")[0]
    example = re.sub(
        r"(?<=:)875[23]", lambda old: str(first.port if old[0] == "8752" else second.port), example
    )
    example = example.replace("listen 80;", f"listen {HOST}:{port};")
    folders = "".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "nginx.conf").write_text(
            f"daemon off; pid pid; events {{}} http {{ access_log off; {folders} {example} }}"
        )
        with running([program, "-p", folder, "-c", "nginx.conf", "-e", "error.log"]):
            wait_until(lambda: answers(port, "/solitaire/health"))
            yield f"http://{HOST}:{port}/solitaire/"


@contextmanager
def running(
    command: list[str], stdout: int | None = None, stderr: IO[str] | int | None = None
) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, stdout=stdout, stderr=stderr, text=True) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()


def free_port() -> int:
    with socket.create_server((HOST, 0)) as probe:
        return int(probe.getsockname()[1])


def wait_until(condition: Callable[[], object], seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting after {seconds} seconds")
        time.sleep(0.02)


def answers(port: int, path: str) -> bool:
    try:
        with closing(http.client.HTTPConnection(HOST, port, timeout=30)) as connection:
            connection.request("GET", path)
            return connection.getresponse().status == 200
    except OSError:
        return False
