"""Uvicorn's WebSocket protocol, mended for peers that never read."""

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol


class WebSocketProtocol(WebSocketsSansIOProtocol):
    def keepalive_timeout(self) -> None:
        """Uvicorn would first wait for the peer to read all that is buffered, which is never."""
        super().keepalive_timeout()
        self.transport.abort()
