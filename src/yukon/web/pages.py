"""The routes that a browser visits.

Every URL in a page or a redirect is relative, so the site works under any path prefix with no setting.
"""

from pathlib import Path

import jinja2
from fastapi import APIRouter, HTTPException, Request, Response
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.convertors import StringConvertor, register_url_convertor

from yukon import __version__
from yukon.core.cards import PACK, RANK, SUIT, Card, rank_word
from yukon.core.deals import deal, deal_number
from yukon.core.errors import YukonError
from yukon.core.games import GAMES, Game, find_game
from yukon.survey.summary import Summary
from yukon.web.assets import Assets

# A page names its release's static files, so it must be checked on each visit.
NO_CACHE = {"Cache-Control": "no-cache"}
READ = ["GET", "HEAD"]
SUIT_NAMES = ("clubs", "diamonds", "hearts", "spades")


def card_in_words(card: Card) -> str:
    return f"the {rank_word(RANK[card])} of {SUIT_NAMES[SUIT[card]]}"


templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent.parent / "site" / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
templates.filters["in_words"] = card_in_words
templates.policies["json.dumps_kwargs"] = {"separators": (",", ":")}


class GameName(StringConvertor):
    """Keeps `/{game}/{number}` from claiming the API's addresses, which need their own refusals."""

    regex = "(?!api/|health$)[^/]+"


register_url_convertor("game", GameName())
router = APIRouter(include_in_schema=False)


@router.api_route("/static/{fingerprint}/{name:path}", methods=READ)
async def static_file(request: Request, fingerprint: str, name: str) -> Response:
    assets: Assets = request.state.assets
    return assets.respond(fingerprint, name)


@router.api_route("/manifest.webmanifest", methods=READ)
async def manifest(request: Request) -> Response:
    icons = f"{request.state.assets.prefix}/icons"
    content = {
        "name": "Yukon solitaire",
        "short_name": "Yukon",
        "description": "Yukon, Yukonic Plague and their sister games, with a coach.",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#14573f",
        "theme_color": "#0b3024",
        "icons": [
            {"src": f"{icons}/icon.svg", "sizes": "any", "type": "image/svg+xml"},
            {"src": f"{icons}/icon-192.png", "sizes": "192x192", "type": "image/png"},
            {"src": f"{icons}/icon-512.png", "sizes": "512x512", "type": "image/png"},
            {"src": f"{icons}/icon-512.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
        ],
    }
    return JSONResponse(content, headers=NO_CACHE, media_type="application/manifest+json")


@router.api_route("/rules/{name}", methods=READ)
@router.api_route("/rules/{name}/", methods=READ)
async def rules(request: Request, name: str) -> Response:
    game = _game_named(name)
    return _redirect_unless_at(request, f"rules/{game.id}") or _render(
        request,
        "rules.html",
        game=game,
        piles=deal(game, 1).piles,
        figures=Summary.read().games[game.id],
        sisters=[sister for sister in GAMES.values() if sister is not game],
    )


@router.api_route("/", methods=READ)
async def table(request: Request) -> Response:
    config = {
        "version": __version__,
        "contact": request.state.contact,
        "games": [_game_as_data(game) for game in GAMES.values()],
    }
    return _render(request, "index.html", config=config, modules=request.state.assets.eager_modules)


@router.api_route("/{name:game}", methods=READ)
@router.api_route("/{name:game}/", methods=READ)
async def table_of_game(request: Request, name: str) -> Response:
    return _redirect_unless_at(request, _game_named(name).id) or await table(request)


@router.api_route("/{name:game}/{number}", methods=READ)
@router.api_route("/{name:game}/{number}/", methods=READ)
async def table_of_deal(request: Request, name: str, number: str) -> Response:
    game = _game_named(name)
    try:
        path = f"{game.id}/{deal_number(number)}"
    except YukonError:
        return not_found(request, f"{game.name} has no such deal. Deals are numbered from 1 to 10²⁰.")
    return _redirect_unless_at(request, path) or await table(request)


def not_found(request: Request, reason: str = "There is no page at this address.") -> Response:
    page = _render(request, "not_found.html", games=GAMES.values(), reason=reason)
    page.status_code = 404
    return page


def _game_named(name: str) -> Game:
    try:
        return find_game(name)
    except YukonError:
        raise HTTPException(404) from None


def _game_as_data(game: Game) -> dict[str, object]:
    return {
        "id": game.id,
        "name": game.name,
        "rule": game.rule,
        "building": game.building,
        "reserve": game.layout.reserve,
        "fits": game.parents,
        "needs": {card: game.needs(card) for card in PACK},
    }


def _base(request: Request) -> str:
    """The way from this page to the root of the site."""
    depth: int = request.scope["raw_path"].count(b"/") - 1
    return "../" * depth or "./"


def _redirect_unless_at(request: Request, path: str) -> Response | None:
    if request.scope["raw_path"] == f"/{path}".encode():
        return None
    return RedirectResponse(_base(request) + path, 308)


def _render(request: Request, template: str, **context: object) -> Response:
    html = templates.get_template(template).render(
        base=_base(request), static=request.state.assets.prefix, **context
    )
    return HTMLResponse(html, headers=NO_CACHE)
