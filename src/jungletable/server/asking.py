"""What the routes ask of a request: its language, its token and its table."""

from typing import Annotated

from fastapi import Depends
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.requests import HTTPConnection

from jungletable.core.messages import LANGUAGES
from jungletable.server.hall import Hall
from jungletable.server.room import Room

_Credentials = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


def language_of(request: HTTPConnection) -> str:
    wanted = (
        tag.strip()[:2].lower() for tag in request.headers.get("accept-language", "").split(",")
    )
    return next((language for language in wanted if language in LANGUAGES), LANGUAGES[0])


def hall_of(request: HTTPConnection) -> Hall:
    hall: Hall = request.state.hall
    return hall


async def _token(credentials: _Credentials) -> str | None:
    return credentials.credentials if credentials else None


async def _room(request: HTTPConnection, table_id: str) -> Room:
    return await hall_of(request).room(table_id)


Token = Annotated[str | None, Depends(_token)]
TableRoom = Annotated[Room, Depends(_room)]


async def _player(room: TableRoom, token: Token) -> int:
    return room.table.player(token)


Player = Annotated[int, Depends(_player)]
