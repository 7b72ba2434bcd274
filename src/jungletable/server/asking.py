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


async def _room(request: HTTPConnection, table_id: str) -> Room:
    return await club_of(request).hall.room(table_id)


Token = Annotated[str | None, Depends(_Bearer(scheme_name="token"))]
TableRoom = Annotated[Room, Depends(_room)]


async def _player_token(room: TableRoom, token: Token) -> str | None:
    room.table.player(token)
    return token


# Checked before the body is; a change checks it again, since a seat may be issued anew meanwhile.
PlayerToken = Annotated[str | None, Depends(_player_token)]
