"""The shapes of a player's history and progress. Only the page reads them."""

from typing import Annotated, Literal, NotRequired

from jungletable.club.schemas import Result
from jungletable.support.json_schema import Description, Extensible

Standing = Literal["won", "shared", "lost"]


class FinishedGame(Result):
    seat: Annotated[int | None, Description("Null if several people shared the device, or none")]
    rating: int | None
    is_kept: bool
    accuracy: Annotated[float | None, Description("Of that seat, once the game is reviewed")]


class HeldGame(FinishedGame):
    """As a browser keeps it."""

    sent_as: NotRequired[Annotated[str | None, Description("The id of its copy on the server")]]


class ListedGame(FinishedGame):
    standing: Standing | None


class Rival(Extensible):
    """A person, or all the bots of one level."""

    key: str
    name: str | None
    level: str | None


class GameList(Extensible):
    games: Annotated[list[ListedGame], Description("One page of those that pass the filter")]
    count: Annotated[int, Description("Of all that pass the filter")]
    rivals: Annotated[list[Rival], Description("To filter by")]


class Tally(Rival):
    """The games in which the player finished ahead of that rival, level, and behind."""

    ahead: int
    tied: int
    behind: int


class ScorePart(Extensible):
    """Mean points, in the latest games."""

    part: str
    own: float
    best_rival: float


class PlotPoint(Extensible):
    at: Annotated[float, Description("Unix time")]
    value: float


class Progress(Extensible):
    played: int
    won: int
    bots: list[Tally]
    friends: list[Tally]
    parts: list[ScorePart]
    parts_games: Annotated[int, Description("The games that `parts` is about")]
    accuracy: Annotated[list[PlotPoint], Description("The oldest first")]
    rating: list[PlotPoint]
    level: Annotated[list[PlotPoint], Description("In rungs from 0")]
    beaten: Annotated[list[str], Description("The rivals at whose tables the player has won")]
    deals: Annotated[dict[str, ListedGame], Description("The first game of each deal")]


class Milestones(Extensible):
    """What one game meant, beside the player's games before it."""

    is_first: Annotated[bool, Description("Their first of this game")]
    first_win: Annotated[str | None, Description("The rival that they had never beaten")]
    best_score: Annotated[int | None, Description("If it beats all with the same set-up")]
    wins_in_a_row: int
    level: Annotated[float | None, Description("In rungs from 0, if this game has moved it")]
    level_before: float | None
