"""JSON answers, and the shapes of those that are not a table's own."""

import json
from typing import Annotated, Any

import orjson
from fastapi.responses import JSONResponse

from jungletable.support.json_schema import Description, Extensible
from jungletable.tables import schemas


class Error(Extensible):
    code: str
    details: dict[str, str | int]
    message: Annotated[str, Description("In the Accept-Language: English or Japanese")]


class Lobby(Extensible):
    tables: list[schemas.Card]


ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Error, "description": "Refused"},
    503: {"model": Error, "description": "The database failed, or the server is full"},
}
# FastAPI would give a model the media type of the route, but an event stream's errors are JSON too.
_ERROR_CONTENT = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
STREAM_ERRORS: dict[int | str, dict[str, Any]] = {
    status: {"description": error["description"], "content": _ERROR_CONTENT}
    for status, error in ERRORS.items()
}


def encode_json(content: object) -> bytes:
    try:
        return orjson.dumps(content)
    except orjson.JSONEncodeError:  # half of a surrogate pair in a name, or a key that is no str
        return json.dumps(content, default=lambda part: orjson.loads(orjson.dumps(part))).encode()


def packed(part: object) -> orjson.Fragment:
    """Encodes a part of a message now. Kept as bytes, it costs the garbage collector nothing."""
    return orjson.Fragment(encode_json(part))


class FastJSON(JSONResponse):
    def render(self, content: object) -> bytes:
        return encode_json(content)
