"""The club's and the host's password. A caller trades one for a pass, and shows that from then on.

A pass is the password's HMAC under a key of the server. It therefore cannot be guessed, works at
every process, and stops when the password changes.
"""

import hmac

from jungletable.server.runtime.rate_limits import HourlyLimit
from jungletable.server.settings import typed_password
from jungletable.server.storage.server_keys import server_key
from jungletable.server.storage.store import Store
from jungletable.tables.errors import NotAllowed
from jungletable.tables.tokens import hash_token, is_same_hash, new_token


class Password:
    def __init__(self, name: str, password: str, store: Store, wrong_tries: HourlyLimit) -> None:
        self._name, self._password = name, password
        self._store, self._wrong_tries = store, wrong_tries
        self._pass: str | None = None

    async def trade(self, typed: str, address: str) -> str:
        """Past the limit the right password is refused too, or guessing could go on."""
        self._wrong_tries.count(address)
        is_right = is_same_hash(hash_token(typed_password(typed)), hash_token(self._password))
        if self._password and not is_right:
            raise NotAllowed("server.wrong_password")
        self._wrong_tries.uncount(address)
        return await self._current_pass()

    async def accepts(self, shown: str) -> bool:
        return is_same_hash(hash_token(shown), hash_token(await self._current_pass()))

    async def _current_pass(self) -> str:
        if self._pass is None:
            key = await self._store.write(server_key, self._name, new_token)
            digest = hmac.digest(key.encode(), hash_token(self._password).encode(), "sha256")
            self._pass = digest.hex()
        return self._pass
