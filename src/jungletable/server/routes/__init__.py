"""The HTTP calls and the WebSocket."""

from jungletable.server.routes import company, general, live, opening, play, seats

ROUTERS = [module.router for module in (play, general, opening, seats, company, live)]
