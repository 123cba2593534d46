"""Bundles the page's scripts and styles with esbuild: `python -m tools.page`, after `npm ci`.

The result is committed, so that playing and installing need no Node.
"""

import shutil
import subprocess
import sys
from pathlib import Path

from tools.digest import digest_of
from yukon.site.source import BUILT, PAGE

DIGEST_FILE = BUILT / "source.txt"

_BROWSERS = "chrome111,firefox121,safari17"
_BUNDLES = {
    _BROWSERS: {
        "main": "scripts/app/main.js",
        "worker": "scripts/engine/worker.js",
        "article": "scripts/offline/article.js",
        "picture": "scripts/app/picture.js",
        "sw": "scripts/offline/service-worker.js",
        "css/table": "styles/pages/table.css",
        "css/article": "styles/pages/article.css",
    },
    # These must run in a browser that is too old for the table.
    "es2015": {
        "boot": "scripts/boot.js",
        "forward": "scripts/offline/forward.js",
        "second-try": "scripts/offline/second-try.js",
    },
}


def source_digest() -> str:
    """Changes whenever the bundles may."""
    files = sorted([*PAGE.glob("scripts/**/*.js"), *PAGE.glob("styles/**/*.css")], key=Path.as_posix)
    sources = [Path(__file__), PAGE.parent / "package.json", *files]
    return digest_of(sources)


def main() -> None:
    esbuild = shutil.which("esbuild", path=PAGE.parent / "node_modules" / ".bin")
    if not esbuild:
        sys.exit("This needs esbuild: run `npm ci`.")
    shutil.rmtree(BUILT, ignore_errors=True)
    for target, entries in _BUNDLES.items():
        options = ["--bundle", "--minify", "--charset=utf8", "--external:*.svg", "--log-level=warning"]
        named = [f"{name}={source}" for name, source in entries.items()]
        subprocess.run(
            [esbuild, *named, *options, f"--target={target}", f"--outdir={BUILT}"], cwd=PAGE, check=True
        )
    DIGEST_FILE.write_text(f"{source_digest()}\n", encoding="utf-8", newline="\n")
    print(f"wrote {BUILT}")


if __name__ == "__main__":
    main()
