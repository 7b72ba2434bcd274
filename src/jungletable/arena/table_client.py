"""Seats a bot at a table on any server, through the public calls. The bot runs here, not there."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from jungletable.arena.bot_errors import blaming_bot, described
from jungletable.arena.bot_host import Chooser, HostedBot
from jungletable.arena.command_bot import CommandBot
from jungletable.games import load_view
from jungletable.support.errors import Refusal
from jungletable.support.fields import Json
from jungletable.support.text import quoted
from jungletable.tables.links import Link, read_link

_TIMEOUT = 20  # seconds, for an answer
_MAX_RETRY_DELAY = 5.0  # between two tries to connect
_FINAL_CLOSE_CODES = (4401, 4404)  # the seat or the table is gone
_PASSWORD_NEEDED = "server.password_needed"


class TableClient:
    def __init__(self, link: str, language: str) -> None:
        """With a seat's private link, the bot continues in that seat."""
        if not (parts := read_link(link)):
            raise Refusal("arena.bad_link", got=quoted(link))
        self._site, self._id, self._token = parts
        self._url = f"{self._site}/api/tables/{self._id}"
        self._headers = {"Accept-Language": language}

    def sit(self, name: str, seat: int | None, password: str | None = None) -> str:
        """Takes that seat, or the first free one. Returns the seat's private link."""
        try:
            if password:
                given = self._fetch(f"{self._site}/api/club-password", {"password": password})
                self._headers["Club-Pass"] = given["pass"]
            seats = self._call("")["seats"]
            free = [number for number, one in enumerate(seats) if not one["taken"]]
            if self._token is None:
                if seat is None and not free:
                    raise Refusal("arena.no_free_seat")
                number = free[0] if seat is None else seat
                self._token = self._call(f"/seats/{number}", name=name)["token"]
        except HTTPError as error:
            raise _refusal(error) from None
        except Refusal:
            raise
        except (OSError, HTTPException, ValueError, KeyError) as error:
            raise Refusal("arena.no_server", site=self._site, why=described(error)) from None
        return str(Link(self._site, self._id, self._token))

    def play(self, bot: Chooser, lost: Callable[[], None]) -> Json:
        """Plays to the end and returns the table. Calls `lost` when a connection is lost."""
        failures = 0
        while True:
            try:
                address = f"ws{self._url[4:]}/live"
                with connect(address, additional_headers=self._headers, max_size=None) as socket:
                    socket.send(json.dumps({"token": self._token}))
                    while (table := _newest(socket))["status"] != "over":
                        self._act(table, bot)
                        failures = 0
                    return table
            except (OSError, HTTPException, WebSocketException) as error:
                _raise_if_final(error)
            if not failures:
                lost()
            time.sleep(min(_MAX_RETRY_DELAY, 0.2 * 2 ** min(failures, 5)))
            failures += 1

    def _act(self, table: Json, bot: Chooser) -> None:
        request = table["request"]
        try:
            if request and table["seat"] in request["waiting"]:
                # A bot has no objection, unless the seat that it is about is back.
                agree = request["what"] == "takeback" or request["seat"] not in table["present"]
                self._call("/answers", number=request["number"], agree=agree)
            elif table["legal_moves"]:
                self._call("/moves", version=table["version"], move=_choice(table, bot))
        except HTTPError as error:
            if error.code >= 500 or error.code == 429:
                raise  # like a lost connection: the next one shows whether the move got through
            if error.code != 409:  # the table has gone on meanwhile, and the socket will say how
                raise _refusal(error) from None

    def _call(self, path: str, **body: object) -> Json:
        return self._fetch(self._url + path, body)

    def _fetch(self, url: str, body: Json) -> Json:
        headers = {"Content-Type": "application/json", **self._headers}
        request = Request(url, json.dumps(body).encode() if body else None, headers)
        if self._token:
            request.add_unredirected_header("Authorization", f"Bearer {self._token}")
        with urlopen(request, timeout=_TIMEOUT) as answer:
            return dict(json.load(answer))


def _raise_if_final(error: Exception) -> None:
    if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.code in _FINAL_CLOSE_CODES:
        raise Refusal("arena.seat_gone") from None
    if isinstance(error, ConnectionClosed) and error.rcvd and error.rcvd.reason == _PASSWORD_NEEDED:
        raise Refusal("arena.password_needed") from None
    if isinstance(error, InvalidStatus) and error.response.status_code == 403:
        raise Refusal("arena.refused", why=error) from None


def _newest(socket: ClientConnection) -> Json:
    message = socket.recv()
    with suppress(TimeoutError):
        while True:
            message = socket.recv(timeout=0)
    return dict(json.loads(message))


def _choice(table: Json, bot: Chooser) -> str:
    view = load_view(table["position"], table["seat"])
    if isinstance(bot, CommandBot | HostedBot):
        return bot.choose(view)
    with blaming_bot():
        return str(bot.choose(view))


def _refusal(error: HTTPError) -> Refusal:
    why = str(error)
    with suppress(ValueError, KeyError, TypeError):
        refusal = json.load(error)
        why = refusal["message"]
        if refusal["code"] == _PASSWORD_NEEDED:
            return Refusal("arena.password_needed")
    return Refusal("arena.refused", why=why)
