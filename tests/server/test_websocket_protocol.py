import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

import uvicorn

from jungletable.server.api.websocket_protocol import WebSocketProtocol

HANDSHAKE = (
    b"GET / HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


def test_a_peer_that_never_reads_is_dropped_when_its_ping_goes_unanswered():
    heard = []

    async def app(scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        await send({"type": "websocket.send", "text": "x" * 30_000_000})  # more than any buffer
        heard.append((await receive())["type"])
        server.should_exit = True

    timing = {"ws_ping_interval": 0.1, "ws_ping_timeout": 0.1}
    server = uvicorn.Server(
        uvicorn.Config(app, ws=WebSocketProtocol, lifespan="off", log_config=None, **timing)
    )
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        socket.create_connection(listener.getsockname()) as peer,
    ):
        peer.sendall(HANDSHAKE)
        # In a thread, since the browser tests leave an event loop running in this one.
        with ThreadPoolExecutor(1) as thread:
            thread.submit(asyncio.run, asyncio.wait_for(server.serve([listener]), 30)).result()
    assert heard == ["websocket.disconnect"]
