"""What a call may ask of whoever answers it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from typing import TypeVar

from jungletable.club.history.schemas import FinishedGame
from jungletable.core.view import View
from jungletable.support.fields import Json
from jungletable.tables import schemas, views
from jungletable.tables.entries import Entry, Opened
from jungletable.tables.table import Table

T = TypeVar("T")
Action = Callable[[Table], Entry | None]


class BackEnd(ABC):
    """One is made for each call."""

    token: str | None  # the caller's
    language: str
    rng: Random
    clock: Callable[[], float]
    name_letters: int  # the most that a name may have

    @property
    @abstractmethod
    def table(self) -> Table:
        """The one in the call's path."""

    @abstractmethod
    async def change(self, action: Action) -> Table:
        """Runs an action on the newest table. The caller gets no answer until that is stored."""

    async def changed(self, action: Action) -> schemas.Table:
        """Likewise, and gives the table as the caller sees it."""
        return views.for_token(await self.change(action), self.token)

    @abstractmethod
    async def open(self, first_entry: Callable[[], Opened], *, reads_record: bool) -> Table: ...

    @abstractmethod
    async def checked(self, tokens: list[str]) -> list[str]:
        """Further tokens or keys from a body, made ready for a table to judge."""

    @abstractmethod
    def present(self) -> set[int]:
        """The seats whose people are at the table now."""

    @abstractmethod
    async def in_thread(self, work: Callable[[], T]) -> T:
        """For work that would delay other tables."""

    @abstractmethod
    async def reading(self, work: Callable[[], T]) -> T:
        """Likewise, for work that grows with what the caller has sent."""

    @abstractmethod
    async def advise(self, view: View, asked: Json) -> Json:
        """As `hints.answer`."""

    @abstractmethod
    async def review(self, record: str, depth: int, *, is_stored: bool, tells_wait: bool) -> object:
        """A review to stream. With `is_stored` it is kept with the table."""

    @abstractmethod
    async def stored_review(self) -> Json | None:
        """Of the finished table."""

    @abstractmethod
    async def finished_games(self, held: str) -> list[FinishedGame]:
        """Those that the browser holds and those of the caller's player, the latest first."""
