"""Refuses the calls, sockets and metrics to whoever has not given the club's password.

The page's files, its texts and `/healthz` stay open. They hold nothing of the club, and the
password's screen and the app's service worker need them.
"""

import base64

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from jungletable.server.api import cookies
from jungletable.server.api.dependencies import address_of, services_of
from jungletable.server.api.errors import STATUSES, refusal_response
from jungletable.server.errors import Unavailable
from jungletable.support.messages import LANGUAGES
from jungletable.tables.errors import LimitReached, NotAllowed

_OPEN = {"/api/club-password", *(f"/api/messages/{language}" for language in LANGUAGES)}


class ClubPassword:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        try:
            if path.startswith("/api/") and path not in _OPEN:
                await _check(HTTPConnection(scope))
            elif path == "/metrics":
                await _check_scraper(HTTPConnection(scope))
        except (NotAllowed, LimitReached, Unavailable) as refusal:
            if scope["type"] == "http":
                await refusal_response(HTTPConnection(scope), refusal)(scope, receive, send)
            else:  # a page can read why a socket was closed, but not why it was denied
                await (socket := WebSocket(scope, receive, send)).accept()
                await socket.close(4000 + STATUSES[type(refusal)], refusal.code)
        else:
            await self._app(scope, receive, send)


async def _check(request: HTTPConnection) -> None:
    shown = request.headers.get("club-pass") or cookies.pass_in(request)
    if not await services_of(request).club_password.accepts(shown):
        # Not 401, on which a page or a bot would give up its seat's token.
        raise NotAllowed("server.password_needed")


async def _check_scraper(request: HTTPConnection) -> None:
    """Prometheus cannot fetch a pass, so it may send the password itself, under any user name."""
    scheme, _, credentials = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "basic":
        await _check(request)
        return
    try:
        password = base64.b64decode(credentials).decode().partition(":")[2]
    except ValueError:
        raise NotAllowed("server.wrong_password") from None
    await services_of(request).club_password.trade(password, address_of(request))
