"""Stores a table's review turn by turn, so that everyone who opens it gets the same verdicts."""

from contextlib import suppress
from dataclasses import dataclass

import sqlalchemy as sa

from jungletable.server.errors import Unavailable
from jungletable.server.storage.schema import reviews, tables
from jungletable.server.storage.store import Store
from jungletable.study.review import depth_of
from jungletable.study.schemas import Decision
from jungletable.support.fields import Json

Turns = list[list[Decision]]  # each is its decisions


@dataclass(frozen=True)
class StoredReview:
    store: Store
    table_id: str
    seat: int | None  # whose secrets the record holds
    digest: str

    async def read(self) -> Turns:
        return await self.store.transact(self._turns, writes=False)

    async def add(self, turns: Turns) -> Turns:
        """Returns these turns as they are now stored: one that was as deep already stays."""
        with suppress(Unavailable):  # the review is still worth showing
            return await self.store.transact(lambda to: self._add(to, turns), writes=True)
        return turns

    @property
    def _key(self) -> Json:
        return {"table_id": self.table_id, "seat": -1 if self.seat is None else self.seat}

    @property
    def _own(self) -> sa.ColumnElement[bool]:
        return sa.and_(*(reviews.c[name] == value for name, value in self._key.items()))

    def _turns(self, connection: sa.Connection, *also: sa.ColumnElement[bool]) -> Turns:
        query = sa.select(reviews.c.decisions).where(self._own, reviews.c.digest == self.digest)
        return list(connection.scalars(query.where(*also)))

    def _add(self, connection: sa.Connection, turns: Turns) -> Turns:
        # The lock makes server processes take turns. Without its row the table has been deleted.
        table = sa.select(tables.c.id).where(tables.c.id == self.table_id).with_for_update()
        if not connection.scalar(table):
            return turns
        found = {turn[0]["index"]: turn for turn in turns}
        fresh = dict(found)
        for old in self._turns(connection, reviews.c.move.in_(found)):
            if depth_of(old) >= depth_of(found[move := old[0]["index"]]):
                found[move] = old
                del fresh[move]
        if fresh:
            outdated = (reviews.c.digest != self.digest) | reviews.c.move.in_(fresh)
            connection.execute(reviews.delete().where(self._own, outdated))
            rows = [
                self._key | {"move": move, "digest": self.digest, "decisions": turn}
                for move, turn in fresh.items()
            ]
            connection.execute(reviews.insert(), rows)
        return list(found.values())
