"""Takes a well-formed move straight to its route's function, past FastAPI's routing.

That saves a fifth of a move's work. Any other request goes the usual way, and gets the usual error.
"""

import re
from contextlib import suppress

from pydantic import ValidationError
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from jungletable.server.api.dependencies import bearer_token, checked_token, requested_table
from jungletable.server.api.errors import refusal_response
from jungletable.server.api.routes.play import make_move
from jungletable.server.api.schemas import NewMove
from jungletable.support.errors import Refusal

_PATH = re.compile(r"/api/tables/(\w+)/moves")
_MAX_BYTES = 1000


class MoveShortcut:
    """It stands inside `Uploads`, which leaves the body in the scope."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answer = self._app
        if "body" in scope and (path := _PATH.fullmatch(scope["path"])):
            request = Request(scope)
            if move := _move_in(request):
                answer = await _answer(request, path[1], move)
        await answer(scope, receive, send)


def _move_in(request: Request) -> NewMove | None:
    body = request.scope["body"]
    if len(body) <= _MAX_BYTES and request.headers.get("content-type") == "application/json":
        with suppress(ValidationError):
            return NewMove.model_validate_json(body)
    return None


async def _answer(request: Request, table_id: str, move: NewMove) -> Response:
    try:
        live, token = await requested_table(request, table_id), bearer_token(request)
        return await make_move(request, live, token and await checked_token(request, token), move)
    except Refusal as refusal:
        return refusal_response(request, refusal)
