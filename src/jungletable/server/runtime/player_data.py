"""Exporting and deleting a player, which both go through each of the player's tables."""

import asyncio
from contextlib import suppress

from jungletable.club.schemas import Export
from jungletable.server.errors import Damaged
from jungletable.server.runtime.services import Services
from jungletable.server.storage import (
    devices,
    invitations,
    learning,
    players,
    pushes,
    results,
    tournaments,
)
from jungletable.server.storage.devices import Caller
from jungletable.support.errors import NotFound
from jungletable.tables import seating
from jungletable.tables.table_record import record_text

_GAMES_AT_ONCE = 20  # for each transaction, so that no move waits long


async def export(services: Services, caller: Caller, language: str) -> Export:
    store, player, records = services.store, caller.player, {}
    for table_id in await store.read(players.table_ids, player):
        with suppress(NotFound, Damaged):
            table = await services.tables.load(table_id)
            seat = table.seat_of(caller.key())
            records[table_id] = await asyncio.to_thread(record_text, table, seat, language)
    me = await store.read(players.overview, caller)
    return {
        **me,
        "devices": await store.read(devices.listed, caller),
        "games": await store.read(results.games_of, player),
        "records": records,
        "learning": await store.read(learning.learning_of, player),
        "invitations": await store.read(invitations.all_of, player),
        "subscriptions": await store.read(pushes.subscriptions_of, player),
        "tournaments": await store.read(tournaments.ids_of, player),
    }


async def delete(services: Services, player: str) -> None:
    """The player goes last, so that a call that fails halfway can be sent again."""
    for own in await services.store.read(players.tables_of, player):
        if own["status"] != "over":
            with suppress(NotFound, Damaged):
                live = await services.tables.get(own["id"])
                await live.change(lambda table: seating.leave(table, player))
    for tournament_id in await services.store.read(tournaments.ids_of, player):
        with suppress(NotFound):  # they only organised it
            await services.tournaments.leave(await services.tournaments.get(tournament_id), player)
    for find, forget in (
        (players.table_ids, players.forget_seats),
        (players.result_ids, players.forget_results),
    ):
        ids = await services.store.read(find, player)
        for start in range(0, len(ids), _GAMES_AT_ONCE):
            await services.store.write(forget, player, ids[start : start + _GAMES_AT_ONCE])
    async with services.keys.revoking():
        await services.store.write(players.delete, player)
