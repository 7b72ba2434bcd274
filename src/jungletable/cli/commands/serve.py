"""`jungletable serve`, and `jungletable` alone."""

import ipaddress
import re
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from typer import Option

from jungletable.cli.config import Config, ConfigFile, Database
from jungletable.cli.output.terminal import warn_if_uncompiled, words
from jungletable.server.settings import Settings, typed_password
from jungletable.support.fields import Field

HOST, PORT = "127.0.0.1", 8642
_URL = re.compile(r"https?://[\w.:\[\]-]+(/[\w./~%-]*)?", re.ASCII)
_MIN_HOST_PASSWORD = 8


def serve(
    host: Annotated[str | None, Option(help=words("cli.help.host"))] = None,
    port: Annotated[int | None, Option(min=0, max=65535, help=words("cli.help.port"))] = None,
    db: Database = None,
    public_url: Annotated[str | None, Option(help=words("cli.help.public_url"))] = None,
    proxy: Annotated[list[str] | None, Option(help=words("cli.help.proxy"))] = None,
    chat: Annotated[bool | None, Option(help=words("cli.help.chat"))] = None,
    lobby: Annotated[bool | None, Option(help=words("cli.help.lobby"))] = None,
    leaderboard: Annotated[bool | None, Option(help=words("cli.help.leaderboard"))] = None,
    push_service: Annotated[
        list[str] | None, Option(metavar="URL", help=words("cli.help.push_service"))
    ] = None,
    limit: Annotated[
        list[str] | None, Option(metavar="NAME=N", help=words("cli.help.limit"))
    ] = None,
    app: Annotated[str | None, Option(metavar="FOLDER", help=words("cli.help.app"))] = None,
    file: ConfigFile = None,
) -> None:
    config = Config(
        file,
        host=host,
        port=port,
        db=db,
        public_url=public_url,
        proxy=proxy,
        chat=chat,
        lobby=lobby,
        leaderboard=leaderboard,
        push_service=push_service,
        limit=limit,
        app=app,
    )
    address = config.get("host", HOST).text(), config.integer("port", PORT, 0, 65535)
    proxies = [*map(_network, config.texts("proxy"))]
    _run(address, config.database(), settings_of(config), proxies, open_browser=False)


def settings_of(config: Config) -> Settings:
    if (app := config.text("app")) and not Path(app, "service_worker.js").is_file():
        raise config.refuse("app", "cli.not_an_app", folder=app)
    if (public_url := config.text("public_url")) is not None:
        if not _is_url(public_url):
            raise config.get("public_url").refuse("cli.bad_url")
        public_url = public_url.rstrip("/") + "/"
    password, host_password = (
        typed_password(config.text(key) or "") for key in ("password", "host_password")
    )
    if host_password and (len(host_password) < _MIN_HOST_PASSWORD or host_password == password):
        raise config.refuse("host_password", "cli.weak_password", least=_MIN_HOST_PASSWORD)
    return Settings(
        public_url=public_url,
        chat=config.switch("chat"),
        lobby=config.switch("lobby"),
        leaderboard=config.switch("leaderboard"),
        push_services=tuple(map(_push_service, config.texts("push_service"))),
        limits=config.limits(),
        app=Path(app) if app else None,
        password=password,
        host_password=host_password,
    )


def serve_and_open() -> None:
    _run((HOST, PORT), None, Settings(), [], open_browser=True)


def _is_url(text: str) -> bool:
    try:
        url = urlsplit(text)
        return bool(_URL.fullmatch(text) and url.hostname and url.port != 0)
    except ValueError:  # from a port or brackets that no browser would take
        return False


def _push_service(given: Field) -> str:
    from jungletable.club.notifications import service_of  # here, like the server

    url = given.text().lower()
    if service_of(f"{url}/") != (service := url.rstrip("/")):
        raise given.refuse("cli.bad_push_service")
    return service


def _network(given: Field) -> str:
    try:
        return str(ipaddress.ip_network(given.text()))
    except ValueError:
        raise given.refuse("cli.bad_proxy") from None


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
