"""`jungletable serve`, and `jungletable` alone."""

import ipaddress
import re
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from typer import Option

from jungletable.cli.options import parse_pairs
from jungletable.cli.output.terminal import warn_if_uncompiled, words
from jungletable.server.settings import Limits, Settings
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field

HOST, PORT = "127.0.0.1", 8642
_URL = re.compile(r"https?://[\w.:\[\]-]+(/[\w./~%-]*)?", re.ASCII)

Database = Annotated[str | None, Option(help=words("cli.help.db"))]


def serve(
    host: Annotated[str, Option(help=words("cli.help.host"))] = HOST,
    port: Annotated[int, Option(min=0, max=65535, help=words("cli.help.port"))] = PORT,
    db: Database = None,
    public_url: Annotated[str | None, Option(help=words("cli.help.public_url"))] = None,
    proxy: Annotated[list[str] | None, Option(help=words("cli.help.proxy"))] = None,
    chat: Annotated[bool, Option(help=words("cli.help.chat"))] = True,
    lobby: Annotated[bool, Option(help=words("cli.help.lobby"))] = True,
    leaderboard: Annotated[bool, Option(help=words("cli.help.leaderboard"))] = True,
    push_service: Annotated[
        list[str] | None, Option(metavar="URL", help=words("cli.help.push_service"))
    ] = None,
    limit: Annotated[
        list[str] | None, Option(metavar="NAME=N", help=words("cli.help.limit"))
    ] = None,
    app: Annotated[Path | None, Option(metavar="FOLDER", help=words("cli.help.app"))] = None,
) -> None:
    if app and not (app / "service_worker.js").is_file():
        raise Refusal("cli.not_an_app", folder=app)
    if public_url is not None:
        if not _is_url(public_url):
            raise Field(public_url, "--public-url").refuse("cli.bad_url")
        public_url = public_url.rstrip("/") + "/"
    settings = Settings(
        public_url=public_url,
        chat=chat,
        lobby=lobby,
        leaderboard=leaderboard,
        push_services=tuple(map(_push_service, push_service or [])),
        limits=_limits(limit),
        app=app,
    )
    _run((host, port), db, settings, [_network(name) for name in proxy or []], open_browser=False)


def serve_and_open() -> None:
    _run((HOST, PORT), None, Settings(), [], open_browser=True)


def _is_url(text: str) -> bool:
    try:
        url = urlsplit(text)
        return bool(_URL.fullmatch(text) and url.hostname and url.port != 0)
    except ValueError:  # from a port or brackets that no browser would take
        return False


def _push_service(url: str) -> str:
    from jungletable.club.notifications import service_of  # here, like the server

    if service_of(f"{url.lower()}/") != (service := url.lower().rstrip("/")):
        raise Field(url, "--push-service").refuse("cli.bad_push_service")
    return service


def _limits(given: list[str] | None) -> Limits:
    chosen = Field(parse_pairs(given), "--limit")
    chosen.only(*asdict(Limits()))
    return Limits(**{name: chosen[name].integer(1, 10**7) for name in chosen.value})


def _network(name: str) -> str:
    try:
        return str(ipaddress.ip_network(name))
    except ValueError:
        raise Field(name, "--proxy").refuse("cli.bad_proxy") from None


def _run(
    address: tuple[str, int],
    db: str | None,
    settings: Settings,
    proxies: list[str],
    *,
    open_browser: bool,
) -> None:
    import segno

    from jungletable.server import serve  # here, so that other commands start without it

    def ready(url: str, shared: list[str]) -> None:
        print(words("cli.serving", url=url))
        if shared:
            print(words("cli.shared", urls="  ".join(shared)))
            segno.make_qr(shared[0]).terminal(compact=True)
        sys.stdout.flush()
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    warn_if_uncompiled()
    with suppress(KeyboardInterrupt):
        serve.serve(address, db, settings, proxies, ready)
