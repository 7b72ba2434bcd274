"""Sends what is in the outbox of Web Push. No move waits for it."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from types import ModuleType

from jungletable.club import notifications
from jungletable.server.errors import Unavailable
from jungletable.server.runtime.presence import Presence
from jungletable.server.settings import Settings
from jungletable.server.storage import pushes
from jungletable.server.storage.pushes import Push
from jungletable.server.storage.server_keys import server_key
from jungletable.server.storage.store import Store

log = logging.getLogger("jungletable")
GRACE = 60.0  # seconds for which someone who has the table open is left to move untold
RETRY_AFTER = (30.0, 300.0, 3600.0)  # seconds, while a service says that it cannot take a message
_AT_ONCE = 32  # for each service, so that a slow one holds up no other
_LAST_SECONDS = 3.0  # that a stopping server gives to messages under way


class PushSender:
    def __init__(
        self,
        store: Store,
        settings: Settings,
        clock: Callable[[], float],
        presence: Presence,
    ) -> None:
        self._store = store
        self._settings = settings
        self._clock = clock
        self._presence = presence
        self._private_key = ""
        self._claiming: asyncio.Task[None] | None = None
        self.sending: dict[asyncio.Task[None], str | None] = {}  # with the service of each

    async def public_key(self) -> str:
        return str((await self._web_push()).public_key(self._private_key))

    async def check_keys(self, keys: dict[str, str]) -> None:
        (await self._web_push()).check_keys(keys)

    async def send_due(self) -> None:
        now, wanted, busy = self._clock(), list[Push](), Counter(self.sending.values())
        for push in await self._store.read(pushes.due, now):
            service = notifications.service_of(push.endpoint)
            if busy[service] < _AT_ONCE and not self._is_held(push, now):
                busy[service] += 1
                wanted.append(push)
        if wanted:
            # Once they are claimed, stopping the server must not come before they are sent.
            self._claiming = asyncio.create_task(self._claim(await self._web_push(), wanted))
            await asyncio.shield(self._claiming)

    async def _claim(self, web_push: ModuleType, wanted: list[Push]) -> None:
        for push in await self._store.write(pushes.claim, wanted):
            # The host may have taken a service off the list since the device subscribed.
            is_allowed = notifications.is_allowed(push.endpoint, self._settings.push_services)
            if push.is_current and is_allowed:
                task = asyncio.create_task(self._send(web_push, push))
                self.sending[task] = notifications.service_of(push.endpoint)
                task.add_done_callback(self.sending.pop)

    async def close(self) -> None:
        if self._claiming:
            await asyncio.gather(self._claiming, return_exceptions=True)
        if self.sending:
            _, late = await asyncio.wait(self.sending, timeout=_LAST_SECONDS)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    def _is_held(self, push: Push, now: float) -> bool:
        is_fresh = push.is_current and abs(now - push.made_at) < GRACE
        return is_fresh and push.seat in self._presence.of(push.table_id)["present"]

    async def _web_push(self) -> ModuleType:
        """Its libraries take long to import, so that is done in a thread, and only if needed."""
        module = await asyncio.to_thread(import_module, "jungletable.server.runtime.web_push")
        if not self._private_key:
            self._private_key = await self._store.write(server_key, "vapid", module.new_private_key)
        return module

    async def _send(self, web_push: ModuleType, push: Push) -> None:
        assert push.card
        if push.seat is None:
            message = notifications.invitation_message(push.card, str(push.host), push.language)
        else:
            message = notifications.turn_message(push.card, push.seat, push.language)
        site = self._settings.public_url
        signature = web_push.signed(self._private_key, push.endpoint, site, self._clock())
        status = await web_push.post(push.endpoint, push.keys, message, signature)
        if status is None or status >= 300:  # the rest of the address is the device's secret
            service = notifications.service_of(push.endpoint)
            log.warning("The push service %s answered %s", service, status or "nothing")
        with suppress(Unavailable):
            if status in (404, 410):
                await self._store.write(pushes.unsubscribe, push.device_id, push.endpoint)
            elif status in (429, 503) and push.tries < len(RETRY_AFTER):
                due_at = self._clock() + RETRY_AFTER[push.tries]
                await self._store.write(pushes.put_back, push, due_at)
