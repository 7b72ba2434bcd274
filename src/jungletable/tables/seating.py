"""The actions that take, free and pass on seats. Like all actions, they only return an entry."""

from dataclasses import replace

from jungletable.support.errors import NotFound
from jungletable.tables.actions import arrive, cancelled_by, resign
from jungletable.tables.checks import (
    check_not_resigned,
    check_playing,
    check_unused,
    check_waiting,
    seat_at,
)
from jungletable.tables.entries import (
    LAPSED,
    Claimed,
    Closed,
    Entry,
    Lent,
    Seat,
    SeatChanged,
)
from jungletable.tables.errors import Conflict, NotAllowed, NotSeated
from jungletable.tables.table import STAND_IN, Table
from jungletable.tables.tokens import PlayerKey, hash_token


def sit(table: Table, number: int, name: str, token: str, key: str | None = None) -> Entry | None:
    """A token takes one seat, however often it is sent. With a key the seat is its player's."""
    if table.seats.holder(token) is not None:
        return None
    seat = Seat("human", None, name, hash_token(token))
    if isinstance(key, PlayerKey):
        _check_not_seated(table, key)
        seat = replace(seat, player=key.player, device=key.device)
    return fill_seat(table, number, seat)


def fill_seat(table: Table, number: int, seat: Seat) -> Entry:
    if table.is_closed:  # by a call that came just before this one
        raise NotFound("server.closed")
    if seat_at(table, number).taken:
        raise Conflict("server.seat_taken")
    if table.opening.rated and not seat.player:
        raise (NotAllowed if seat.kind == "bot" else NotSeated)("server.players_only")
    if table.opening.reserved and table.opening.reserved[number] != seat.player:
        raise NotAllowed("server.anothers_seat")
    return SeatChanged(seat=number, now=seat)


def free_seat(table: Table, number: int, token: str | None) -> Entry | None:
    """For the creator, or the person in that seat."""
    if token is None or table.seats.holder(token) != number:
        table.check_creator(token)
    is_taken = seat_at(table, number).taken
    check_waiting(table)
    return SeatChanged(seat=number, now=Seat("human")) if is_taken else None


def close(table: Table) -> Entry:
    check_waiting(table)
    return Closed()


def claim(table: Table, token: str | None, key: PlayerKey) -> Entry | None:
    """Makes a guest's seat a player's. Of two tokens, only the seat's first may."""
    number = table.seated(token)
    seat = table.seats[number]
    if seat.player == key.player:
        return None
    if seat.player or (seat.first_hash and not table.seats.can_reclaim(token)):
        raise Conflict("server.anothers_seat")
    _check_not_seated(table, key)
    request = table.requests.open
    change = LAPSED if request and (request.what, request.seat) == ("reissue", number) else None
    if not (seat.lent or seat.first_hash):
        return Claimed(
            seat=number, player=key.player, sign_outs=key.sign_outs, request_change=change
        )
    now = replace(seat.reclaimed(), player=key.player, sign_outs=key.sign_outs)
    return SeatChanged(seat=number, now=now, request_change=change)


def replace_token(table: Table, token: str | None, fresh: str) -> Entry:
    """Stops the caller's token. A token from a reissue cannot stop the seat's owner."""
    number = table.seated(token)
    check_unused(table, fresh)
    seat = table.seats[number]
    if table.seats.can_reclaim(token):
        seat = seat.reclaimed()
    elif seat.lent == "taken" and table.counts and table.has_secrets:
        raise NotAllowed("server.link_used")  # or one could have new hands until one is good
    if isinstance(token, PlayerKey):
        seat = replace(seat, device=token.device)
    now = replace(seat, token_hash=hash_token(fresh), lent=seat.lent and "taken")
    return SeatChanged(seat=number, now=now, request_change=cancelled_by(table, number))


def reclaim(table: Table, token: str | None) -> Entry:
    """The owner of a reissued seat stops the new token."""
    number = table.seated(token)
    if not table.seats.can_reclaim(token):
        raise NotAllowed("server.not_first_token")
    return SeatChanged(seat=number, now=table.seats[number].reclaimed())


def lend(table: Table, number: int, hashed: str, lent: Lent = "link") -> Entry | None:
    """For a tournament's organiser: gives a person's seat a new token. A player can reclaim it."""
    seat = seat_at(table, number)
    if seat.kind == "bot":
        raise NotAllowed("server.not_another_person")
    if seat.token_hash == hashed:
        return None
    return SeatChanged(seat=number, now=seat.reissued(hashed, is_final=True, lent=lent))


def stand_in(table: Table, seat: int, wanted: bool) -> Entry | None:
    """A person hands their own seat to a bot, or takes it back."""
    check_playing(table)
    check_not_resigned(table, seat)
    if wanted and table.counts:
        raise NotAllowed("server.rated" if table.opening.rated else "server.tournament_game")
    now = replace(table.seats[seat], level=STAND_IN if wanted else None)
    if now == table.seats[seat]:
        return None
    return SeatChanged(seat=seat, now=now, request_change=cancelled_by(table, seat))


def leave(table: Table, player: str) -> Entry | None:
    """For a player who is being deleted, so that nobody is left waiting for them."""
    seat = table.seats.of_player(player)
    if seat is None or table.status == "over" or table.is_closed:
        return None
    if table.status == "playing":
        return resign(table, seat)
    is_creator = table.opening.creator == player
    return Closed() if is_creator else SeatChanged(seat=seat, now=Seat("human"))


def join_rematch(table: Table, earlier: Seat, token: str | None) -> Entry | None:
    """For the person who had that seat in the last game."""
    reserved = table.opening.reserved
    if (
        earlier.player in reserved
        and (number := reserved.index(earlier.player)) in table.seats.free
    ):
        return fill_seat(table, number, replace(earlier, level=None))
    return arrive(table, table.seat_of(token))


def _check_not_seated(table: Table, key: PlayerKey) -> None:
    if table.seats.of_player(key.player) is not None:
        raise Conflict("server.seated_already")
