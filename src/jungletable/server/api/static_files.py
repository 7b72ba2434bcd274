"""Serves the page's files, or those of the app that also works offline."""

import mimetypes
import re
from os import stat_result
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.staticfiles import PathLike, StaticFiles
from starlette.types import Receive, Scope, Send

from jungletable.server.api.previews import preview_tags

APP_MARK, _HOSTED_MARK = 'data-app="static"', 'data-app="hosted"'
_OWN_TAGS = re.compile(rb'<meta property="og:[^>]*>')


class Page(StaticFiles):
    def __init__(self, app: Path | None) -> None:
        # Some Windows machines have these registered wrongly, and a browser then refuses them.
        mimetypes.add_type("text/javascript", ".js")
        mimetypes.add_type("text/css", ".css")
        mimetypes.add_type("image/svg+xml", ".svg")
        super().__init__(directory=app or Path(__file__).parents[2] / "web", html=True)

    async def get_response(self, path: str, scope: Scope) -> Response:
        response, request = await super().get_response(path, scope), Request(scope)
        if isinstance(response, HTMLResponse):
            page = _OWN_TAGS.sub(b"", response.body)  # those of a built app
            tags = (await preview_tags(request)).encode()
            return HTMLResponse(page.replace(b"</head>", tags + b"</head>", 1))
        return response

    def file_response(
        self, full_path: PathLike, stat_result: stat_result, scope: Scope, status_code: int = 200
    ) -> Response:
        """Tells the app that it has a server, where it can open tables with friends."""
        if Path(full_path).name != "index.html":
            return super().file_response(full_path, stat_result, scope, status_code)
        return HTMLResponse(Path(full_path).read_text("utf-8").replace(APP_MARK, _HOSTED_MARK))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Gets every request that matched no route, including WebSockets and unknown calls."""
        if scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        elif scope["method"] in ("GET", "HEAD"):
            await super().__call__(scope, receive, send)
        else:
            raise HTTPException(404)
