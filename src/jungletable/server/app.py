"""Puts the server together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from sqlalchemy import Engine
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.middleware.gzip import GZipMiddleware

from jungletable import __version__
from jungletable.records.files import MOST_BYTES
from jungletable.server import answers, live, routes
from jungletable.server.bot_runner import BotRunner
from jungletable.server.guards import Guards
from jungletable.server.hall import Hall
from jungletable.server.page import Page
from jungletable.server.store import Store


def create_app(engine: Engine, *, loopback_only: bool) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Hall]]:
        store, bots = Store(engine), BotRunner()
        hall = Hall(store, bots)
        try:
            await hall.resume()
            yield {"hall": hall}
        finally:
            await bots.close()
            store.close()

    # The built-in pages that describe the calls load scripts from another host.
    app = FastAPI(
        title="jungletable", version=__version__, lifespan=lifespan, docs_url=None, redoc_url=None
    )
    app.include_router(routes.router)
    app.include_router(live.router)
    app.router.default = Page()
    for kind in answers.HANDLED:
        app.add_exception_handler(kind, answers.answer_error)
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=MOST_BYTES)
    app.add_middleware(GZipMiddleware, compresslevel=6, minimum_size=500)
    app.add_middleware(Guards, loopback_only=loopback_only)
    return app
