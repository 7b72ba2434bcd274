"""A player's devices: their keys, and the codes that add one."""

from typing import NamedTuple

import sqlalchemy as sa

from jungletable.club import players as codes
from jungletable.club.schemas import Device, SignedIn
from jungletable.server.storage.schema import devices, players, server_keys
from jungletable.support.errors import NotFound
from jungletable.tables.errors import NotSeated
from jungletable.tables.tokens import Issuer, PlayerKey, hash_token

_MARK = "last_sign_out"


class Caller(NamedTuple):
    """Whose key a request has."""

    player: str
    name: str
    device: str
    seen_at: float
    sign_outs: int

    def key(self, token: str = "") -> PlayerKey:
        return PlayerKey(token, self.player, self.device, self.sign_outs)


def find_key(connection: sa.Connection, key: str) -> Caller | None:
    columns = players.c.id, players.c.name, devices.c.id, devices.c.seen_at, players.c.sign_outs
    query = sa.select(*columns)
    known = query.select_from(devices.join(players)).where(devices.c.key_hash == hash_token(key))
    row = connection.execute(known).first()
    return Caller(*row) if row else None


def is_signed_in(connection: sa.Connection, issuer: Issuer) -> bool:
    query = sa.select(devices.c.id).join(players).where(players.c.id == issuer.player)
    if issuer.device:
        query = query.where(devices.c.id == issuer.device)
    else:
        query = query.where(players.c.sign_outs == issuer.sign_outs)
    return connection.execute(query.limit(1)).first() is not None


def add(connection: sa.Connection, player: str, label: str, now: float) -> str:
    """Returns the new device's key."""
    own = sa.select(devices.c.id).where(devices.c.player_id == player)
    unused = own.order_by(devices.c.seen_at.desc()).offset(codes.MAX_DEVICES - 1)
    _remove(connection, player, devices.c.id.in_(unused))
    key = codes.new_key()
    row = {"id": codes.new_id(), "player_id": player, "key_hash": hash_token(key), "label": label}
    connection.execute(devices.insert().values(**row, added_at=now, seen_at=now))
    return key


def sign_in(connection: sa.Connection, code: str, label: str, now: float) -> SignedIn:
    """With a device's code, which is then used up, or with the recovery code, which is not."""
    hashed = codes.hash_code(code)
    is_fresh = (players.c.device_code_hash == hashed) & (players.c.device_code_until > now)
    wanted = is_fresh | (players.c.recovery_hash == hashed)
    found = connection.execute(sa.select(players.c.id, players.c.name).where(wanted)).first()
    if found is None:
        raise NotSeated("club.bad_code")
    connection.execute(players.update().where(is_fresh).values(device_code_hash=None))
    return {"id": found.id, "name": found.name, "key": add(connection, found.id, label, now)}


def sign_out(connection: sa.Connection, player: str, device: str) -> None:
    """A code that the device may have asked for stops too."""
    if not _remove(connection, player, devices.c.id == device):
        raise NotFound("club.no_device")
    connection.execute(players.update().where(players.c.id == player).values(device_code_hash=None))


def _remove(connection: sa.Connection, player: str, which: sa.ColumnElement[bool]) -> bool:
    """Counting it stops the guest tokens of the seats that the player has claimed."""
    if not connection.execute(
        devices.delete().where(which, devices.c.player_id == player)
    ).rowcount:
        return False
    connection.execute(
        players.update().filter_by(id=player).values(sign_outs=players.c.sign_outs + 1)
    )
    note_sign_out(connection)
    return True


def note_sign_out(connection: sa.Connection) -> None:
    """Tells every process to forget the keys that it knows."""
    connection.execute(server_keys.delete().filter_by(name=_MARK))
    connection.execute(server_keys.insert().values(name=_MARK, value=codes.new_id()))


def sign_out_mark(connection: sa.Connection) -> str | None:
    mark: str | None = connection.scalar(sa.select(server_keys.c.value).filter_by(name=_MARK))
    return mark


def note_seen(connection: sa.Connection, device: str, now: float) -> None:
    connection.execute(devices.update().where(devices.c.id == device).values(seen_at=now))


def listed(connection: sa.Connection, caller: Caller) -> list[Device]:
    query = devices.select().where(devices.c.player_id == caller.player)
    return [
        {
            "id": row.id,
            "label": row.label,
            "added_at": row.added_at,
            "seen_at": row.seen_at,
            "is_this": row.id == caller.device,
        }
        for row in connection.execute(query.order_by(devices.c.added_at))
    ]
