"""The HTTP server and, in `static/`, the page. The server keeps nothing between requests."""
