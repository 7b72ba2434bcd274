"""Who is connected to each table, here and at the other server processes. It is never stored."""

import secrets
import time
from collections import Counter

from jungletable.support.fields import Json
from jungletable.tables import schemas

REPEAT_AFTER = 10.0  # seconds
_FORGET_AFTER = 25.0  # so the people at a process that died are soon shown as gone


class Presence:
    def __init__(self) -> None:
        self._process = secrets.token_hex(8)
        self._here: dict[str, Counter[int | None]] = {}
        self._elsewhere: dict[str, dict[str, tuple[Json, float]]] = {}
        self._unpublished: set[str] = set()

    def count(self, table_id: str, seat: int | None, change: int) -> None:
        sockets = self._here.setdefault(table_id, Counter())
        sockets[seat] += change
        if not sockets.total():
            del self._here[table_id]
        self._unpublished.add(table_id)

    def of(self, table_id: str) -> schemas.Presence:
        if table_id not in self._elsewhere:
            return self._own(table_id)
        parts = [self._own(table_id), *(n for n, _ in self._elsewhere.get(table_id, {}).values())]
        seats = sorted({seat for part in parts for seat in part["present"]})
        return {"present": seats, "watchers": sum(part["watchers"] for part in parts)}

    def notices(self, *, everything: bool) -> list[Json]:
        """The notices for the other processes: about what has changed, or about everything."""
        ids, self._unpublished = self._unpublished | set(self._here if everything else ()), set()
        return [{"table": i, "process": self._process, **self._own(i)} for i in ids]

    def receive(self, notice: Json) -> None:
        table_id, process = notice["table"], notice["process"]
        if process == self._process:
            return
        others = self._elsewhere.setdefault(table_id, {})
        if process not in others and table_id in self._here:
            self._unpublished.add(table_id)  # that process may have started since the last notice
        others[process] = notice, time.monotonic() + _FORGET_AFTER

    def forget_silent(self) -> list[str]:
        """Forgets processes that have gone silent, and returns the ids of their tables."""
        now, changed = time.monotonic(), []
        for table_id, others in list(self._elsewhere.items()):
            for process in [process for process, (_, until) in others.items() if until < now]:
                del others[process]
                changed.append(table_id)
            if not others:
                del self._elsewhere[table_id]
        return changed

    def _own(self, table_id: str) -> schemas.Presence:
        sockets = self._here.get(table_id) or Counter()
        seats = sorted([seat for seat, count in sockets.items() if count > 0 and seat is not None])
        return {"present": seats, "watchers": sockets.get(None, 0)}
