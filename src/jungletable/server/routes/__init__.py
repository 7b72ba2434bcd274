"""The HTTP calls and the WebSocket."""

from jungletable.server.routes import company, general, live, opening, play, seats, study, teaching

_MODULES = (play, general, opening, seats, company, study, teaching, live)  # the busiest first
ROUTERS = [module.router for module in _MODULES] + [study.reviews]
