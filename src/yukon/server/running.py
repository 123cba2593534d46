"""Runs the application on Uvicorn."""

import contextlib
import errno
import http.client
import signal
import socket
from functools import partial

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from yukon.rules.errors import YukonError
from yukon.running.parallel import shielded_from_ctrl_c, when_parent_dies
from yukon.server.app import create_app
from yukon.server.connection import GuardedConnection
from yukon.server.schemas import Health
from yukon.site.options import SiteOptions
from yukon.site.pages import content_policy

MAX_CONNECTIONS = 1000
IDLE_SECONDS = 30

SECURITY_HEADERS = {
    "Content-Security-Policy": f"{content_policy()}; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class PortTakenError(YukonError):
    def __init__(self, port: int) -> None:
        super().__init__(
            f"port {port} is in use by another program: stop it, or run `yukon serve --port` with another "
            "(saved games belong to the port, so those saved on this one will not show there)"
        )


class _Workers(Multiprocess):
    """Ctrl-C reaches only the first process, which stops the others."""

    def init_processes(self) -> None:
        with shielded_from_ctrl_c():
            super().init_processes()


def listen(host: str, port: int) -> socket.socket:
    """A socket that already takes connections, so that a browser may be sent to it at once."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a host name that cannot be encoded
        if isinstance(error, OSError) and error.errno == errno.EADDRINUSE:
            raise PortTakenError(port) from None
        raise YukonError(f"cannot listen on --host {host!r}, --port {port}: {error}") from None
    # Connections inherit this. Without it, a small answer waits 40 ms for the client's acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def is_our_server(host: str, port: int) -> bool:
    """Whether it is Yukon that answers on this port."""
    try:
        with contextlib.closing(http.client.HTTPConnection(host, port, timeout=3)) as connection:
            connection.request("GET", "/health")
            Health.model_validate_json(connection.getresponse().read(1024))
    except (OSError, ValueError, http.client.HTTPException):
        return False
    return True


def run(listener: socket.socket, *, workers: int, options: SiteOptions) -> None:
    """Serve until interrupted or terminated."""
    config = uvicorn.Config(
        partial(_start_worker, options),
        factory=True,
        workers=workers,
        http=GuardedConnection,
        ws="none",
        lifespan="on",
        headers=list(SECURITY_HEADERS.items()),
        server_header=False,
        proxy_headers=False,
        access_log=False,
        log_level="warning",
        limit_concurrency=MAX_CONNECTIONS,
        timeout_keep_alive=IDLE_SECONDS,
    )
    with contextlib.suppress(KeyboardInterrupt):
        if workers == 1:
            uvicorn.Server(config).run([listener])
        else:
            _Workers(config, sockets=[listener]).run()


def _start_worker(options: SiteOptions) -> FastAPI:
    when_parent_dies(lambda: signal.raise_signal(signal.SIGTERM))
    return create_app(options)
