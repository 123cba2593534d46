import http.server
import signal
import socket
import subprocess
import sys
import threading
from functools import partial

import httpx
import psutil
import pytest

from tests.support.servers import HOST, wait_until, yukon_server
from yukon import YukonError
from yukon.cli.serve import serve
from yukon.site.options import parse_contact


@pytest.fixture
def opened(monkeypatch):
    addresses = []
    monkeypatch.setattr("webbrowser.open", addresses.append)
    return addresses


def count_spawned(root):
    return sum("--multiprocessing-fork" in child.cmdline() for child in root.children(recursive=True))


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_starting_opens_the_browser_on_the_server(opened, monkeypatch):
    ports = []

    def run(listener, **_options):
        with listener:
            ports.append(listener.getsockname()[1])
            wait_until(lambda: opened)

    monkeypatch.setattr("yukon.server.running.run", run)
    serve(port=0)
    assert opened == [f"http://127.0.0.1:{ports[0]}/"]


def test_a_second_start_only_opens_the_browser(site, opened, capsys):
    serve(port=site.port)
    assert opened == [site.url]
    assert "already running" in capsys.readouterr().out


def test_another_program_on_the_port_is_reported(opened):
    with http.server.HTTPServer((HOST, 0), http.server.BaseHTTPRequestHandler) as other:
        threading.Thread(target=other.handle_request, daemon=True).start()
        with pytest.raises(YukonError, match=r"another program.*--port.*saved games belong to the port"):
            serve(port=other.server_port)
    assert opened == []


@pytest.mark.parametrize(
    ("address", "url"),
    [
        ("https://example.org/ideas?game=yukon", "https://example.org/ideas?game=yukon"),
        ("mailto:host@example.org", "mailto:host@example.org"),
        ("host@example.org", "mailto:host@example.org"),
    ],
)
def test_a_contact_becomes_a_url(address, url):
    assert parse_contact(address) == url


@pytest.mark.parametrize(
    "address", ["", "example.org", "https://", "javascript:alert(1)//@x", "a b@example.org"]
)
def test_other_contacts_are_refused(address):
    with pytest.raises(YukonError, match="--contact"):
        parse_contact(address)


@pytest.mark.parametrize(("workers", "signal_number"), [(1, signal.SIGINT), (2, signal.SIGKILL)])
def test_a_stopped_server_leaves_no_process_and_no_traceback(tmp_path, workers, signal_number):
    log = tmp_path / "stderr"
    with log.open("w") as stderr, yukon_server("--workers", str(workers), stderr=stderr) as server:
        root = psutil.Process(server.process.pid)
        web_processes = 0 if workers == 1 else workers
        ask = partial(httpx.post, json={"game": "yukon", "deal": "1"}, trust_env=False, timeout=60)
        assert ask(server.url + "api/view").status_code == 200
        assert count_spawned(root) == web_processes, "no search process starts before a search"
        assert ask(server.url + "api/hint").status_code == 200
        assert count_spawned(root) == web_processes + 1
        family = [root, *root.children(recursive=True)]
        with socket.create_connection((HOST, server.port)) as dawdler:
            dawdler.sendall(b"POST /api/view HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n{")
            assert httpx.get(server.url + "health", trust_env=False, timeout=60).status_code == 200
            root.send_signal(signal_number)
            wait_until(lambda: all(map(is_gone, family)))
    assert "Traceback" not in log.read_text()


def test_the_server_starts_without_waiting_for_the_engine():
    check = "import sys, yukon.server.running; sys.exit('wasmtime' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
