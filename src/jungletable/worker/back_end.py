"""Answers the page's calls in a browser.

A result has an `answer`. With it may come a `write`, to store before the answer is shown. A slow
call has a `search` instead: the arguments for a function in `search.py`.
"""

import base64
import inspect
import json
import re
from collections.abc import Callable
from typing import TypeVar

from jungletable.calls import CALLS
from jungletable.calls.back_end import Action, BackEnd
from jungletable.calls.router import Call, Router, TextFile
from jungletable.club import sent_games
from jungletable.club.history.games import latest_first
from jungletable.club.history.schemas import FinishedGame
from jungletable.core.view import View
from jungletable.support.errors import NotFound
from jungletable.support.fields import Json
from jungletable.tables.entries import Opened, read_entry
from jungletable.tables.summary import summary_of
from jungletable.tables.table import Table
from jungletable.tables.tokens import new_table_id
from jungletable.worker.local_tables import LocalTables, Write

T = TypeVar("T")
ID_PREFIX = "local-"  # by which the page tells these tables from a server's
_own_calls = Router("tables/{table_id}")


@_own_calls.get("/summary")
async def summary(end: BackEnd) -> object:
    return summary_of(end.table)


@_own_calls.get("/to-send")
async def to_send(end: BackEnd) -> object:
    return sent_games.to_send(end.table)


class LocalBackEnd(BackEnd):
    name_letters = 1000  # the page has kept to its host's limit

    def __init__(
        self, tables: LocalTables, token: str | None, language: str, review: Json | None
    ) -> None:
        """`review` is the one that is stored with the call's table."""
        self.token, self.language, self.rng, self.clock = token, language, tables.rng, tables.clock
        self._tables, self._review, self._table_id = tables, review, ""
        self._result: Json = {}

    def request(self, method: str, path: str, body: Json) -> Json:
        call, given = _find(method, path, body)
        self._table_id = given.pop("table_id", "")
        running = call.handle(self, **given).__await__()
        try:
            next(running)
        except StopIteration as ended:
            answer = ended.value
            return {
                "answer": answer.text if isinstance(answer, TextFile) else answer
            } | self._result
        raise RuntimeError("nothing here makes a call wait")

    @property
    def table(self) -> Table:
        return self._tables.get(self._table_id)

    async def change(self, action: Action) -> Table:
        if (draft := action(self.table)) is None:
            return self.table
        write = self._result["write"] = self._tables.write(self.table, draft)
        return self.table.after(read_entry(write["entry"]))

    async def open(self, first_entry: Callable[[], Opened], *, reads_record: bool) -> Table:
        table = Table(ID_PREFIX + new_table_id(), first_entry())
        self._result["write"] = Write(table=table.id, number=0, entry=table.opening.to_json())
        return table

    async def checked(self, tokens: list[str]) -> list[str]:
        return tokens

    def present(self) -> set[int]:
        return set(self.table.seats.people)  # they all share this device

    async def in_thread(self, work: Callable[[], T]) -> T:
        return work()

    reading = in_thread

    async def advise(self, view: View, asked: Json) -> Json:
        self._result["search"] = {"position": view.position(), "seat": view.seat, "asked": asked}
        return {}

    async def review(self, record: str, depth: int, *, is_stored: bool, tells_wait: bool) -> None:
        self._result["search"] = {"record": record, "depth": depth}

    async def stored_review(self) -> Json | None:
        return self._review

    async def finished_games(self, held: str) -> list[FinishedGame]:
        return latest_first(json.loads(held))


_ROUTES = [
    (re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", call.path)), call)
    for call in (*CALLS, *_own_calls)
]


def _find(method: str, path: str, body: Json) -> tuple[Call, Json]:
    """The call, and its arguments."""
    for pattern, call in _ROUTES:
        if call.method == method and (found := pattern.fullmatch(path)):
            kinds, given = inspect.get_annotations(call.handle), body | found.groupdict()
            for name, value in given.items():
                if kinds.get(name) is bytes:
                    given[name] = base64.b64decode(value)
                elif kinds.get(name) is int:
                    given[name] = int(value)
            return call, given
    raise NotFound("server.no_route")
