"""Receives a request's whole body, within limits on its size, its time and its JSON."""

import asyncio
import time
from collections.abc import Callable

from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from jungletable.server.api.errors import refusal_response
from jungletable.server.errors import TooSlow
from jungletable.support.errors import Refusal
from jungletable.tables.errors import LimitReached, TooLarge

MAX_JSON_VALUES = 1000  # the largest real body has under a hundred
MAX_PAUSE = 10.0  # seconds without a byte
MAX_SECONDS = 120.0  # for a whole body
_SMALL = 65_536  # bytes of each body that are always let in, so that uploads block no move
_LARGEST_AT_ONCE = 4
_TAKES_A_FILE = "/api/records"  # every other body is JSON


class Uploads:
    def __init__(self, app: ASGIApp, max_bytes: int) -> None:
        self._app = app
        self._max_bytes = max_bytes
        self._free_bytes = _LARGEST_AT_ONCE * max_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] != "POST":  # no other body is ever read
            await self._app(scope, receive, send)
            return
        request, counted = HTTPConnection(scope), 0

        def count(size: int) -> None:
            nonlocal counted
            if size > self._max_bytes:
                raise TooLarge("server.too_big")
            more = max(0, size - _SMALL) - counted
            if more > self._free_bytes:
                raise LimitReached("server.too_many_uploads")
            self._free_bytes -= more
            counted += more

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        try:
            if int(request.headers.get("content-length", 0)) > self._max_bytes:
                raise TooLarge("server.too_big")
            body = await _read(receive, count)
            if scope["path"] != _TAKES_A_FILE and _has_too_many_values(body):
                raise Refusal("server.too_many_values", most=MAX_JSON_VALUES)
            scope["body"] = body
            unread: list[Message] = [{"type": "http.request", "body": body}]
            await self._app(scope, replay, send)
        except Refusal as refusal:
            response = refusal_response(request, refusal)
            if isinstance(refusal, TooSlow):
                response.headers["Connection"] = "close"
            await response(scope, receive, send)
        except ClientDisconnect:
            pass  # nobody is left to answer
        finally:
            self._free_bytes += counted


async def _read(receive: Receive, count: Callable[[int], None]) -> bytes:
    body, end = bytearray(), time.monotonic() + MAX_SECONDS
    while True:
        try:
            async with asyncio.timeout(min(MAX_PAUSE, end - time.monotonic())):
                message = await receive()
        except TimeoutError:
            raise TooSlow("server.slow_upload") from None
        if message["type"] == "http.disconnect":
            raise ClientDisconnect
        body += message.get("body", b"")
        count(len(body))
        if not message.get("more_body"):
            return bytes(body)


def _has_too_many_values(body: bytes) -> bool:
    """Counts without parsing: the parser holds the GIL, and makes an object of every value."""
    if _marks(body) <= MAX_JSON_VALUES:
        return False
    if b"\0" in body:  # UTF-16, where the byte of a quote may be half of a letter
        return True
    most_quotes = 4 * (MAX_JSON_VALUES + 1)  # round each key and each value
    parts = body.replace(b"\\\\", b"").replace(b'\\"', b"").split(b'"', most_quotes)
    return sum(map(_marks, parts[::2])) > MAX_JSON_VALUES


def _marks(text: bytes) -> int:
    """Counts commas and opening brackets. One comes before each value in a list or object."""
    return len(text) - len(text.translate(None, b",[{"))
