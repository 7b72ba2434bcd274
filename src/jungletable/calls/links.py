"""The page's own calls about games by link, and challenges. The page wraps these in a link."""

from typing import Annotated

from jungletable.calls.back_end import BackEnd
from jungletable.calls.parameters import one_line
from jungletable.calls.router import Router
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field, Json
from jungletable.support.json_schema import Limit
from jungletable.support.text import is_blank
from jungletable.tables import by_link, challenges, new_table, schemas, views
from jungletable.tables.entries import Opened, Seat
from jungletable.tables.table import Table
from jungletable.tables.tokens import hash_token, new_token

calls = Router(is_public=False)
_TABLE = "tables/{table_id}"


@calls.post("links/tables", status=201)
async def open_linked(
    end: BackEnd,
    sent: schemas.LinkedGame,
    seat: int,
    seed: Annotated[str, Limit(max_length=200)],
) -> schemas.OpenedTable:
    """Opens this device's table at the game's start, if a link's `moves` would play on from it."""
    token, sent = new_token(), _named(sent, end)

    def first_entry() -> Opened:
        Field(seat, "seat").integer(0, len(sent["names"]) - 1)
        # The other seats' tokens are thrown away, since their people play at other tables.
        seats = [
            Seat("human", None, name or None, hash_token(token if at == seat else new_token()))
            for at, name in enumerate(sent["names"])
        ]
        setup = new_table.starting_record(sent["game"], sent["options"], seats, None)
        opened = new_table.open_table(
            setup, seats, end.clock(), end.rng, creator_hash=hash_token(token)
        )
        opened = by_link.as_linked(opened, {"id": sent["id"], "seat": seat, "seed": seed})
        if sent["moves"] and by_link.receive(Table("", opened), sent)[0] == "apart":
            raise Refusal("link.illegal")
        return opened

    table = await end.open(first_entry, reads_record=True)
    return {**views.for_token(table, token), "creator_token": token}


@calls.post(_TABLE + "/link", needs_seat=True)
async def receive_link(end: BackEnd, sent: schemas.LinkedGame) -> Json:
    """Plays on as far as the link goes. `relation` says how it stood to the table."""
    (before := end.table).player(end.token)
    sent = _named(sent, end)
    relation, entry = await end.reading(lambda: by_link.receive(before, sent))
    after = await end.change(
        lambda table: entry if table.number == before.number else by_link.receive(table, sent)[1]
    )
    return {"relation": relation, "table": views.for_token(after, end.token)}


@calls.get(_TABLE + "/link", needs_seat=True)
async def make_link(end: BackEnd) -> schemas.LinkedGame:
    (table := end.table).player(end.token)
    return await end.in_thread(lambda: by_link.to_send(table))


@calls.get(_TABLE + "/challenge")
async def make_challenge(end: BackEnd) -> schemas.Challenge:
    table = end.table
    return await end.in_thread(lambda: challenges.to_send(table))


@calls.post("links/challenge")
async def replay_challenge(end: BackEnd, sent: schemas.Challenge) -> schemas.Replayed:
    return await end.reading(lambda: challenges.replay(sent))


def _named(sent: schemas.LinkedGame, end: BackEnd) -> schemas.LinkedGame:
    """The sender's host may allow longer names than this one."""
    cut = [name[: end.name_letters] for name in sent["names"]]
    names = ["" if is_blank(name) else one_line(name, "name", end.name_letters) for name in cut]
    return {**sent, "names": names}
