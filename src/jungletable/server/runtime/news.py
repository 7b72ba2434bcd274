"""Answers the first page's one repeated call. It only reads, so nobody comes to a table by it."""

from contextlib import suppress

import sqlalchemy as sa

from jungletable.club.news import News, tournament_news
from jungletable.server.errors import Damaged
from jungletable.server.runtime.services import Services
from jungletable.server.storage import players
from jungletable.server.storage import tables as stored_tables
from jungletable.server.storage import tournaments as stored_tournaments
from jungletable.server.storage.devices import Caller
from jungletable.support.errors import NotFound
from jungletable.tables.errors import UnknownEntry
from jungletable.tables.summary import summary_of

MAX_SUMMARIES = 20  # in one answer, since each may have to be replayed
_OWN_TOURNAMENTS = 10


async def news(
    services: Services,
    caller: Caller | None,
    tables: dict[str, int],
    tournaments: dict[str, int],
    entrants: dict[str, list[str]],
) -> News:
    """Tables and tournaments come with the number that the browser knows, the most wanted first.

    `entrants` are, by tournament, those whose links it holds. Who sits where is no secret.
    """
    player = caller.player if caller else None
    numbers = await services.store.read(stored_tables.numbers, list(tables))
    own, tournament_numbers = await services.store.read(_look_up, player, list(tournaments))
    found: News = {
        "player": {"id": caller.player, "name": caller.name} if caller else None,
        "tables": [],
        "has_more": False,
        "gone": [table_id for table_id in tables if table_id not in numbers],
        "closed": [],
        "unlisted": [table_id for table_id in own if table_id not in tables],
        "created": [],
        "tournaments": [],
        "gone_tournaments": [one for one in tournaments if one not in tournament_numbers],
    }
    changed = [one for one, known in tables.items() if numbers.get(one, known) != known]
    await _add_tables(services, found, changed, player)
    for tournament_id, number in tournament_numbers.items():
        if tournaments.get(tournament_id) != number:
            with suppress(NotFound, UnknownEntry):
                tournament = await services.tournaments.load(tournament_id)
                here = [*entrants.get(tournament_id, []), *([player] if player else [])]
                found["tournaments"].append(tournament_news(tournament, here))
    return found


def _look_up(
    connection: sa.Connection, player: str | None, tournaments: list[str]
) -> tuple[list[str], dict[str, int]]:
    own = players.listed_table_ids(connection, player) if player else []
    entered = stored_tournaments.ids_of(connection, player, _OWN_TOURNAMENTS) if player else []
    return own, stored_tournaments.numbers(connection, [*entered, *tournaments])


async def _add_tables(services: Services, found: News, ids: list[str], player: str | None) -> None:
    for table_id in ids:
        if len(found["tables"]) + len(found["closed"]) == MAX_SUMMARIES:
            found["has_more"] = True
            return
        with suppress(NotFound, Damaged, UnknownEntry):
            table = (await services.tables.get(table_id)).table
            if table.is_closed:
                found["closed"].append(table_id)
                continue
            summary = summary_of(table)
            found["tables"].append(
                summary if services.settings.chat else summary | {"chat_lines": 0}
            )
            if player and player == table.opening.creator:
                found["created"].append(table_id)
