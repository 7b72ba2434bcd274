"""Calls that see and play a game."""

from random import Random
from typing import Annotated

from jungletable.calls.back_end import Action, BackEnd
from jungletable.calls.parameters import Consents
from jungletable.calls.router import Router, TextFile
from jungletable.core.frame import Frame
from jungletable.support.json_schema import Description, Limit
from jungletable.tables import actions, by_link, real, schemas, views
from jungletable.tables.entries import Entry
from jungletable.tables.table import Table
from jungletable.tables.table_record import record_text

calls = Router("tables/{table_id}")


@calls.get("")
async def see_table(end: BackEnd) -> schemas.Table:
    """The table as the caller may see it."""

    def arrive(table: Table) -> Entry | None:
        return actions.arrive(table, table.seat_of(end.token))

    if end.table.opening.tournament and arrive(end.table):
        await end.change(arrive)
    return views.for_token(end.table, end.token)


@calls.post("/help", needs_seat=True, is_public=False, status=204)
async def note_help(end: BackEnd) -> None:
    """The page says that its player has taken advice."""
    end.table.player(end.token)
    await end.change(actions.note_help)


@calls.post("/moves", needs_seat=True, is_move=True)
async def make_move(end: BackEnd, version: int, move: str) -> schemas.Table:
    """Makes a move, and answers once it is stored."""
    return await end.changed(moving(end.token, version, move, end.rng))


def moving(token: str | None, version: int, move: str, rng: Random) -> Action:
    """A server's socket takes moves too."""

    def act(table: Table) -> Entry:
        if table.opening.real:
            return real.enter(table, token, version, move, rng)
        return actions.move(table, table.player(token), version, move)

    return act


@calls.post("/takeback", needs_seat=True)
async def take_back(end: BackEnd, version: int, consents: Consents = None) -> schemas.Table:
    """Returns to just before the caller's last real choice."""
    if end.table.opening.real:
        return await end.changed(lambda table: real.undo(table, end.token, version))
    if end.table.opening.link:
        return await end.changed(lambda table: by_link.take_back(table, end.token, version))
    others = await end.checked(consents or [])
    return await end.changed(
        lambda table: actions.take_back_at_once(table, table.player(end.token), version, others)
    )


@calls.post("/resign", needs_seat=True)
async def resign(end: BackEnd) -> schemas.Table:
    """With two seats the other wins. With more, a bot plays the seat out, and it comes last."""
    return await end.changed(lambda table: actions.resign(table, table.player(end.token)))


@calls.get("/positions/{count}")
async def see_earlier(end: BackEnd, count: int) -> Frame:
    """The caller's view after the first moves of the history."""
    return views.frame_after(end.table, end.table.seat_of(end.token), count)


@calls.get("/record")
async def download_record(end: BackEnd) -> TextFile:
    """The record file, with the moves of the caller's history."""
    return await download_shared_record(end)


@calls.post("/record")
async def download_shared_record(
    end: BackEnd,
    consents: Consents = None,
    moves: Annotated[int | None, Limit(ge=0), Description("How many; by default all")] = None,
) -> TextFile:
    """The record file with the hands of everyone at one device, up to the moves seen there."""
    table, tokens = end.table, await end.checked(consents or [])
    seat, others = table.seat_of(end.token), [*map(table.player, tokens)]
    return TextFile(
        f"{table.setup.game}.txt", record_text(table, seat, end.language, others, moves)
    )
