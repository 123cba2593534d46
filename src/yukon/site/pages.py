"""The HTML pages, and the other files that name addresses."""

import base64
import hashlib
import re
from functools import cache

import jinja2

from yukon.art import ART, face_of
from yukon.coach.catalogue import has_lists
from yukon.coach.patterns import PATTERNS
from yukon.position import deal
from yukon.rules.cards import counted
from yukon.rules.games import ALIASES, GAMES
from yukon.site import words
from yukon.site.data import compact_json
from yukon.site.examples import examples_of
from yukon.site.options import SiteOptions
from yukon.site.picture import FIRST_MOVE, playable_position
from yukon.site.source import PAGE, built
from yukon.survey.summary import Summary

NOT_FOUND = "404.html"
NO_SUCH_PAGE = "There is no page at this address."

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(PAGE / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
    auto_reload=False,
)
_templates.filters |= {
    "counted": counted,
    "face": face_of,
    "face_down": words.face_down_in,
    "grouped": words.grouped,
    "in_words": words.card_in_words,
    "shares": words.shares_in_words,
    "summary": words.summary_of,
}
_templates.globals |= {"art": ART, "games": list(GAMES.values()), "patterns": PATTERNS}


@cache
def _inline_scripts() -> dict[str, str]:
    """These stand in the pages themselves, as they are for when no other file can be had."""
    ids = {game: game for game in GAMES} | ALIASES
    forward, second_try = built("forward.js"), built("second-try.js")
    return {"forwarding": f"self.yukonGames={compact_json(ids)};\n{forward}", "second_try": second_try}


def content_policy() -> str:
    digests = (hashlib.sha256(script.encode()).digest() for script in _inline_scripts().values())
    inline = " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)
    return (
        f"default-src 'none'; script-src 'self' 'wasm-unsafe-eval' {inline}; worker-src 'self'; "
        "style-src 'self'; img-src 'self' data:; connect-src 'self'; manifest-src 'self'; base-uri 'self'; "
        "form-action 'self'"
    )


def way_to_root(path: str) -> str:
    return "../" * path.count("/") or "./"


def rebased(page: bytes, base: str) -> bytes:
    """The same page, for an address at another depth."""
    return re.sub(rb'(?<=<base href=")[^"]*', base.encode(), page, count=1)


def render_pages(options: SiteOptions, static: str) -> dict[str, str]:
    """By their addresses, from the site's root."""
    figures = Summary.read().games
    default = next(iter(GAMES.values()))

    def render(path: str, template: str, **context: object) -> tuple[str, str]:
        base = options.root_path if path == NOT_FOUND else way_to_root(path)
        shared = {"site": options, "static": static, "path": path, "base": base, "policy": content_policy()}
        shared |= _inline_scripts()
        return path, re.sub(r"\n\s+", "\n", _templates.get_template(template).render(shared | context))

    pages = [render("", "table.html", game=default, figures=figures.get(default.id))]
    for game in GAMES.values():
        about_game = {"game": game, "figures": figures.get(game.id), "has_lists": has_lists(game)}
        pages.append(render(f"{game.id}/", "table.html", **about_game))
        pictured = {
            "piles": deal(game, 1).piles,
            "playable": playable_position(game),
            "first_move": FIRST_MOVE,
            "examples": examples_of(game),
        }
        pages.append(render(f"rules/{game.id}/", "rules.html", **about_game, **pictured))
    pages.append(render("about/", "about.html"))
    pages.append(render(NOT_FOUND, "not_found.html", reason=NO_SUCH_PAGE))
    return dict(pages)


def render_listings(options: SiteOptions, static: str, paths: list[str]) -> dict[str, str]:
    """For search engines and home screens."""
    icons = [
        {"src": f"{static}art/icons/icon.svg", "sizes": "any", "type": "image/svg+xml"},
        {"src": f"{static}art/icons/icon-192.png", "sizes": "192x192", "type": "image/png"},
        {"src": f"{static}art/icons/icon-512.png", "sizes": "512x512", "type": "image/png"},
    ]
    manifest = {
        "name": options.name,
        "short_name": options.name.removesuffix(" solitaire"),
        "description": f"{len(GAMES)} solitaires of the Yukon and Scorpion family, with a coach.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#14573f",
        "theme_color": "#0b3024",
        "icons": [*icons, icons[-1] | {"purpose": "maskable"}],
    }
    listings = {"manifest.webmanifest": compact_json(manifest), "robots.txt": "User-agent: *\nAllow: /\n"}
    # A sitemap may hold only whole addresses.
    if options.url:
        listings["sitemap.xml"] = _templates.get_template("sitemap.xml").render(site=options, paths=paths)
        listings["robots.txt"] += f"Sitemap: {options.url}sitemap.xml\n"
    return listings
