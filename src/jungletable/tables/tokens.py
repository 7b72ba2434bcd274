"""A table's id, and the tokens that prove who holds a seat. Only tokens' hashes are stored."""

import hashlib
import hmac
import re
import secrets
import string
from typing import NamedTuple

TABLE_ID = re.compile(r"[A-Za-z0-9]{22}")


def new_table_id() -> str:
    """Over 128 bits, with no sign that a chat program or a command line would misread."""
    return "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(22))


def new_token() -> str:
    return secrets.token_urlsafe(32)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def is_same_hash(hashed: str, stored: str | None) -> bool:
    return hmac.compare_digest(hashed, stored or "")


class Issuer(NamedTuple):
    """A token works only while this device is signed in.

    Nobody knows which device holds a claimed seat's token, so that stops at any further sign-out.
    """

    player: str
    device: str | None
    sign_outs: int = 0


class PlayerKey(str):
    """A token that is known to be a player's key. It works at every seat of that player."""

    player: str
    device: str
    sign_outs: int  # how many of the player's devices have been signed out

    def __new__(cls, key: str, player: str, device: str, sign_outs: int) -> "PlayerKey":
        known = super().__new__(cls, key)
        known.player, known.device, known.sign_outs = player, device, sign_outs
        return known


def player_of(token: str | None) -> str | None:
    return token.player if isinstance(token, PlayerKey) else None


def device_of(token: str | None) -> str | None:
    return token.device if isinstance(token, PlayerKey) else None
