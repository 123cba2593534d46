"""A server that knows nothing, as `python -m http.server` is."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.support.servers import HOST


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def static_host(folder: Path, *, page_for_404: Path | None = None) -> Iterator[str]:
    """Yields its address. Hosts such as GitHub Pages answer a wrong address with the site's own 404 page."""
    template = (
        {"error_message_format": page_for_404.read_text("utf-8").replace("%", "%%")} if page_for_404 else {}
    )
    with ThreadingHTTPServer(
        (HOST, 0), partial(type("Handler", (_Quiet,), template), directory=folder)
    ) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://{HOST}:{server.server_port}/"
        finally:
            server.shutdown()
