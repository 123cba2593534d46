"""The whole site, as files in memory. `yukon build` writes them, and `yukon serve` serves them."""

import base64
import hashlib
from collections.abc import Mapping
from pathlib import Path

from yukon import __version__
from yukon.coach.catalogue import all_puzzles
from yukon.core.games import GAMES
from yukon.engine import weights_of
from yukon.site import bundle
from yukon.site.data import compact_json, deals_of, page_config
from yukon.site.options import SiteOptions
from yukon.site.pages import NOT_FOUND, render_listings, render_pages

STATIC_FOLDER = Path(__file__).with_name("static")

_SHEETS = {
    "table": (
        "theme",
        "cards",
        "controls",
        "frame",
        "intro",
        "table",
        "panel",
        "victory",
        "dialogs",
        "statistics",
        "practice",
    ),
    "article": ("theme", "cards", "table", "article", "pictures"),
}
_SCRIPTS = {
    "main": "app/main.js",
    "worker": "engine/worker.js",
    "article": "offline/article.js",
    "picture": "app/picture.js",
}
_PREVIEW = "preview.jpg"
"""Only other sites show it, so it is not kept for offline play."""


def file_of(path: str) -> str:
    """The file that a static host gives for an address."""
    return f"{path}index.html" if path.endswith("/") or not path else path


def site_files(options: SiteOptions, version: str = __version__) -> dict[str, bytes]:
    """By their paths. Pages come after the files that they need, and the service worker comes last.

    All but the pages lie in a folder that is named after the whole release, so that no cache can mix two.
    """
    assets = _assets(options, version)
    unnamed = _encoded(render_pages(options, "") | {"sw.js": _script("offline/service-worker.js")})
    digest = hashlib.sha256()
    for name, content in sorted((assets | unnamed).items()):
        digest.update(f"{name} {len(content)} ".encode() + content)
    static = f"static/{digest.hexdigest()[:10]}/"

    pages = render_pages(options, static)
    listings = _encoded(render_listings(options, static, [path for path in pages if path != NOT_FOUND]))
    kept = {static + name: content for name, content in assets.items() if name != _PREVIEW}
    kept["manifest.webmanifest"] = listings["manifest.webmanifest"]
    release = {
        "folder": static,
        "pages": list(pages),
        "files": {path: _integrity(content) for path, content in kept.items()},
        "games": list(GAMES),
    }
    return {
        **{static + name: content for name, content in assets.items()},
        **listings,
        **{file_of(path): page.encode() for path, page in pages.items()},
        "sw.js": f"self.yukonRelease={compact_json(release)};\n".encode() + unnamed["sw.js"],
    }


def _assets(options: SiteOptions, version: str) -> dict[str, bytes]:
    texts = {f"{name}.js": _script(entry) for name, entry in _SCRIPTS.items()}
    config = compact_json(page_config(options.contact, version))
    texts |= {name: f"self.yukonConfig={config};\n{texts[name]}" for name in ("main.js", "picture.js")}
    texts["boot.js"] = bundle.stripped((STATIC_FOLDER / "js" / "boot.js").read_text("utf-8"))
    for name, sheets in _SHEETS.items():
        sources = ((STATIC_FOLDER / "css" / f"{sheet}.css").read_text("utf-8") for sheet in sheets)
        texts[f"css/{name}.css"] = bundle.stripped("".join(sources))
    texts |= {f"deals/{game.id}.json": compact_json(deals_of(game)) for game in GAMES.values()}
    texts |= {f"puzzles/{game}.json": compact_json(rows) for game, rows in all_puzzles().items()}
    patterns = ("art/*.svg", "icons/icon*", "engine.wasm", _PREVIEW)
    copied = (file for pattern in patterns for file in sorted(STATIC_FOLDER.glob(pattern)))
    files = {file.relative_to(STATIC_FOLDER).as_posix(): file.read_bytes() for file in copied}
    files |= {f"weights/{game.id}.bin": weights_of(game) for game in GAMES.values()}
    return _encoded(texts) | files


def _script(entry: str) -> str:
    return bundle.script(STATIC_FOLDER / "js", entry)


def _encoded(texts: Mapping[str, str]) -> dict[str, bytes]:
    return {name: text.encode() for name, text in texts.items()}


def _integrity(content: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
