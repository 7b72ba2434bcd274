"""A player's ids and keys, and the codes that sign a device in. Only secrets' hashes are stored."""

import re
import secrets

from jungletable.support.text import plain
from jungletable.tables.tokens import hash_token, new_token

KEY_PREFIX = "key."  # no seat's token has a dot, so those need no look-up
DEVICE_CODE_SECONDS = 600
MAX_DEVICES = 20  # one more signs out the one that was used least lately
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOK_ALIKES = str.maketrans("OIL", "011", " -ー−‐")
_BROWSERS = {
    "Edg": "Edge",
    "Firefox|FxiOS": "Firefox",
    "Chrome|CriOS": "Chrome",
    "Safari": "Safari",
}
_SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "Mac", "Linux")


def new_id() -> str:
    """For a player or a device. It is public, and lets nobody in."""
    return secrets.token_hex(8)


def new_key() -> str:
    return KEY_PREFIX + new_token()


def new_device_code() -> str:
    """50 bits, which is enough for a code that works once and for minutes."""
    return _code(groups=2)


def new_recovery_code() -> str:
    """100 bits."""
    return _code(groups=4)


def _code(groups: int) -> str:
    return "-".join("".join(secrets.choice(_LETTERS) for _ in range(5)) for _ in range(groups))


def hash_code(typed: str) -> str:
    """The same however it was typed: in any case or width, with or without its dashes."""
    return hash_token(plain(typed).upper().translate(_LOOK_ALIKES))


def device_label(user_agent: str) -> str:
    """Just enough for a player to tell their devices apart."""
    system = next((name for name in _SYSTEMS if name in user_agent), "")
    browser = next((name for sign, name in _BROWSERS.items() if re.search(sign, user_agent)), "")
    return " · ".join(filter(None, (system, browser)))
