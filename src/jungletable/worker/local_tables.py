"""The tables of one browser, in memory.

A table here changes only through `load`, which is given stored entries. An action returns a
`Write` for the caller to store first. So nothing is ever shown that has not been stored.
"""

from collections.abc import Callable
from random import Random
from typing import TypedDict

from jungletable.bots.rivals import NAMED_RUNGS
from jungletable.study.review import depth_of, sums
from jungletable.support.errors import NotFound, Refusal
from jungletable.support.fields import Json
from jungletable.tables import actions
from jungletable.tables.entries import Entry, read_entry
from jungletable.tables.errors import UnknownEntry
from jungletable.tables.schemas import Update
from jungletable.tables.table import Table
from jungletable.tables.updates import UpdateStream


class Write(TypedDict):
    table: str
    number: int
    entry: Json


class LocalTables:
    def __init__(self, clock: Callable[[], float], rng: Random) -> None:
        self.clock = clock
        self.rng = rng
        self._loaded: dict[str, Table] = {}
        self._streams: dict[int, UpdateStream] = {}

    def get(self, table_id: str) -> Table:
        if table_id not in self._loaded:
            raise NotFound("server.no_table")
        return self._loaded[table_id]

    def load(self, table_id: str, first: int, entries: list[Json]) -> None:
        """Takes the stored entries from number `first` on. With none at all, forgets the table."""
        if first:
            self._loaded[table_id] = _replayed(table_id, entries, self.get(table_id))
        elif entries:
            self._loaded[table_id] = _replayed(table_id, entries)
        else:
            self._loaded.pop(table_id, None)

    def check(self, entries: list[Json], review: Json | None = None) -> bool:
        """Refuses entries that do not make a table. Says whether its review can be read."""
        table = _replayed("", entries)
        try:
            turns = review["turns"] if review else []
            sums([decision for turn in turns for decision in turn], len(table.seats))
            return all(turn[0]["index"] >= 0 and depth_of(turn) >= 0 for turn in turns)
        except (LookupError, TypeError):
            return False

    def write(self, table: Table, draft: Entry) -> Write:
        entry = actions.finish(table, draft, self.clock(), self.rng)
        return Write(table=table.id, number=table.number + 1, entry=entry.to_json())

    def watch(self, stream: int, token: str | None) -> None:
        self._streams[stream] = UpdateStream(token, has_chat=False)

    def unwatch(self, stream: int) -> None:
        self._streams.pop(stream, None)

    def update(self, stream: int, table_id: str) -> Update | None:
        table = self.get(table_id)
        everyone = table.seats.people  # they all share this device
        return self._streams[stream].next(table, {"present": everyone, "watchers": 0}, self.clock())

    def bot_job(self, table_id: str) -> Json | None:
        """If a bot is due: the arguments for `search.choose`."""
        table = self.get(table_id)
        if (level := table.level_due(self.clock())) is None:
            return None
        view = table.history.state.view(table.to_move)
        return {
            "number": table.number,
            "choose": {
                "level": NAMED_RUNGS[table.setup.game].get(
                    level, level
                ),  # none thinks by the clock
                "position": view.position(),
                "seat": view.seat,
                "seed": table.bot_seed,
            },
        }

    def bot_move(self, table_id: str, number: int, move: str) -> Write | None:
        """None if the table has changed since the entry `number`, which the bot thought about."""
        table = self.get(table_id)
        draft = actions.bot_move(table, table, move) if table.number == number else None
        return self.write(table, draft) if draft else None


def _replayed(table_id: str, stored: list[Json], before: Table | None = None) -> Table:
    try:
        entries = [read_entry(entry) for entry in stored]
        return before.after(*entries) if before else Table.replay(table_id, entries)
    except UnknownEntry:
        raise
    except (ValueError, LookupError, TypeError, AttributeError):
        raise Refusal("server.damaged") from None  # the error's own text may name a secret tile
