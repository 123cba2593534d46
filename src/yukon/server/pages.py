"""Serves the site that `yukon build` writes, and the addresses that a static host has no file for.

Every URL in a page or a redirect is relative, so the site works under any path prefix with no setting.
"""

import html
import re
from pathlib import PurePosixPath
from urllib.parse import urlencode

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse
from starlette.convertors import PathConvertor, register_url_convertor

from yukon.rules.deals import deal_number
from yukon.rules.errors import YukonError
from yukon.rules.games import find_game
from yukon.site.pages import NO_SUCH_PAGE, NOT_FOUND, rebased, way_to_root
from yukon.site.release import file_of

# Not the mimetypes module: on Windows it asks the registry, which may call JavaScript plain text.
MEDIA_TYPES = {
    ".bin": "application/octet-stream",
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".xml": "application/xml",
}

# A page names its release's static files, so it must be checked on each visit.
NO_CACHE = {"Cache-Control": "no-cache"}
FOR_GOOD = {"Cache-Control": "public, max-age=31536000, immutable"}

_GAME = r"(?:(?:columns=|,)[0-9]{1,2}/|[^/])++"
_NAMED_PAGE = re.compile(rf"(?P<rules>rules/)?(?P<name>{_GAME})(?(rules)|(?:/(?P<deal>[^/]+))?)/?")


class SitePath(PathConvertor):
    """Leaves the API's addresses alone, as they need their own refusals."""

    regex = "(?!api/|health$|openapi.json$).*"


register_url_convertor("site", SitePath())
router = APIRouter(include_in_schema=False)


@router.api_route("/{path:site}", methods=["GET", "HEAD"])
async def site_file(request: Request, path: str) -> Response:
    files: dict[str, bytes] = request.state.files
    if (name := file_of(path)) in files:
        headers = FOR_GOOD if name.startswith("static/") else NO_CACHE
        return Response(files[name], media_type=MEDIA_TYPES[PurePosixPath(name).suffix], headers=headers)
    if file_of(f"{path}/") in files:
        return _page(request, file_of(f"{path}/"))
    named = _NAMED_PAGE.fullmatch(path)
    try:
        game = find_game(named["name"] if named else "")
    except YukonError:
        return _not_found(request)
    assert named
    try:
        deal = deal_number(named["deal"]) if named["deal"] else None
    except YukonError:
        return _not_found(request, f"{game.name} has no such deal. Deals are numbered from 1 to {10**20:,}.")
    if game.house_rules and named["rules"]:
        return _not_found(request, "House rules have no page of their own.")
    if game.house_rules:
        fields = urlencode(({"deal": deal} if deal else {}) | game.house_rules, safe="/,")
        return RedirectResponse(f"{_base(request)}{game.named_id}/#{fields}", 308)
    if path != (proper := f"{named['rules'] or ''}{game.id}{f'/{deal}' if deal else ''}"):
        return RedirectResponse(_base(request) + proper, 308)
    return _page(request, file_of(f"{game.id}/"))


def _not_found(request: Request, reason: str = NO_SUCH_PAGE) -> Response:
    page = rebased(request.state.files[NOT_FOUND], _base(request))
    return HTMLResponse(page.replace(NO_SUCH_PAGE.encode(), html.escape(reason).encode()), 404, NO_CACHE)


def _page(request: Request, name: str) -> Response:
    return HTMLResponse(rebased(request.state.files[name], _base(request)), headers=NO_CACHE)


def _base(request: Request) -> str:
    return way_to_root(request.scope["raw_path"][1:].decode("latin-1"))
