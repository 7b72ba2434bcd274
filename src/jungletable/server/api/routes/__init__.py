"""The HTTP calls and the WebSocket."""

from jungletable.server.api.routes import (
    general,
    history,
    host,
    new_tables,
    news,
    notifications,
    play,
    players,
    requests_and_chat,
    seats,
    study,
    teaching,
    tournaments,
    websocket,
)

# The busiest first, since a request is matched against each in turn.
_MODULES = (
    play,
    news,
    general,
    new_tables,
    seats,
    requests_and_chat,
    study,
    teaching,
    players,
    tournaments,
    websocket,
    host,
)
ROUTERS = [module.router for module in _MODULES] + [study.reviews, host.sign_in]
ROUTERS += [history.router, notifications.router]
