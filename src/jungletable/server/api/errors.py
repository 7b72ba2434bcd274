"""Turns every error into an HTTP status and a body with `code`, `details` and `message`."""

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from jungletable.server import errors as server
from jungletable.server.api.dependencies import language_of, services_of
from jungletable.support.errors import NotFound, Refusal, locate, refusal_json
from jungletable.support.fields import Json
from jungletable.tables import errors as table

HANDLED = (Refusal, RequestValidationError, HTTPException)
STATUSES = table.STATUSES | {
    server.BadMessage: 400,
    server.TooSlow: 408,
    server.Damaged: 500,
    server.Unavailable: 503,
}
_HTTP_CODES = {404: "server.no_route", 405: "server.no_method"}


def refusal_response(request: HTTPConnection, refusal: Refusal, status: int = 422) -> JSONResponse:
    body, status = refusal_json(refusal, language_of(request)), STATUSES.get(type(refusal), status)
    services_of(request).metrics.refusals.labels(status).inc()
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else {}
    if wait := body["details"].get("retry_after"):
        headers["Retry-After"] = str(wait)
    return JSONResponse(body, status, headers)


async def handle_error(request: HTTPConnection, error: Exception) -> JSONResponse:
    if isinstance(error, Refusal):
        return refusal_response(request, error)
    if isinstance(error, RequestValidationError):
        return refusal_response(request, _refusal_of(error.errors()[0]))
    assert isinstance(error, HTTPException)
    refusal = Refusal(_HTTP_CODES.get(error.status_code, "server.bad_request"))
    response = refusal_response(request, refusal, error.status_code)
    response.headers.update(error.headers or {})
    return response


def _refusal_of(fault: Json) -> Refusal:
    part, *path = fault["loc"]
    if part == "path":
        return NotFound("server.no_route")
    if fault["type"] == "json_invalid" or not path:
        return Refusal("server.not_json")
    field = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)[1:80]
    code = "field.missing" if fault["type"] == "missing" else "server.bad_field"
    return locate(Refusal(code, why=fault["msg"]), field=field)
