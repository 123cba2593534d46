"""Puts the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException

from yukon import __version__, engine
from yukon.core.errors import YukonError
from yukon.web import api, pages, refusals
from yukon.web.assets import Assets
from yukon.web.body_limit import BodyLimit
from yukon.web.searcher import Searcher


def create_app(contact: str | None = None) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        with closing(Searcher(warm_up=engine.prepare)) as searcher:
            yield {"searcher": searcher, "assets": Assets(), "contact": contact}

    app = FastAPI(
        title="Yukon",
        version=__version__,
        description="The server keeps nothing: each answer follows from the record in the request.",
        servers=[{"url": "."}],
        lifespan=lifespan,
        docs_url=None,  # Both of FastAPI's viewers load scripts from another host.
        redoc_url=None,
        redirect_slashes=False,  # Its redirects are absolute, and would drop a path prefix.
        generate_unique_id_function=lambda route: route.name,
        exception_handlers={
            YukonError: refusals.refuse_yukon_error,
            RequestValidationError: refusals.refuse_invalid_request,
            HTTPException: _refuse_or_show_not_found,
        },
    )
    app.include_router(api.router)
    app.include_router(pages.router)
    app.add_middleware(BodyLimit)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=6)
    return app


async def _refuse_or_show_not_found(request: Request, error: HTTPException) -> Response:
    if error.status_code == 404 and not request.scope["path"].startswith("/api/"):
        return pages.not_found(request)
    return await refusals.refuse_http_error(request, error)
