"""JSON answers, and the shapes of those that are not a table's own."""

import json
from typing import Annotated, Any

import orjson
from fastapi.responses import JSONResponse

from jungletable.support.json_schema import Description, Extensible
from jungletable.tables import schemas, views
from jungletable.tables.table import Table


class Error(Extensible):
    code: str
    details: dict[str, str | int]
    message: Annotated[str, Description("In the Accept-Language: English or Japanese")]


class Lobby(Extensible):
    tables: list[schemas.Card]


class Seated(Extensible):
    token: str
    seat: int


ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Refused"},
    503: {"model": Error, "description": "The database failed; send it again"},
}
# FastAPI would give a model the media type of the route, but an event stream's errors are JSON too.
_ERROR_CONTENT = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
STREAM_ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"description": error["description"], "content": _ERROR_CONTENT}
    for status, error in ERRORS.items()
}


def encode_json(content: object) -> bytes:
    try:
        return orjson.dumps(content, option=orjson.OPT_NON_STR_KEYS)  # for keys that are a Move
    except orjson.JSONEncodeError:  # half of a surrogate pair, in a name from a record
        return json.dumps(content).encode()


class FastJSON(JSONResponse):
    def render(self, content: object) -> bytes:
        return encode_json(content)


def table_response(table: Table, token: str | None) -> JSONResponse:
    return FastJSON(views.for_token(table, token))
