"""A hashable key of a position."""

import hashlib
import json

from jungletable.support.fields import Json


def position_key(position: Json, unordered: tuple[str, ...]) -> bytes:
    """The lists named by `unordered` count as sets. The key is the same in every process."""
    ordered = position | {name: sorted(position[name]) for name in unordered if name in position}
    return hashlib.blake2b(json.dumps(ordered, sort_keys=True).encode(), digest_size=16).digest()
