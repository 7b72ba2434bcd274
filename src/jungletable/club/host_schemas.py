"""What the host's page is sent. None of it comes from a game's position."""

from typing import Literal

from typing_extensions import TypedDict

from jungletable.tables.schemas import ChatLine, Seat


class HostCard(TypedDict):
    id: str
    game: str | None  # None if the table cannot be read
    name: str | None
    status: Literal["waiting", "playing", "over", "closed", "damaged"]
    seats: list[Seat]
    is_tournament: bool
    chat_lines: int


class ListedTable(HostCard):
    updated_at: float


class HostTable(HostCard):
    chat: list[ChatLine]


class HostTables(TypedDict):
    total: int
    pages: int
    tables: list[ListedTable]


class HostPlayer(TypedDict):
    id: str
    name: str
    games: int


class HostPlayers(TypedDict):
    total: int
    pages: int
    players: list[HostPlayer]
