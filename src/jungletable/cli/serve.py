"""`jungletable serve`, and `jungletable` alone."""

import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

from typer import Option

from jungletable.cli.terminal import warn_if_uncompiled, words

HOST, PORT = "127.0.0.1", 8642


def serve(
    host: Annotated[str, Option(help=words("cli.help.host"))] = HOST,
    port: Annotated[int, Option(min=0, max=65535, help=words("cli.help.port"))] = PORT,
    db: Annotated[str | None, Option(help=words("cli.help.db"))] = None,
) -> None:
    _run(host, port, db, open_browser=False)


def serve_and_open() -> None:
    _run(HOST, PORT, None, open_browser=True)


def _run(host: str, port: int, db: str | None, *, open_browser: bool) -> None:
    from jungletable.server import running  # here, so that other commands start without it

    def ready(url: str) -> None:
        print(words("cli.serving", url=url), flush=True)
        if open_browser:
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    warn_if_uncompiled()
    with suppress(KeyboardInterrupt):
        running.serve(host, port, db, ready)
