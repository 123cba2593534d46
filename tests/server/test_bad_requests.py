import http.client
import json
import socket
import threading

import pytest
import uvicorn

from tests.support.servers import HOST, wait_until
from yukon.server import connection
from yukon.server.running import listen

POST = b"POST /api/view HTTP/1.1\r\nHost: test\r\nContent-Type: application/json\r\n"
JSON = {"Content-Type": "application/json"}


def exchange(port, request):
    """Sends raw bytes and waits, so that any answer comes without the rest of the request."""
    with socket.create_connection((HOST, port), timeout=60) as peer:
        peer.sendall(request)
        response = http.client.HTTPResponse(peer)
        response.begin()
        return response.status, json.loads(response.read())["code"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "JSON object"),
        (b"[]", "JSON object"),
        (b'{"game": ', "not valid JSON"),
        (b"[" * 60_000, "nested too deeply"),
        (b'{"game": ' + b"[" * 500 + b"]" * 500 + b"}", "game"),
        (b'{"game": "\xff"}', "UTF-8"),
        (b'{"deal": ' + b"9" * 60_000 + b"}", "huge number"),
        (b'{"game": "yukon", "deal": NaN}', "deal"),
        (b'{"game": "\\ud800", "deal": "1"}', "game"),
        (b'{"game": "yukon", "board": ": 5C \\ud800"}', "board"),
        (b'{"game": "yukon", "deal": "1", "moves": ["\\ud800"]}', "move"),
        (b'{"game": "yukon", "deal": "1", "\\ud800": 1}', "JSON object"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_malformed_json_is_refused_with_its_cause(client, body, cause):
    answer = client.post("api/view", content=body, headers=JSON)
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_a_form_is_told_to_be_json(client):
    assert "Content-Type" in client.post("api/view", data={"game": "yukon"}).json()["detail"]


def test_a_body_may_be_as_large_as_the_limit(client):
    body = b'{"game": "yukon", "deal": "1"}'.ljust(64 * 1024)
    assert client.post("api/view", content=body, headers=JSON).status_code == 200
    refused = client.post("api/view", content=body + b" ", headers=JSON)
    assert (refused.status_code, refused.json()["code"]) == (413, "too_large")


@pytest.mark.usefixtures("client")
@pytest.mark.parametrize(
    ("sent", "refusal"),
    [
        (POST + b"Content-Length: 1000000000\r\n\r\n", (413, "too_large")),
        (POST + b"Transfer-Encoding: chunked\r\n\r\nfffff\r\n" + b" " * 70_000, (413, "too_large")),
        (POST + b"Padding: " + b"x" * 33_000, (431, "too_large")),
        (b"GET /" + b"x" * 33_000, (431, "too_large")),
        (POST + b"Content-Length: many\r\n\r\n", (400, "bad_request")),
        (b"\x16\x03\x01 hello\r\n\r\n", (400, "bad_request")),
        (POST + b"Content-Length: " + b"0" * 5000 + b"2\r\n\r\n{}", (422, "bad_request")),
    ],
    ids=["declared", "chunked", "header", "address", "length", "not-http", "padded-length"],
)
def test_a_bad_request_is_refused_before_it_ends(site, sent, refusal):
    assert exchange(site.port, sent) == refusal


def test_a_client_may_leave_in_mid_request(site, client):
    with socket.create_connection((HOST, site.port)) as peer:
        peer.sendall(POST + b"Content-Length: 100\r\n\r\n{")
    assert client.get("health").json()["app"] == "yukon"


async def read_the_whole_body(_scope, receive, send):
    while (await receive()).get("more_body"):
        pass
    await send({"type": "http.response.start", "status": 204})
    await send({"type": "http.response.body"})


@pytest.fixture
def impatient_port(monkeypatch):
    monkeypatch.setattr(connection, "REQUEST_SECONDS", 0.2)
    config = uvicorn.Config(
        read_the_whole_body,
        http=connection.GuardedConnection,
        lifespan="off",
        log_config=None,
        timeout_keep_alive=1,
    )
    server, listener = uvicorn.Server(config), listen(HOST, 0)
    thread = threading.Thread(target=server.run, args=[[listener]])
    thread.start()
    wait_until(lambda: server.started)
    yield listener.getsockname()[1]
    server.should_exit = True
    thread.join()


@pytest.mark.parametrize("sent", [POST, POST + b"Content-Length: 9\r\n\r\n{"], ids=["head", "body"])
def test_a_slow_request_is_refused(impatient_port, sent):
    assert exchange(impatient_port, sent) == (408, "too_slow")


def test_a_silent_connection_is_closed(impatient_port):
    with socket.create_connection((HOST, impatient_port), timeout=60) as peer:
        assert peer.recv(100) == b""


def test_a_trickle_does_not_put_off_the_deadline(impatient_port):
    with socket.create_connection((HOST, impatient_port), timeout=0.02) as peer:
        peer.sendall(POST + b"Padding: ")

        def refused_after_one_more_byte():
            try:
                peer.sendall(b"x")
                return peer.recv(100).startswith(b"HTTP/1.1 408")
            except TimeoutError:
                return False
            except ConnectionError:
                return True

        wait_until(refused_after_one_more_byte, seconds=30)
