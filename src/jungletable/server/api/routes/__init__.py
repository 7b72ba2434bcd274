"""The HTTP calls and the WebSocket. The modules here have those that the app's worker lacks."""

from jungletable.calls import CALLS
from jungletable.server.api.mounting import mounted
from jungletable.server.api.routes import (
    general,
    host,
    news,
    notifications,
    players,
    progress,
    tables,
    tournaments,
    websocket,
)

_POLLED = (news, tournaments)
_OTHERS = (general, tables, players, websocket, host, progress, notifications)
# The busiest first, since a request is matched against each in turn.
ROUTERS = [*(module.router for module in _POLLED), mounted(CALLS, streams=False)]
ROUTERS += [*(module.router for module in _OTHERS), mounted(CALLS, streams=True), host.sign_in]
