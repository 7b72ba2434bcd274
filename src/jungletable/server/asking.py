"""What the routes ask of a request: its language, its address, its token and its table."""

from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import HTTPBearer
from fastapi.security.utils import get_authorization_scheme_param
from starlette.requests import HTTPConnection

from jungletable.core.messages import LANGUAGES
from jungletable.server.club import Club
from jungletable.server.room import Room


def language_of(request: HTTPConnection) -> str:
    tags = request.headers.get("accept-language", "").split(",")
    wanted = (tag.strip()[:2].lower() for tag in tags)
    return next((language for language in wanted if language in LANGUAGES), LANGUAGES[0])


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def club_of(request: HTTPConnection) -> Club:
    club: Club = request.state.club
    return club


class _Bearer(HTTPBearer):
    """Gives the token itself. Each step between two dependencies costs a move some time."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        scheme, token = get_authorization_scheme_param(request.headers.get("authorization"))
        return token if token and scheme.lower() == "bearer" else None


class _PlayerBearer(_Bearer):
    """Checked before the body is. A change checks it again, since a seat may be freed meanwhile."""

    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        token, room = await super().__call__(request), request.state.room
        room.table.player(token)
        return token


async def _room(request: HTTPConnection, table_id: str) -> Room:
    room = request.state.room = await club_of(request).hall.room(table_id)
    return room


TableRoom = Annotated[Room, Depends(_room)]
Token = Annotated[str | None, Depends(_Bearer(scheme_name="token"))]
# A route names it after its TableRoom.
PlayerToken = Annotated[str | None, Depends(_PlayerBearer(scheme_name="token"))]
