"""Puts the server together."""

import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random, SystemRandom

from fastapi import FastAPI
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from jungletable.calls import CALLS
from jungletable.server.api import errors, responses
from jungletable.server.api.club_password import ClubPassword
from jungletable.server.api.routes import ROUTERS
from jungletable.server.api.security import SecurityChecks
from jungletable.server.api.static_files import Page
from jungletable.server.api.uploads import Uploads
from jungletable.server.runtime.services import Services
from jungletable.server.settings import Settings
from jungletable.support.version import VERSION

_MOVE_ENDINGS = tuple(call.path.rpartition("}")[2] for call in CALLS if call.is_move)


class _Compression(GZipMiddleware):
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """A move's answer is quicker to send than to compress."""
        is_move = scope.get("path", "").endswith(_MOVE_ENDINGS)
        await (self.app if is_move else super().__call__)(scope, receive, send)


def create_app(
    engine: Engine,
    settings: Settings,
    clock: Callable[[], float] = time.time,
    rng: Random | None = None,
) -> FastAPI:
    """Draws and rolls come from `rng`, by default the operating system's randomness."""

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Services]]:
        services = Services(engine, settings, clock, rng or SystemRandom())
        try:
            await services.start()
            yield {"services": services}
        finally:
            await services.close()

    # The built-in pages that describe the calls load scripts from another host.
    app = FastAPI(
        title="jungletable",
        version=VERSION,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},  # paths hold tables' ids
    )
    for router in ROUTERS:
        app.include_router(router, responses=responses.ERRORS)
    app.router.default = Page(settings.app)
    for kind in errors.HANDLED:
        app.add_exception_handler(kind, errors.handle_error)
    # The last is the outermost.
    app.add_middleware(_Compression, compresslevel=6, minimum_size=500)
    app.add_middleware(Uploads, max_bytes=settings.limits.request_bytes)
    if settings.password:
        app.add_middleware(ClubPassword)
    app.add_middleware(SecurityChecks, settings=settings)
    return app
