"""Removes one person's name, or a table's or tournament's own, wherever it has been copied.

A name is copied from player to tournament to table to result, so it goes in that order.
Namesakes are untouched. A call that fails halfway can be sent again.
"""

from contextlib import suppress
from functools import partial

from jungletable.server.errors import Damaged
from jungletable.server.runtime.services import Services
from jungletable.server.storage import names, players, tournaments
from jungletable.support.errors import NotFound
from jungletable.tables import moderation
from jungletable.tables.errors import UnknownEntry
from jungletable.tables.table import Table

_RESULTS_AT_ONCE = 50  # for each transaction, so that no move waits long
_UNREADABLE = NotFound, Damaged, UnknownEntry


async def of_player(services: Services, player: str) -> None:
    store = services.store
    await store.write(names.remove_from_player, player)
    for tournament_id in await store.read(tournaments.ids_of, player):
        with suppress(*_UNREADABLE):
            await services.tournaments.remove_names(tournament_id, [player], of_tournament=False)
    done: set[str] = set()
    # It looks again until none is new, as a rematch may have copied the name meanwhile.
    while new := [one for one in await store.read(names.tables_naming, player) if one not in done]:
        done.update(new)
        for table_id in new:
            with suppress(*_UNREADABLE):
                live = await services.tables.get(table_id)
                await live.change(partial(moderation.remove_players_name, player=player))
    played = await store.read(players.result_ids, player)
    for start in range(0, len(played), _RESULTS_AT_ONCE):
        some = played[start : start + _RESULTS_AT_ONCE]
        await store.write(names.remove_from_results, some, player)


async def in_tournament(services: Services, tournament_id: str, entrant: str | None) -> None:
    """An entrant's name, or with None the tournament's own."""
    tournament = await services.tournaments.load(tournament_id)
    if entrant and tournament.entrant(entrant).kind == "player":
        await of_player(services, entrant)
    await services.tournaments.remove_names(
        tournament_id, [entrant] if entrant else [], not entrant
    )
    for paired in (await services.tournaments.load(tournament_id)).rounds:
        for table in [] if paired.real_tables else paired.tables:
            if entrant is None:
                await _from_table_on(services, table["id"], None)
            elif entrant in table["players"]:
                await _from_table_on(services, table["id"], table["players"].index(entrant))


async def at_table(services: Services, table_id: str, seat: int | None) -> None:
    """The name of the person in a seat, or with None the table's own."""
    try:
        table = (await services.tables.get(table_id)).table
    except NotFound:
        await _in_result(services, table_id, seat)
        return
    name = moderation.name_at(table, seat)
    if seat is not None and (player := table.seats[seat].player):
        await of_player(services, player)
    while earlier := await _table_before(services, table, name):
        if seat is None and earlier.opening.tournament:
            break  # a rematch does not take a tournament's name
        table, seat = earlier, None if seat is None else (seat + 1) % len(table.seats)
    if tournament_id := table.opening.tournament:
        with suppress(*_UNREADABLE):
            _, entrants = (await services.tournaments.load(tournament_id)).find_table(table.id)
            await in_tournament(services, tournament_id, None if seat is None else entrants[seat])
    await _from_table_on(services, table.id, seat)


async def _in_result(services: Services, table_id: str, seat: int | None) -> None:
    """A result outlives its table."""
    seated = await services.store.read(names.players_in_result, table_id)
    if seat is None or not 0 <= seat < len(seated):
        raise NotFound("server.no_table")
    if player := seated[seat]:
        await of_player(services, player)
    await services.store.write(names.remove_from_results, [table_id], seat)


async def _table_before(services: Services, table: Table, name: str) -> Table | None:
    for table_id in await services.store.read(
        names.tables_before, table.id, table.opening.at, name
    ):
        with suppress(*_UNREADABLE):
            if (earlier := await services.tables.load(table_id)).rematch == table.id:
                return earlier
    return None


async def _from_table_on(services: Services, first: str, seat: int | None) -> None:
    """At a table and its rematches, in each of which everyone sits one seat earlier."""
    table_id: str | None = first
    while table_id:
        after = None
        with suppress(*_UNREADABLE):
            live = await services.tables.get(table_id)
            after = await live.change(partial(moderation.remove_name, seat=seat))
        if seat is not None:
            await services.store.write(names.remove_from_results, [table_id], seat)
        if after is None:
            return
        table_id, seat = after.rematch, None if seat is None else (seat - 1) % len(after.seats)
