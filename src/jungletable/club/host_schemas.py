"""What the host's page is sent. None of it comes from a game's position."""

from typing import Literal

from typing_extensions import TypedDict

from jungletable.club.schemas import Result
from jungletable.club.tournaments.schemas import TournamentCard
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


class HostEntrant(TypedDict):
    id: str
    name: str
    is_player: bool


class HostTournament(TournamentCard):
    people: list[HostEntrant]


class HostTournaments(TypedDict):
    total: int
    pages: int
    tournaments: list[HostTournament]


class HostResults(TypedDict):
    """Those whose tables have been deleted."""

    total: int
    pages: int
    results: list[Result]


class WayBack(TypedDict):
    """A secret link for someone who is locked out."""

    link: str
    qr: str  # the link as a QR code, in a data URL
