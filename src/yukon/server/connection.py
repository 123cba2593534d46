"""An HTTP connection that a slow or endless request cannot hold on to."""

import asyncio
from http import HTTPStatus

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from yukon.server.refusals import refuse
from yukon.server.schemas import Refusal

REQUEST_SECONDS = 10.0
SHUTDOWN_SECONDS = 2.0
MAX_HEAD_BYTES = 32 * 1024


class GuardedConnection(HttpToolsProtocol):
    """Uvicorn's protocol, which by itself waits for ever and takes headers of any size."""

    _request_timer: asyncio.TimerHandle | None = None
    _head_bytes = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Browsers connect ahead of need, so a silent connection is idle, not late.
        self.timeout_keep_alive_task = self.loop.call_later(self.timeout_keep_alive, transport.close)

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_request_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._request_timer is None:
            self._request_timer = self.loop.call_later(REQUEST_SECONDS, self._time_out)
        # In pieces, so that the parser never gets far past the limit before we look.
        for start in range(0, len(data), MAX_HEAD_BYTES):
            if self.transport.is_closing():
                return
            piece = data[start : start + MAX_HEAD_BYTES]
            self._head_bytes += len(piece)
            super().data_received(piece)
            if self._head_bytes >= MAX_HEAD_BYTES:
                self._refuse(431, "too_large", f"the headers exceed {MAX_HEAD_BYTES // 1024} KiB")

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._head_bytes = 0
        self._stop_request_timer()
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(400, "bad_request", "this is not a valid HTTP request")

    def shutdown(self) -> None:
        super().shutdown()
        # A search takes the closed connection for its client leaving, and stops.
        self.loop.call_later(SHUTDOWN_SECONDS, self.transport.abort)

    def _stop_request_timer(self) -> None:
        if self._request_timer is not None:
            self._request_timer.cancel()
            self._request_timer = None

    def _time_out(self) -> None:
        self._refuse(408, "too_slow", f"the request did not arrive within {REQUEST_SECONDS:g} seconds")

    def _refuse(self, status: int, code: str, detail: str) -> None:
        if self.transport.is_closing():
            return
        response = refuse(status, Refusal(detail=detail, code=code), {"Connection": "close"})
        lines = [f"HTTP/1.1 {status} {HTTPStatus(status).phrase}".encode()]
        lines += [b": ".join(header) for header in self.server_state.default_headers + response.raw_headers]
        self.transport.write(b"\r\n".join([*lines, b"", response.body]))
        self.transport.close()
