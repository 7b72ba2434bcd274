"""Calls that open a table, gather its players, and give their seats tokens."""

from typing import Annotated, Literal, NotRequired

from typing_extensions import TypedDict

from jungletable.calls.back_end import BackEnd
from jungletable.calls.parameters import MoveSeconds, NewClock, OwnToken, one_line, time_control
from jungletable.calls.router import Router
from jungletable.support.errors import Refusal
from jungletable.support.fields import Json
from jungletable.support.json_schema import Description, Limit
from jungletable.tables import new_table, schemas, seating, views
from jungletable.tables.entries import Opened, Seat
from jungletable.tables.errors import NotSeated
from jungletable.tables.tokens import PlayerKey, device_of, hash_token, new_token, player_of

calls = Router()
_TABLE = "tables/{table_id}"


Colour = Literal["red", "blue", "purple", "white", "green", "yellow"]


class NewSeat(TypedDict):
    kind: Literal["human", "bot"]
    level: NotRequired[str | None]
    name: NotRequired[Annotated[str | None, Description("Of a person at a real table")]]


@calls.post("records")
async def check_record(end: BackEnd, content: bytes, name: str = "", encoding: str = "") -> Json:
    """Checks a record file, sent as the body, and says what it holds.

    Its `encoding` is detected unless it is given.
    """
    given = content, end.rng, name[:100], encoding[:40]
    return dict(await end.reading(lambda: new_table.check_record(*given)))


@calls.post("tables", status=201)
async def open_table(
    end: BackEnd,
    seats: Annotated[list[NewSeat], Limit(max_length=100)],
    game: str | None = None,
    options: Json | None = None,
    record: Annotated[str | None, Description("A record to play on from")] = None,
    name: str | None = None,
    seconds: MoveSeconds = None,
    clock: NewClock | None = None,
    public: Annotated[bool, Description("Whether the lobby lists it")] = False,
    hints: Annotated[bool, Description("Whether several people may use them")] = False,
    rated: Annotated[bool, Description("Whether it changes the ratings")] = False,
    take_backs: bool = True,
    real: Annotated[bool, Description("Whether it is played with cardboard, and entered")] = False,
    colours: Annotated[
        list[Colour] | None, Limit(max_length=6), Description("Of its seats")
    ] = None,
    deal: Annotated[
        str | None, Limit(max_length=200), Description("Any text; it fixes the draws and rolls")
    ] = None,
    new_deal: Annotated[
        bool, Description("Makes up a secret deal, so that the game can become a challenge")
    ] = False,
) -> schemas.OpenedTable:
    """Opens a table, and gives it with its `creator_token`. One of bots alone starts at once."""
    token = new_token()

    def first_entry() -> Opened:
        taken = [
            new_table.bot_seat(seat.get("level"), f"seats[{n}].level")
            if seat["kind"] == "bot"
            else Seat("human")
            for n, seat in enumerate(seats)
        ]
        given = None if record is None else new_table.read_record(record, end.rng)
        if real and given:
            raise Refusal("server.bad_real_table")
        if (deal is not None or new_deal) and (given or real):
            raise Refusal("server.deal_for_one")
        opened = new_table.open_table(
            new_table.starting_record(game, options, taken, given),
            taken,
            end.clock(),
            end.rng,
            creator_hash=hash_token(token),
            creator=player_of(end.token),
            creator_device=device_of(end.token),
            name=None if name is None else one_line(name, "name", end.name_letters),
            seconds=seconds,
            clock=time_control(clock),
            public=public,
            hints=hints,
            rated=rated,
            take_backs=take_backs,
        )
        if real:
            return new_table.as_real(opened, _names(seats, end), list(colours or ()), end.rng)
        if deal is not None:
            return new_table.as_dealt(opened, new_table.valid_unicode(deal))
        return new_table.on_new_deal(opened, end.rng) if new_deal else opened

    table = await end.open(first_entry, reads_record=record is not None)
    return {**views.for_token(table, token if real else None), "creator_token": token}


def _names(seats: list[NewSeat], end: BackEnd) -> list[str | None]:
    return [
        one_line(seat.get("name") or "", f"seats[{n}].name", end.name_letters)
        if seat["kind"] == "human"
        else None
        for n, seat in enumerate(seats)
    ]


@calls.post(_TABLE + "/seats/{number}")
async def take_seat(end: BackEnd, number: int, name: str, token: OwnToken = None) -> schemas.Seated:
    """Takes a free seat, with a key for its player. Play starts when the last is taken."""
    name, fresh = one_line(name, "name", end.name_letters), token or new_token()
    after = await end.change(lambda table: seating.sit(table, number, name, fresh, end.token))
    return {"token": fresh, "seat": after.seated(fresh)}


@calls.post(_TABLE + "/claim", needs_seat=True)
async def claim_seat(
    end: BackEnd,
    key: Annotated[str, Limit(max_length=200), Description("Of the player who takes the seat")],
) -> schemas.Table:
    """Makes the caller's seat a player's, also after the game."""
    [checked] = await end.checked([key])
    if not isinstance(checked, PlayerKey):
        raise NotSeated("club.no_key")
    after = await end.change(lambda table: seating.claim(table, end.token, checked))
    return views.for_token(after, checked)


@calls.post(_TABLE + "/token", needs_seat=True)
async def replace_token(end: BackEnd, token: OwnToken = None) -> schemas.Seated:
    """Gives the caller's seat a new token, and stops the one that was sent."""
    fresh = token or new_token()
    after = await end.change(lambda table: seating.replace_token(table, end.token, fresh))
    return {"token": fresh, "seat": after.player(fresh)}


@calls.post(_TABLE + "/seats/{number}/bot")
async def seat_bot(end: BackEnd, number: int, level: str) -> schemas.Table:
    """With the creator's token: fills a free seat with a bot."""
    end.table.check_creator(end.token)
    bot = new_table.bot_seat(level)
    return views.for_token(await end.change(lambda t: seating.fill_seat(t, number, bot)), None)


@calls.post(_TABLE + "/seats/{number}/free")
async def free_seat(end: BackEnd, number: int) -> schemas.Table:
    """With the creator's token or the seat's own: frees a seat before the start."""
    after = await end.change(lambda table: seating.free_seat(table, number, end.token))
    return views.for_token(after, None)


@calls.post(_TABLE + "/close", status=204)
async def close_table(end: BackEnd) -> None:
    """With the creator's token: closes a table that has not started. From then on it gives 404."""
    end.table.check_creator(end.token)
    await end.change(seating.close)
