"""The HttpOnly cookie in which a browser holds its player's key.

The cookie counts only in a call that gives `cookie` as its token. Another site's form or image
cannot give a token, and `security.py` refuses that site's scripts and sockets by their origin.
"""

from starlette.requests import HTTPConnection
from starlette.responses import Response

TOKEN = "cookie"
_MAX_AGE = 400 * 86_400  # the longest that browsers allow. Each visit renews it


def _name(request: HTTPConnection) -> str:
    """Cookies ignore ports, so two servers on one machine would replace each other's."""
    port = request.headers.get("host", "").rpartition(":")[2]
    return f"jungletable_key_{port}" if port.isascii() and port.isdigit() else "jungletable_key"


def key_in(request: HTTPConnection) -> str:
    return request.cookies.get(_name(request), "")


def set_key(request: HTTPConnection, response: Response, key: str) -> None:
    """For routes right under `/api`: with no path given, that is the cookie's behind any proxy."""
    page = request.headers.get("origin") or str(request.base_url)
    response.set_cookie(
        _name(request),
        key,
        max_age=_MAX_AGE,
        path=None,
        secure=page.startswith("https:"),
        httponly=True,
        samesite="strict",
    )
