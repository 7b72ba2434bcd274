"""A table's id, and the tokens that prove who holds a seat. Only tokens' hashes are stored."""

import hashlib
import hmac
import re
import secrets
import string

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


class PlayerKey(str):
    """A token that is known to be a player's key. It works at every seat of that player."""

    player: str

    def __new__(cls, key: str, player: str) -> "PlayerKey":
        known = super().__new__(cls, key)
        known.player = player
        return known


def player_of(token: str | None) -> str | None:
    return token.player if isinstance(token, PlayerKey) else None
