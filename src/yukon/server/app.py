"""Puts the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing

from fastapi import FastAPI
from fastapi.exceptions import RequestValidationError
from fastapi.middleware.gzip import GZipMiddleware
from starlette.exceptions import HTTPException

from yukon import __version__
from yukon.rules.errors import YukonError
from yukon.server import api, pages, refusals
from yukon.server.body_limit import BodyLimit
from yukon.server.searcher import Searcher
from yukon.site.options import SiteOptions
from yukon.site.release import site_files


def create_app(options: SiteOptions) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        with closing(Searcher()) as searcher:
            yield {"searcher": searcher, "files": site_files(options)}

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
            HTTPException: refusals.refuse_http_error,
        },
    )
    app.include_router(api.router)
    app.include_router(pages.router)
    app.add_middleware(BodyLimit)
    app.add_middleware(GZipMiddleware, minimum_size=1000, compresslevel=6)
    return app
