"""The call by which the first page follows its tables and tournaments."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field as Limit
from pydantic import StringConstraints

from jungletable.server.api.dependencies import bearer_token, find_caller, services_of
from jungletable.server.api.responses import FastJSON
from jungletable.server.api.schemas import Body
from jungletable.server.runtime.news import news

router = APIRouter(prefix="/api", include_in_schema=False)
_Numbers = dict[Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9]{1,32}$")], int]


class Known(Body):
    """By id, the number of the last entry that the browser knows, or -1."""

    tables: Annotated[_Numbers, Limit(max_length=300)]
    tournaments: Annotated[_Numbers, Limit(max_length=50)]
    entrants: dict[str, list[str]]  # by tournament, those whose links the browser holds


@router.post("/news")
async def see_news(request: Request, body: Known) -> Response:
    """A key that has stopped counts as none, which tells its device that it is signed out."""
    caller = await find_caller(request, bearer_token(request) or "")
    return FastJSON(await news(services_of(request), caller, **body.model_dump()))
