"""What the host's page shows of tables and tournaments."""

from contextlib import suppress

from jungletable.club.host_schemas import (
    HostCard,
    HostEntrant,
    HostTable,
    HostTables,
    HostTournament,
    HostTournaments,
    ListedTable,
)
from jungletable.club.tournaments.views import card as tournament_card
from jungletable.server.errors import Damaged
from jungletable.server.runtime.services import Services
from jungletable.server.storage import search
from jungletable.support.errors import NotFound
from jungletable.tables import views
from jungletable.tables.errors import UnknownEntry
from jungletable.tables.links import read_link
from jungletable.tables.table import Table


async def find_tables(services: Services, sought: str, page: int) -> HostTables:
    """By a part of a name, a table's id or link, or a player's id."""
    sought = link.table if (link := read_link(sought)) else sought
    total, rows = await services.store.read(search.find_tables, sought, page)
    listed: list[ListedTable] = []
    for table_id, updated_at in rows:
        with suppress(NotFound):
            listed.append({**await _loaded_card(services, table_id), "updated_at": updated_at})
    return {"total": total, "pages": search.pages_of(total), "tables": listed}


def with_chat(table: Table) -> HostTable:
    return {**_card(table), "chat": list(table.chat.lines)}


async def _loaded_card(services: Services, table_id: str) -> HostCard:
    try:
        return _card(await services.tables.load(table_id))
    except Damaged:
        return {
            "id": table_id,
            "game": None,
            "name": None,
            "status": "damaged",
            "seats": [],
            "is_tournament": False,
            "chat_lines": 0,
        }


def _card(table: Table) -> HostCard:
    return {
        "id": table.id,
        "game": table.setup.game,
        "name": table.opening.name,
        "status": "closed" if table.is_closed else table.status,
        "seats": views.card(table)["seats"],
        "is_tournament": bool(table.opening.tournament),
        "chat_lines": len(table.chat.lines),
    }


async def find_tournaments(services: Services, sought: str, page: int) -> HostTournaments:
    """By a part of its name or of an entrant's, or by its id or link."""
    sought = sought.rpartition("#/tournament/")[2].partition("/")[0] if "#/" in sought else sought
    total, ids = await services.store.read(search.find_tournaments, sought, page)
    listed: list[HostTournament] = []
    for tournament_id in ids:
        with suppress(NotFound, UnknownEntry):
            tournament = await services.tournaments.load(tournament_id)
            people: list[HostEntrant] = [
                {"id": one.id, "name": one.numbered(one.name), "is_player": one.kind == "player"}
                for one in tournament.entrants.values()
                if one.kind != "bot"
            ]
            listed.append({**tournament_card(tournament), "people": people})
    return {"total": total, "pages": search.pages_of(total), "tournaments": listed}
