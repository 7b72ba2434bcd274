"""Serves the page's files."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send


class Page(StaticFiles):
    def __init__(self) -> None:
        # Some Windows machines have these registered wrongly, and a browser then refuses them.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        mimetypes.add_type("image/svg+xml", ".svg")
        super().__init__(directory=Path(__file__).parents[2] / "web", html=True)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Gets every request that matched no route, including WebSockets and unknown calls."""
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["method"] in ("GET", "HEAD"):
            await super().__call__(scope, receive, send)
        else:
            raise HTTPException(404)
