"""Keeps other sites away from the server, and other sites' code out of the page."""

import ipaddress
from contextlib import suppress
from functools import lru_cache
from urllib.parse import SplitResult, urlsplit

from starlette.datastructures import Headers
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from jungletable.server.api.errors import refusal_response
from jungletable.server.settings import Settings
from jungletable.tables.errors import NotAllowed

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data: blob:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_WEBASSEMBLY = "; script-src 'self' 'wasm-unsafe-eval' blob:"  # for the engine; eval stays off
_USUAL_PORTS = {"http": 80, "https": 443}


def is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _origin(url: SplitResult) -> tuple[str, str | None, int | None]:
    """A browser leaves out the usual port, where a host or a proxy may write it."""
    return url.scheme, url.hostname, url.port or _USUAL_PORTS.get(url.scheme)


class SecurityChecks:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        policy = _HEADERS["Content-Security-Policy"] + (_WEBASSEMBLY if settings.app else "")
        self._headers = Headers(_HEADERS | {"Content-Security-Policy": policy}).raw
        self._loopback_only = settings.loopback_only
        self._public = urlsplit((settings.public_url or "").lower())
        self._is_own = lru_cache(maxsize=16)(self._check_site)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *self._headers]
            await send(message)

        headers = dict(reversed(scope.get("headers", ())))  # the first of each name counts
        host, origin = headers.get(b"host", b""), headers.get(b"origin")
        if scope["type"] == "lifespan" or self._is_own(host, origin):
            await self._app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            refusal = refusal_response(HTTPConnection(scope), NotAllowed("server.foreign_site"))
            await refusal(scope, receive, send_with_headers)

    def _check_site(self, host_header: bytes, origin: bytes | None) -> bool:
        host, sender = (value.decode("latin-1").lower() for value in (host_header, origin or b""))
        try:
            name, page = urlsplit(f"//{host}").hostname or "", urlsplit(sender)
            is_public = name == self._public.hostname
            # A name that someone else points at 127.0.0.1 must not reach a private server.
            if self._loopback_only and not is_public and not is_loopback(name):
                return False
            if origin is None or (page.netloc and _origin(page) == _origin(self._public)):
                return True
            own = page._replace(netloc=host)
            return bool(page.netloc) and _origin(page) == _origin(own) and not is_public
        except ValueError:
            return False
