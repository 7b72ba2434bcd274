"""Makes a FastAPI route of each shared call, from the call's own signature."""

import inspect
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, nullcontext
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.sse import EventSourceResponse
from pydantic import create_model

from jungletable.calls.router import Call, TextFile
from jungletable.server.api.back_end import ServerBackEnd
from jungletable.server.api.dependencies import PlayerToken, RequestedTable, Token, services_of
from jungletable.server.api.responses import STREAM_ERRORS, FastJSON
from jungletable.server.api.schemas import Body
from jungletable.support.fields import Json


def mounted(calls: list[Call], *, streams: bool) -> APIRouter:
    """Those that stream, or else the others. Their errors are described differently."""
    router = APIRouter(prefix="/api", responses=STREAM_ERRORS if streams else None)
    for call in (call for call in calls if call.is_stream == streams):
        answer = inspect.signature(call.handle).return_annotation
        described: Json = {"response_model": answer}
        if call.is_stream:
            described = {"response_class": EventSourceResponse}
        elif answer is TextFile:
            described = {"response_class": PlainTextResponse}
        router.add_api_route(
            f"/{call.path}",
            _streaming(call) if call.is_stream else _endpoint(call, _response),
            methods=[call.method],
            name=call.handle.__name__,
            description=inspect.getdoc(call.handle),
            include_in_schema=call.is_public,
            status_code=call.status,
            **described,
        )
    return router


def _endpoint(call: Call, finish: Callable[[object, Call], object]) -> Callable[..., Any]:
    _, *own = inspect.signature(call.handle).parameters.values()
    upload = next((one.name for one in own if one.annotation is bytes), None)

    async def endpoint(request: Request, caller: str | None, **given: Any) -> object:
        end = ServerBackEnd(request, given.pop("live", None), caller)
        given |= dict(given.pop("body", ()))
        if upload:
            given[upload] = await request.body()
        with services_of(request).metrics.move_seconds.time() if call.is_move else nullcontext():
            return finish(await call.handle(end, **given), call)

    # In this order FastAPI finds the table, and checks the token, before it reads the body.
    parameters = [_parameter("request", Request)]
    parameters += [_parameter("live", RequestedTable)] if call.has_table else []
    parameters += [_parameter("caller", PlayerToken if call.needs_seat else Token)]
    in_address = [one for one in own if upload or f"{{{one.name}}}" in call.path]
    parameters += [one.replace(kind=one.KEYWORD_ONLY) for one in in_address if one.name != upload]
    if in_body := [one for one in own if one not in in_address]:
        parameters.append(_body(call, in_body))
    endpoint.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    return endpoint


def _parameter(name: str, kind: object) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, annotation=kind)


def _body(call: Call, parameters: list[inspect.Parameter]) -> inspect.Parameter:
    """It may be left out if none of its keys is needed."""
    keys: Json = {
        one.name: (one.annotation, ... if one.default is one.empty else one.default)
        for one in parameters
    }
    model = create_model(call.handle.__name__.title().replace("_", ""), __base__=Body, **keys)
    is_needed = any(one.default is one.empty for one in parameters)
    body = _parameter("body", model)
    return body if is_needed else body.replace(default=model())


def _response(answer: object, call: Call) -> Response:
    if isinstance(answer, TextFile):
        disposition = f'attachment; filename="{answer.name}"'
        return PlainTextResponse(answer.text, headers={"Content-Disposition": disposition})
    return Response(status_code=call.status) if answer is None else FastJSON(answer, call.status)


def _streaming(call: Call) -> Callable[..., Any]:
    """The call runs as a dependency, so that it can still refuse before the events begin."""

    async def hold_slot(request: Request) -> AsyncIterator[None]:
        """Until the last event is sent. A table's readers share a job, and need none."""
        with nullcontext() if call.has_table else services_of(request).analysis.reviews.slot():
            yield

    async def endpoint(
        _: Annotated[None, Depends(hold_slot)],
        parts: Annotated[AsyncGenerator[Json], Depends(_endpoint(call, lambda parts, _: parts))],
    ) -> AsyncIterator[Json]:
        async with aclosing(parts):
            async for part in parts:
                yield part

    return endpoint
