"""What can be done at a table. Each gives the entry to store, or refuses, and changes nothing."""

import time
from dataclasses import asdict, replace

from jungletable.core.history import History
from jungletable.records.record import Record
from jungletable.server.settings import Limits
from jungletable.support.fields import Json
from jungletable.tables.errors import Conflict, Forbidden, NotFound, TooMany
from jungletable.tables.table import Seat, Table, hash_token

STAND_IN = "normal"  # the bot that moves for a person
TABLE_SETTINGS = ("public", "seconds", "hints")  # chosen at the opening, and kept by a rematch


def entry(kind: str, **contents: object) -> Json:
    return {"type": kind, "at": time.time(), **contents}


def opening(record: Record, seats: list[Seat], settings: Json) -> Json:
    """`settings` holds `creator_hash` and the `TABLE_SETTINGS`."""
    moves = record.moves
    if all(seat.taken for seat in seats):
        moves = moves + History(record.state()).with_chance([])
    setup = {"game": record.game, "options": record.options, "position": record.position}
    seated = [asdict(seat) for seat in seats]
    return entry("open", **setup, **settings, guessed=record.guessed, seats=seated, moves=moves)


def rematch_opening(table: Table) -> Json:
    """The same people with the same tokens and no stand-ins, each one seat earlier."""
    record = Record(table.setup.game, table.setup.players, options=table.setup.options)
    settings = {key: table.opening[key] for key in ("creator_hash", *TABLE_SETTINGS)}
    seats = [replace(seat, level=None) if seat.kind == "human" else seat for seat in table.seats]
    seats = seats[1:] + seats[:1]
    # A clock must not run for someone who is still reading the result.
    people = [number for number, seat in enumerate(seats) if seat.kind == "human"]
    return opening(record, seats, settings | {"awaited": people if settings["seconds"] else []})


def arrive(table: Table, seat: int | None) -> Json | None:
    return entry("arrive", seat=seat) if seat in table.awaited else None


def rematch(table: Table, next_id: str) -> Json | None:
    if table.status != "over":
        raise Conflict("server.not_over")
    return None if table.rematch else entry("rematch", id=next_id)


def seat_at(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats):
        raise NotFound("server.no_seat")
    return table.seats[number]


def reseat(table: Table, number: int, now: Seat) -> Json:
    if table.is_closed:  # meanwhile, by a call that came first
        raise NotFound("server.closed")
    free = [n for n, seat in enumerate(table.seats) if not seat.taken]
    moves = table.history.with_chance([]) if free == [number] and now.taken else []
    return entry("seat", seat=number, now=asdict(now), moves=moves)


def sit(table: Table, number: int, name: str, token: str) -> Json | None:
    """A token takes one seat, however often it is sent."""
    if table.holder(token) is not None:
        return None
    if seat_at(table, number).taken:
        raise Conflict("server.seat_taken")
    return reseat(table, number, Seat("human", None, name, hash_token(token)))


def seat_bot(table: Table, number: int, level: str) -> Json:
    if seat_at(table, number).taken:
        raise Conflict("server.seat_taken")
    return reseat(table, number, Seat("bot", level))


def free_seat(table: Table, number: int) -> Json:
    seat_at(table, number)
    _check_waiting(table)
    return reseat(table, number, Seat("human"))


def close(table: Table) -> Json:
    _check_waiting(table)
    return entry("close")


def replace_token(table: Table, token: str | None, fresh: str) -> Json:
    """Stops the caller's token. A token from a reissue cannot stop the seat's first one."""
    number = table.player(token)
    check_unused(table, fresh)
    seat = table.seats[number]
    first = None if table.can_reclaim(token) else seat.first_hash
    now = replace(seat, token_hash=hash_token(fresh), first_hash=first)
    return reseat(table, number, now) | _lapsed(table, number)


def stand_in(table: Table, seat: int, wanted: bool) -> Json | None:
    """A person hands their own seat to a bot, or takes it back."""
    check_playing(table)
    now = replace(table.seats[seat], level=STAND_IN if wanted else None)
    return None if now == table.seats[seat] else reseat(table, seat, now) | _lapsed(table, seat)


def move(table: Table, seat: int, version: int, text: str) -> Json:
    check_playing(table, version)
    if seat != table.to_move:
        raise Forbidden("server.not_your_move")
    return entry("move", moves=table.history.with_chance([text])) | _lapsed(table, seat)


def bot_move(table: Table, since: Table, text: str) -> Json | None:
    """A bot's own move, or one for a person out of time; None if the game has gone on `since`."""
    if not same_decision(table, since):
        return None
    made = entry("move", moves=table.history.with_chance([text]), late=not table.bot_due)
    asked = table.request
    # It would now take back this move, and not the one that was asked about.
    is_stale = asked and asked.what == "takeback" and asked.seat == table.to_move
    return made | (closing("lapsed") if is_stale else {})


def same_decision(table: Table, since: Table) -> bool:
    def mark(of: Table) -> object:
        return len(of.history.moves), len(of.rewinds), of.bot_due, of.clock_started

    return mark(table) == mark(since)


def take_back(table: Table, seat: int) -> Json:
    count = table.history.last_choice(seat)
    if count is None:
        raise Conflict("server.nothing_to_take_back")
    return entry("back", to=count) | closing("granted")


def take_back_with(table: Table, seat: int, version: int, consents: list[str]) -> Json:
    """At once, for a device that holds every person's token."""
    check_playing(table, version)
    if set(playing_people(table)) - {seat, *map(table.seat_of, consents)}:
        raise Forbidden("server.no_consent")
    return take_back(table, seat) | closing("lapsed")


def playing_people(table: Table) -> list[int]:
    """Those for whom no bot stands in."""
    return [seat for seat in table.people if not table.seats[seat].level]


def chat(table: Table, seat: int, text: str, key: str | None, limits: Limits) -> Json | None:
    if key is not None and key == table.chat_keys.get(seat):
        return None
    if len(table.chat) >= limits.chat_per_table:
        raise TooMany("server.chat_full", most=limits.chat_per_table)
    line = entry("chat", seat=seat, text=text, key=key)
    recent = sum(old["seat"] == seat and old["at"] > line["at"] - 60 for old in table.chat)
    if recent >= limits.chat_per_minute:
        raise TooMany("server.chat_too_fast", most=limits.chat_per_minute)
    return line


def check_playing(table: Table, version: int | None = None) -> None:
    if table.status != "playing":
        raise Conflict("server.waiting" if table.status == "waiting" else "move.over")
    if version not in (None, table.version):
        raise Conflict("server.old_version", version=table.version)


def check_unused(table: Table, token: str) -> None:
    if table.holder(token) is not None:
        raise Conflict("server.token_in_use")


def closing(outcome: str) -> Json:
    """The keys by which an entry closes the open request."""
    return {"request": None, "outcome": outcome}


def _check_waiting(table: Table) -> None:
    if table.status != "waiting":
        raise Conflict("server.started")


def _lapsed(table: Table, seat: int) -> Json:
    """A person who acts has not gone; and nobody agreed to take back what they do now."""
    request = table.request
    lapses = request and (request.what == "takeback" or request.seat == seat)
    return closing("lapsed") if lapses else {}
