"""The HttpOnly cookies in which a browser holds its player's key and the club's pass.

The key counts only in a call that gives `cookie` as its token. Another site's form or image
cannot give a token, and `security.py` refuses that site's scripts and sockets by their origin.
"""

from starlette.requests import HTTPConnection
from starlette.responses import Response

TOKEN = "cookie"
_MAX_AGE = 400 * 86_400  # the longest that browsers allow. Each visit renews the key's


def _name(request: HTTPConnection, kind: str) -> str:
    """Cookies ignore ports, so two servers on one machine would replace each other's."""
    port = request.headers.get("host", "").rpartition(":")[2]
    return f"jungletable_{kind}" + (f"_{port}" if port.isascii() and port.isdigit() else "")


def key_in(request: HTTPConnection) -> str:
    return request.cookies.get(_name(request, "key"), "")


def pass_in(request: HTTPConnection) -> str:
    return request.cookies.get(_name(request, "pass"), "")


def set_key(request: HTTPConnection, response: Response, key: str) -> None:
    _set(request, response, "key", key)


def set_pass(request: HTTPConnection, response: Response, club_pass: str) -> None:
    _set(request, response, "pass", club_pass)


def _set(request: HTTPConnection, response: Response, kind: str, value: str) -> None:
    """For routes right under `/api`: with no path given, that is the cookie's behind any proxy."""
    page = request.headers.get("origin") or str(request.base_url)
    response.set_cookie(
        _name(request, kind),
        value,
        max_age=_MAX_AGE,
        path=None,
        secure=page.startswith("https:"),
        httponly=True,
        samesite="strict",
    )
