"""Listens on a port and runs the server until it is stopped."""

import asyncio
import errno
import ipaddress
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

import uvicorn
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from jungletable.server.api.security import is_loopback
from jungletable.server.api.websocket_protocol import WebSocketProtocol
from jungletable.server.app import create_app
from jungletable.server.runtime.gc_tuning import collect_in_small_steps
from jungletable.server.settings import Settings
from jungletable.server.storage.database import open_database
from jungletable.support.errors import Refusal

_EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_GRACE = 2.0  # seconds that a server which is stopping leaves to the answers under way
_MAX_HEAD_BYTES = 65_536  # of a request's address and headers
# A move needs the GIL dozens of times, and each time may wait this long for a busy thread.
_SWITCH_SECONDS = 0.0005


class _Server(uvicorn.Server):
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Hangs up on long answers, which ends them quietly. Uvicorn would log a traceback."""
        asyncio.get_running_loop().call_later(_GRACE, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


class _Http(HttpToolsProtocol):
    """Refuses headers that never end, all of which httptools would keep."""

    _head_bytes: int | None = None

    def on_message_begin(self) -> None:
        self._head_bytes = 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        super().on_headers_complete()

    def data_received(self, data: bytes) -> None:
        super().data_received(data)
        if self._head_bytes is not None and not self.transport.is_closing():
            self._head_bytes += len(data)
            if self._head_bytes > _MAX_HEAD_BYTES:
                self.send_400_response("The request's headers are too long.")


def serve(
    address: tuple[str, int],
    database: str | None,
    settings: Settings,
    proxies: list[str],
    ready: Callable[[str, list[str]], None],
) -> None:
    """Once a request would be answered, calls `ready` with the URL here and those for others."""
    with _listening(*address) as listeners:
        host, port = listeners[0].getsockname()[:2]
        others = network_addresses() if host in _EVERYWHERE else [] if is_loopback(host) else [host]
        shared = [_url(other, port) + "/" for other in others]
        settings = replace(
            settings, loopback_only=is_loopback(host), shared_url=next(iter(shared), None)
        )
        config = uvicorn.Config(
            create_app(open_database(database), settings),
            log_level="warning",
            access_log=False,  # a table's id is its key, and stands in the path
            proxy_headers=bool(proxies),
            forwarded_allow_ips=proxies,
            http=_Http,
            ws=WebSocketProtocol,
            ws_max_size=settings.limits.message_bytes,
            ws_per_message_deflate=False,  # it would hold a few hundred kilobytes for each socket
            timeout_graceful_shutdown=10,  # longer than any wait for the database
        )
        _allow_many_sockets()
        collect_in_small_steps()
        sys.setswitchinterval(_SWITCH_SECONDS)
        ready(
            _url(_EVERYWHERE.get(host, host), port),
            [settings.public_url] if settings.public_url else shared,
        )
        _Server(config).run(listeners)


def network_addresses() -> list[str]:
    """Read from the interfaces; a home network's comes first, before those of containers."""
    import ifaddr

    named = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    found = [ipaddress.IPv4Address(name) for name in named if isinstance(name, str)]
    usable = [str(ip) for ip in found if not ip.is_loopback and not ip.is_link_local]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _allow_many_sockets() -> None:
    """Many systems start a process with room for only 1,024 open files."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


@contextmanager
def _listening(host: str, port: int) -> Iterator[list[socket.socket]]:
    with _listen(host, port) as listener:
        host, port = listener.getsockname()[:2]
        if host != "::":
            yield [listener]
            return
        # One socket for both would turn 127.0.0.1 into ::ffff:127.0.0.1, which no `--proxy` names.
        with _listen("0.0.0.0", port) as ipv4:
            yield [listener, ipv4]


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
