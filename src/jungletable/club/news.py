"""What has changed at the tables and tournaments that a browser lists. Only the page reads it."""

from collections.abc import Collection
from typing import Annotated

from typing_extensions import TypedDict

from jungletable.club.schemas import Player
from jungletable.club.tournaments import views
from jungletable.club.tournaments.schemas import TournamentCard
from jungletable.club.tournaments.tournament import Tournament
from jungletable.support.json_schema import Description
from jungletable.tables.summary import Summary


class TournamentNews(TournamentCard):
    number: Annotated[int, Description("Of its last entry")]
    is_waiting: Annotated[bool, Description("Whether the caller's game of this round is open")]


class TableNews(TypedDict):
    tables: Annotated[list[Summary], Description("Those whose number is not the one sent")]
    has_more: Annotated[bool, Description("Whether more have changed than one answer holds")]
    gone: list[str]
    closed: list[str]


class News(TableNews):
    player: Annotated[Player | None, Description("Whose key was sent, if it works")]
    unlisted: Annotated[list[str], Description("The player's tables that were not asked about")]
    created: Annotated[list[str], Description("Those of `tables` that the player opened")]
    tournaments: Annotated[list[TournamentNews], Description("Changed, or not asked about")]
    gone_tournaments: list[str]


def tournament_news(tournament: Tournament, own: Collection[str]) -> TournamentNews:
    """`own` are the ids of the entrants who play from the caller's browser."""
    present = {
        one for one in own if one in tournament.entrants and not tournament.entrant(one).has_left
    }
    seated = (tournament.find_table(table)[1] for table in tournament.open_tables)
    is_waiting = bool(present) and any(present.intersection(players) for players in seated)
    return {**views.card(tournament), "number": tournament.number, "is_waiting": is_waiting}
