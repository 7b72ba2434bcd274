"""What the host's page shows of tables, and removing a name wherever it stands."""

from contextlib import suppress
from functools import partial

from jungletable.club.host_schemas import HostCard, HostTable, HostTables, ListedTable
from jungletable.club.tournaments import actions as tournament_actions
from jungletable.server.errors import Damaged
from jungletable.server.runtime.services import Services
from jungletable.server.storage import names, search
from jungletable.support.errors import NotFound
from jungletable.tables import moderation, views
from jungletable.tables.entries import REMOVED
from jungletable.tables.errors import UnknownEntry
from jungletable.tables.links import read_link
from jungletable.tables.table import Table

_RESULTS_AT_ONCE = 100  # for each transaction, so that no move waits long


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
    seats = views.card(table)["seats"]
    for seat in seats if table.opening.tournament else []:
        seat["name"] = seat["name"] and moderation.unnumbered(seat["name"])
    return {
        "id": table.id,
        "game": table.setup.game,
        "name": table.opening.name,
        "status": "closed" if table.is_closed else table.status,
        "seats": seats,
        "is_tournament": bool(table.opening.tournament),
        "chat_lines": len(table.chat.lines),
    }


async def remove_name(services: Services, name: str) -> None:
    """A name is copied from player to tournament to table to result, so it goes in that order.

    A call that fails halfway can be sent again.
    """
    steps = (
        _remove_from_players,
        _remove_from_tournaments,
        _remove_from_tables,
        _remove_from_results,
    )
    if name == REMOVED or not sum([await step(services, name) for step in steps]):
        raise NotFound("server.no_name")


async def _remove_from_players(services: Services, name: str) -> int:
    players = await services.store.read(names.players_named, name)
    for player in players:
        await services.store.write(names.remove_from_player, player, name)
    return len(players)


async def _remove_from_tournaments(services: Services, name: str) -> int:
    action, count = partial(tournament_actions.remove_name, name=name), 0
    for tournament_id in await services.store.read(names.tournaments_with, name):
        with suppress(NotFound, UnknownEntry):
            if action(known := await services.tournaments.load(tournament_id)):
                await services.tournaments.change(known, action)
                count += 1
    return count


async def _remove_from_tables(services: Services, name: str) -> int:
    """Looks again until none is new, as a rematch may have copied the name meanwhile."""
    done: set[str] = set()
    while table_ids := set(await services.store.read(names.tables_with, name)) - done:
        done |= table_ids
        for table_id in table_ids:
            with suppress(NotFound, Damaged, UnknownEntry):
                live = await services.tables.get(table_id)
                await live.change(partial(moderation.remove_name, name=name))
    return len(done)


async def _remove_from_results(services: Services, name: str) -> int:
    found, count = await services.store.read(names.results_with, name), 0
    for start in range(0, len(found), _RESULTS_AT_ONCE):
        some = found[start : start + _RESULTS_AT_ONCE]
        count += await services.store.write(names.remove_from_results, some, name)
    return count
