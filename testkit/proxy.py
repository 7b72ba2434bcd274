"""A bad network: a TCP proxy on loopback that delays, stalls and cuts what passes through it."""

import asyncio
import threading
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit


class Proxy:
    def __init__(self, port):
        self.url = ""
        self.delay = 0  # seconds, for each piece of data
        # Given a connection's latest request and a direction, "up" or "down": whether to drop data.
        self.drops = lambda request, direction: False
        self._port = port
        self._loop = asyncio.new_event_loop()
        self._transports = set()

    def stall(self, path="", direction=None):
        """Drops data silently, on connections whose request line holds `path`."""
        self.drops = lambda request, way: path in request and direction in (None, way)

    def heal(self):
        """A connection that has lost data stays dead, as it would."""
        self.drops = lambda request, direction: False

    def cut(self):
        self._loop.call_soon_threadsafe(lambda: [one.abort() for one in self._transports])

    async def _serve(self, *client):
        server = await asyncio.open_connection("127.0.0.1", self._port)
        request, dead = "", set()

        async def pump(reader, writer, direction):
            nonlocal request
            with suppress(OSError):
                while data := await reader.read(65536):
                    if direction == "up" and data.startswith((b"GET /", b"POST /")):
                        request = data.partition(b"\r")[0].decode()
                    if self.drops(request, direction):
                        dead.add(direction)
                    if direction not in dead:
                        await asyncio.sleep(self.delay)
                        writer.write(data)
            if direction not in dead:
                writer.close()

        self._transports |= {client[1].transport, server[1].transport}
        await asyncio.gather(pump(client[0], server[1], "up"), pump(server[0], client[1], "down"))
        self._transports -= {client[1].transport, server[1].transport}

    async def _close(self, listener):
        listener.close()
        for transport in self._transports:
            transport.abort()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})


@contextmanager
def proxying(url):
    proxy = Proxy(urlsplit(url).port)
    loop = proxy._loop
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    listening = asyncio.start_server(proxy._serve, "127.0.0.1", 0)
    listener = asyncio.run_coroutine_threadsafe(listening, loop).result()
    proxy.url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}"
    try:
        yield proxy
    finally:
        asyncio.run_coroutine_threadsafe(proxy._close(listener), loop).result(30)
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
