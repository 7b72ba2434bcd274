"""The shape of a tournament as it is sent."""

from typing import Annotated, Any, Literal

from jungletable.club.tournaments.entries import Kind
from jungletable.club.tournaments.tournament import Status
from jungletable.support.json_schema import Description, Extensible
from jungletable.tables.entries import TimeControl


class Entrant(Extensible):
    id: Annotated[str, Description("Of a player, their own id")]
    kind: Annotated[Kind, Description("A guest was added by the organiser, and has no phone")]
    name: Annotated[str, Description("Of a bot, its level")]
    number: Annotated[int, Description("Above 1 if earlier entrants have the same name")]
    has_left: bool
    is_removed: Annotated[bool, Description("By the organiser, who alone can bring them back")]
    link: Annotated[int | None, Description("Which of the links made for them works, from 1")]


class TableResult(Extensible):
    at: float
    by: Literal["game", "player", "organiser"]
    places: Annotated[list[int | None], Description("By seat; null for someone absent")]
    scores: list[int] | None
    resigned: Annotated[list[int], Description("The seats that resigned or forfeited")]
    points: list[float]


class RoundTable(Extensible):
    id: Annotated[str, Description("Of the table, if the round is played on screen")]
    players: Annotated[list[str], Description("The entrants' ids, in seat order")]
    result: TableResult | None
    corrected: Annotated[list[TableResult], Description("The earlier results, the oldest first")]
    is_closed: Annotated[bool, Description("Whether its game on screen was closed or deleted")]


class TournamentRound(Extensible):
    number: int
    real_tables: bool
    ends_at: Annotated[float | None, Description("Unix time")]
    tables: list[RoundTable]


class Standing(Extensible):
    player: str
    rank: int
    points: float
    rivals_points: Annotated[float, Description("The first tie-break: the rivals' mean points")]
    wins: Annotated[int, Description("The second")]
    margin: Annotated[float, Description("The third: the scores above the tables' means")]
    games: int


class TournamentCard(Extensible):
    id: str
    name: str
    game: str
    status: Status


class Tournament(TournamentCard):
    version: int
    stamp: Annotated[str, Description("Tells apart two states of one version, after a restore")]
    is_ended: Annotated[bool, Description("Whether the organiser ended it early")]
    options: dict[str, Any]
    table_size: int
    round_count: int
    real_tables: bool
    minutes: int | None
    seconds: int | None
    clock: TimeControl | None
    entrants: list[Entrant]
    rounds: list[TournamentRound]
    standings: list[Standing]


class TournamentNow(Tournament):
    is_organiser: Annotated[bool, Description("Whether the caller is")]
    now: Annotated[float, Description("The server's Unix time")]


class OpenedTournament(TournamentNow):
    organiser_token: str


class Token(Extensible):
    token: str


class EntrantsLink(Token):
    qr: Annotated[str, Description("A data URL of the QR code of the page's link")]


class TakenLink(Token):
    entrant: str
    link: Annotated[int, Description("The token works while the entrant has this `link`")]


class Tournaments(Extensible):
    tournaments: list[TournamentCard]
