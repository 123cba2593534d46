"""Seeded records, and clients that send them to a server."""

import http.client
import json
import random
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import cycle

import yukon
from tests.support.servers import HOST, Server

NO_ANSWER = 0


def random_records(count: int, shortest: int, longest: int) -> list[bytes]:
    """Request bodies for all the named games. Aimless play leaves many of them stuck, or nearly."""
    chance = random.Random(1)
    bodies: list[bytes] = []
    while len(bodies) < count:
        game, number = chance.choice(list(yukon.GAMES)), chance.randint(1, 10**6)
        position, length = yukon.deal(game, number), chance.randint(shortest, longest)
        moves: list[str] = []
        while len(moves) < length and (legal := position.legal_moves()):
            moves.append(str(chance.choice(legal)))
            position = position.play(moves[-1])
        if len(moves) >= shortest:
            bodies.append(json.dumps({"game": game, "deal": str(number), "moves": moves}).encode())
    return bodies


class Client:
    def __init__(self, server: Server) -> None:
        self._connection = http.client.HTTPConnection(HOST, server.port, timeout=60)

    def post(self, route: str, body: bytes) -> tuple[int, bytes, float]:
        """The status, the answer, and the milliseconds that it took."""
        start = time.perf_counter()
        try:
            self._connection.request("POST", f"/api/{route}", body, {"Content-Type": "application/json"})
            response = self._connection.getresponse()
            status, answer = response.status, response.read()
        except (OSError, http.client.HTTPException):
            self.close()
            status, answer = NO_ANSWER, b""
        return status, answer, 1000 * (time.perf_counter() - start)

    def close(self) -> None:
        self._connection.close()


@dataclass
class Traffic:
    statuses: list[int] = field(default_factory=list)
    milliseconds: list[float] = field(default_factory=list)

    def counts(self) -> Counter[int]:
        return Counter(self.statuses)


@contextmanager
def crowd(
    server: Server, route: str, bodies: list[bytes], clients: int, pause: float = 0
) -> Iterator[Traffic]:
    """Clients that each send a request, wait for its answer and pause, until the block is left."""
    traffic, stop = Traffic(), threading.Event()

    def keep_asking(own_bodies: list[bytes]) -> None:
        with closing(Client(server)) as client:
            for body in cycle(own_bodies):
                status, _, milliseconds = client.post(route, body)
                if stop.is_set():
                    return
                traffic.statuses.append(status)
                traffic.milliseconds.append(milliseconds)
                time.sleep(pause)

    threads = [threading.Thread(target=keep_asking, args=[bodies[n::clients]]) for n in range(clients)]
    for thread in threads:
        thread.start()
    try:
        yield traffic
    finally:
        stop.set()
        for thread in threads:
            thread.join()


def percentile(values: list[float], rank: float) -> float:
    return sorted(values)[min(int(len(values) * rank / 100), len(values) - 1)]


def report(met: bool, figures: str) -> bool:
    print(f"{'met   ' if met else 'MISSED'} {figures}", flush=True)
    return met
