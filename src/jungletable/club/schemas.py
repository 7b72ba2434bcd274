"""What is sent about players. The OpenAPI file and the page's types are made from these."""

from typing import Annotated, Any, Literal, NotRequired

from jungletable.support.json_schema import Description, Extensible
from jungletable.tables.schemas import Card


class ResultSeat(Extensible):
    kind: Literal["human", "bot"]
    level: Annotated[str | None, Description("Of a bot")]
    name: str | None
    player: str | None
    place: Annotated[int, Description("From 1; seats that tie share one")]
    score: int
    parts: Annotated[dict[str, int], Description("Where the score came from, if the game says")]
    resigned: bool
    played: NotRequired[Annotated[bool, Description("Whether a person made a move of their own")]]


class Result(Extensible):
    id: Annotated[str, Description("The table's")]
    game: str
    options: dict[str, Any]
    ended_at: Annotated[float, Description("Unix time")]
    rated: Annotated[bool, Description("Whether it changed any rating")]
    from_start: Annotated[bool, Description("False if the table played on from a record")]
    performance: NotRequired[
        Annotated[float | None, Description("Against rivals, in rungs from 0")]
    ]
    deal: NotRequired[str | None]
    is_unaided: NotRequired[Annotated[bool, Description("With no hint and no take-back")]]
    seats: list[ResultSeat]


class Rating(Extensible):
    rating: int
    deviation: Annotated[int, Description("The rating's uncertainty, as a standard deviation")]
    games: int


class PlayedGame(Result):
    seat: Annotated[int, Description("The player's own")]
    rating: Annotated[int | None, Description("The player's, after this game if it was rated")]
    is_kept: Annotated[bool, Description("False once the host has deleted the table")]
    accuracy: Annotated[float | None, Description("The player's, once the game is reviewed")]


class OwnTable(Card):
    seat: int
    my_move: bool
    deadline: Annotated[float | None, Description("Unix time")]
    updated_at: float
    is_creator: bool
    rating_change: Annotated[int | None, Description("The player's, once a rated game is over")]


class Player(Extensible):
    id: str
    name: str


class SignedIn(Player):
    key: Annotated[str, Description("A secret. Only its hash is stored")]


class Me(Player):
    ratings: Annotated[dict[str, Rating], Description("By game")]
    tables: Annotated[list[OwnTable], Description("The unfinished ones, and the last to finish")]
    has_recovery_code: bool


class Device(Extensible):
    id: str
    label: Annotated[str, Description("Its browser and system, as far as they are known")]
    added_at: float
    seen_at: float
    is_this: bool


class Devices(Extensible):
    devices: list[Device]


class Code(Extensible):
    code: Annotated[str, Description("A secret. Only its hash is stored")]


class DeviceCode(Code):
    seconds: Annotated[int, Description("For how long it works")]
    link: Annotated[str, Description("Opens the page with the code filled in")]
    qr: Annotated[str, Description("The link as a QR code, in a data URL")]


class RecentRival(Player):
    game: Annotated[str, Description("The one that the two played last")]


class Invitation(Card):
    host: Annotated[str, Description("The name of the player who invites")]


class StoredInvitation(Extensible):
    table: str
    player: str
    host: str
    is_declined: bool


class Invitations(Extensible):
    rivals: Annotated[list[RecentRival], Description("Who can be invited, the latest first")]
    received: list[Invitation]
    sent: Annotated[list[StoredInvitation], Description("To the tables that have not begun")]


class Export(Me, Devices):
    games: list[PlayedGame]
    records: Annotated[dict[str, str], Description("By table, of those that the host still keeps")]
    learning: Annotated[dict[str, Any], Description("Progress in lessons and puzzles, by game")]
    invitations: list[StoredInvitation]
    subscriptions: Annotated[list[dict[str, str]], Description("Of devices, to notifications")]
    tournaments: Annotated[list[str], Description("The ids of those entered or organised")]


class RankedPlayer(Player, Rating):
    pass


class Leaderboard(Extensible):
    players: Annotated[list[RankedPlayer], Description("The best first")]
    min_games: Annotated[int, Description("The rated games that it takes to be listed")]
