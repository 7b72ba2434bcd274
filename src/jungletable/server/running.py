"""Listens on a port and runs the server until it is stopped."""

import errno
import socket
from collections.abc import Callable

import uvicorn

from jungletable.core.errors import Refusal
from jungletable.server.app import create_app
from jungletable.server.database import open_database
from jungletable.server.guards import is_loopback

_LONGEST_MESSAGE = 4096  # bytes; a page sends only its token


def serve(host: str, port: int, database: str | None, ready: Callable[[str], None]) -> None:
    """Calls `ready` with the server's address once a request would be answered."""
    with _listen(host, port) as listener:
        address, port = listener.getsockname()[:2]
        app = create_app(open_database(database), loopback_only=is_loopback(address))
        config = uvicorn.Config(
            app,
            log_level="warning",
            access_log=False,  # a table's id is its key, and stands in the path
            proxy_headers=False,
            ws="websockets-sansio",
            ws_max_size=_LONGEST_MESSAGE,
            timeout_graceful_shutdown=3,
        )
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        ready(f"http://[{shown}]:{port}" if ":" in shown else f"http://{shown}:{port}")
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise Refusal("server.port_in_use", port=port) from None
        why = getattr(error, "strerror", None) or str(error)
        raise Refusal("server.cannot_listen", host=host, port=port, why=why) from None
    # Accepted sockets inherit this; without it each small answer can wait 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
