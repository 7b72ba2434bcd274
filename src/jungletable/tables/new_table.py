"""The first entry of a table: for a new game, to play on from a record, or for a rematch."""

from dataclasses import replace
from random import Random

from jungletable.bots.levels import LEVELS
from jungletable.core.deal import DealtHistory
from jungletable.core.entered_history import EnteredHistory
from jungletable.core.history import History
from jungletable.games import find_game, start_game
from jungletable.records.reader import TooManyMoves, parse_limited
from jungletable.records.record import Record
from jungletable.support import files
from jungletable.support.errors import Refusal
from jungletable.support.fields import Field, Json
from jungletable.tables.entries import Opened, Seat, TimeControl
from jungletable.tables.schemas import CheckedRecord
from jungletable.tables.seats import Seats
from jungletable.tables.table import MAX_MOVES, Table


def read_record(
    content: str | bytes, rng: Random, name: str = "", encoding: str | None = None
) -> Record:
    """A record that is short enough for a table."""
    try:
        return parse_limited(content, MAX_MOVES, name=name, rng=rng, encoding=encoding)
    except TooManyMoves:
        raise Refusal("server.long_record", most=MAX_MOVES) from None


def check_record(
    content: bytes, rng: Random, name: str = "", encoding: str | None = None
) -> CheckedRecord:
    record = read_record(content, rng, name, encoding)
    return {
        "game": record.game,
        "players": record.players,
        "options": record.options,
        "names": [valid_unicode(name) for name in record.names],
        "seats": [kind if kind in LEVELS else "human" for kind in record.seats],
        "title": valid_unicode(record.title),
        "date": valid_unicode(record.date),
        "result": valid_unicode(record.result),
        "moves": len(record.moves),
        "is_position": record.position is not None,
        "over": record.winners is not None,
        "guessed": record.guessed,
        "record": valid_unicode(files.decode(content, encoding).text),
        "assumed_encoding": record.assumed_encoding,
    }


def valid_unicode(text: str) -> str:
    """A header in quotes can spell half of a surrogate pair."""
    return text.encode(errors="replace").decode()


def bot_seat(level: object, field: str = "level") -> Seat:
    return Seat("bot", Field(level, field).choice(LEVELS))


def starting_record(
    game: str | None, options: Json | None, seats: list[Seat], record: Record | None
) -> Record:
    """The given record, if it fits the rest; without one, the start of a new game."""
    if record is not None:
        Field(seats, "seats").items(record.players, record.players)
        if game not in (None, record.game) or record.options | (options or {}) != record.options:
            raise Refusal("server.record_differs")
        return record
    rules = find_game(Field({} if game is None else {"game": game})["game"])
    Field(seats, "seats").items(rules.player_counts[0], rules.player_counts[-1])
    start = start_game(rules.name, len(seats), options or {})
    return Record(rules.name, len(seats), options=start.options)


def open_table(
    record: Record,
    seats: list[Seat],
    now: float,
    rng: Random,
    *,
    creator_hash: str,
    public: bool = False,
    seconds: int | None = None,
    hints: bool = False,
    rated: bool = False,
    creator: str | None = None,
    creator_device: str | None = None,
    name: str | None = None,
    clock: TimeControl | None = None,
    take_backs: bool = True,
    tournament: str | None = None,
) -> Opened:
    """If no seat is free, the entry holds the first draws and rolls too."""
    if rated and any(seat.kind == "bot" for seat in seats):
        raise Refusal("server.players_only")
    if rated and (hints or record.moves or record.places or record.position is not None):
        raise Refusal("server.bad_rated_table")
    is_full = all(seat.taken for seat in seats)
    return Opened(
        at=now,
        game=record.game,
        options=record.options,
        position=record.position,
        guessed=record.guessed,
        moves=record.moves + (History(record.state()).with_chance([], rng) if is_full else []),
        seats=seats,
        creator_hash=creator_hash,
        public=public,
        seconds=seconds,
        hints=hints,
        rated=rated,
        creator=creator,
        creator_device=creator_device,
        name=name,
        clock=clock,
        take_backs=take_backs,
        tournament=tournament,
        stand_ins=[*record.stand_ins],
        places=[*record.places] or None,
    )


def as_dealt(opened: Opened, deal: str) -> Opened:
    if sum(seat.kind == "human" for seat in opened.seats) > 1:
        raise Refusal("server.deal_for_one")
    start = Record(opened.game, len(opened.seats), options=opened.options).start()
    moves = DealtHistory(start, [], deal).with_chance([]) if opened.moves else []
    return replace(opened, deal=deal, moves=moves)


def on_new_deal(opened: Opened, rng: Random) -> Opened:
    dealt = as_dealt(opened, f"{rng.getrandbits(96):024x}")
    return replace(dealt, deal=None, secret_deal=dealt.deal)


def as_real(opened: Opened, names: list[str | None], colours: list[str], rng: Random) -> Opened:
    """The same table, to be played with cardboard. The creator's token holds the people's seats."""
    is_timed = opened.seconds is not None or opened.clock is not None
    if opened.rated or opened.public or is_timed:
        raise Refusal("server.bad_real_table")
    seats = [
        seat if seat.kind == "bot" else Seat("human", None, name, opened.creator_hash)
        for seat, name in zip(opened.seats, names, strict=True)
    ]
    start = Record(opened.game, len(seats), options=opened.options).start()
    history = EnteredHistory(start, [], Seats(tuple(seats)).people)
    history.deal(rng)
    return replace(opened, seats=seats, moves=history.moves_to_store(0), real=True, colours=colours)


def open_rematch(table: Table, now: float, rng: Random) -> Opened:
    """The same people with the same tokens and no stand-ins, each one seat earlier."""
    old = table.opening
    record = Record(old.game, len(old.seats), options=old.options)
    seats = [replace(seat, level=None) if seat.kind == "human" else seat for seat in table.seats]
    if old.tournament:  # an organiser's link is good for the tournament's own tables only
        seats = [seat.reclaimed() if seat.is_reissued else seat for seat in seats]
    seats = seats[1:] + seats[:1]
    reserved = [str(seat.player) for seat in seats if old.rated]
    if reserved:  # nobody is put in a rated game unasked
        seats = [Seat("human")] * len(seats)
    opened = open_table(record, seats, now, rng, creator_hash=old.creator_hash)
    kept = ("creator", "creator_device", "rated", "seconds", "hints", "clock", "take_backs")
    opened = replace(opened, **{key: getattr(old, key) for key in kept}, reserved=reserved)
    # A clock must not run for someone who is still reading the result.
    people = [n for n, seat in enumerate(seats) if seat.kind == "human" and seat.taken]
    awaited = people if table.clock.is_timed else []
    name = None if old.tournament else old.name  # a rematch is no part of a tournament
    return replace(opened, public=old.public and not reserved, awaited=awaited, name=name)
