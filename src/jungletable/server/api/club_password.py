"""Refuses the calls and sockets of whoever has not given the club's password.

The page's files, its texts and `/healthz` stay open. They hold nothing of the club, and the
password's screen and the app's service worker need them.
"""

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from jungletable.server.api import cookies
from jungletable.server.api.dependencies import services_of
from jungletable.server.api.errors import STATUSES, refusal_response
from jungletable.server.errors import Unavailable
from jungletable.support.messages import LANGUAGES
from jungletable.tables.errors import NotAllowed

_OPEN = {"/api/club-password", *(f"/api/messages/{language}" for language in LANGUAGES)}


class ClubPassword:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = scope.get("path", "")
        try:
            if path.startswith("/api/") and path not in _OPEN:
                await _check(HTTPConnection(scope))
        except (NotAllowed, Unavailable) as refusal:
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
