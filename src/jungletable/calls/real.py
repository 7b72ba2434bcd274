"""Calls that correct what was entered at a real table."""

from typing import Annotated

from jungletable.calls.back_end import BackEnd
from jungletable.calls.router import Router
from jungletable.support.json_schema import Description
from jungletable.tables import forgotten_work, real, schemas, views

calls = Router("tables/{table_id}")


@calls.get("/corrections/{at}", needs_seat=True, is_public=False)
async def see_alternatives(end: BackEnd, at: int) -> object:
    """The game just before one of its moves, with all that could be entered there."""
    (table := end.table).check_creator(end.token)
    return await end.in_thread(lambda: views.alternatives(table, at))


@calls.post("/corrections", needs_seat=True)
async def correct(
    end: BackEnd,
    version: int,
    at: Annotated[int, Description("The move's index in the history")],
    move: Annotated[str | None, Description("Without it, all from there on is dropped")] = None,
) -> schemas.Table:
    """At a real table: replaces an earlier move, and keeps the later ones that stay legal."""
    end.table.check_creator(end.token)
    return await end.changed(lambda table: real.correct(table, version, at, move, end.rng))


@calls.post("/forgotten", needs_seat=True)
async def forget_work(
    end: BackEnd,
    version: int,
    at: Annotated[int, Description("The index of the move that began the turn")],
    seat: int,
    forgot: bool = True,
) -> schemas.Table:
    """At a real table: says that someone did not work in a turn, or that they did after all."""
    end.table.check_creator(end.token)
    return await end.changed(
        lambda table: forgotten_work.set_forgotten(table, version, at, seat, forgot, end.rng)
    )
