"""The static files, served under a prefix that changes whenever any of them does."""

import hashlib
from pathlib import Path, PurePosixPath

from fastapi import HTTPException, Response

STATIC_FOLDER = Path(__file__).parent.parent / "site" / "static"

# Not the mimetypes module: on Windows it asks the registry, which may call JavaScript plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}

# Served as one file, css/index.css: they compress better together, and the first paint waits for them all.
TABLE_SHEETS = ("theme", "cards", "controls", "frame", "table", "panel", "victory", "dialogs", "statistics")


class Assets:
    """A snapshot of a folder, so that a running server never mixes the files of two releases."""

    def __init__(self, folder: Path = STATIC_FOLDER) -> None:
        self._files = {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in sorted(folder.rglob("*"))
            if path.suffix in MEDIA_TYPES
        }
        self._files["css/index.css"] = b"".join(self._files[f"css/{name}.css"] for name in TABLE_SHEETS)
        digest = hashlib.sha256()
        for name, content in sorted(self._files.items()):
            digest.update(f"{name} {len(content)} ".encode() + content)
        self._fingerprint = digest.hexdigest()[:10]

    @property
    def prefix(self) -> str:
        return f"static/{self._fingerprint}"

    @property
    def eager_modules(self) -> list[str]:
        """The scripts that the table needs at once, for the browser to fetch side by side."""
        return [
            name
            for name in self._files
            if name.startswith("js/") and name.endswith(".js") and "/lazy/" not in name
        ]

    def respond(self, fingerprint: str, name: str) -> Response:
        # Answering for another release would leave our file in caches under its address for a year.
        if fingerprint != self._fingerprint or name not in self._files:
            raise HTTPException(404)
        return Response(
            self._files[name],
            media_type=MEDIA_TYPES[PurePosixPath(name).suffix],
            headers={"Cache-Control": "public, max-age=31536000, immutable"},
        )
