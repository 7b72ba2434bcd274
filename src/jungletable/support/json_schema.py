"""For JSON shapes that are written once, as `TypedDict`s.

The server hands them to pydantic, which makes the OpenAPI file and the page's types from them.
Nothing here needs pydantic until then, so the shapes also serve where it is not installed.
"""

from collections.abc import Callable
from typing import Annotated, Any, NamedTuple

from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12

from jungletable.support.fields import Json


class Extensible(TypedDict):
    """A shape to which a later release may add keys."""


Extensible.__pydantic_config__ = {"extra": "allow"}  # type: ignore[attr-defined]


class Description(NamedTuple):
    """Describes a key: `Annotated[int, Description("…")]`."""

    text: str

    def __get_pydantic_json_schema__(self, core: Json, handler: Callable[[Json], Json]) -> Json:
        return handler(core) | {"description": self.text}


class Shaped(NamedTuple):
    """Names the known keys of JSON that may have others: `Annotated[Json, Shaped(Known)]`."""

    shape: type

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return handler.generate_schema(self.shape)


class Limit:
    """Bounds a value as pydantic's `Field` does: `Annotated[int, Limit(ge=0)]`. It comes first."""

    def __init__(self, **bounds: Any) -> None:
        self._bounds = bounds

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        from pydantic import Field  # only pydantic calls this

        return handler.generate_schema(Annotated[source, Field(**self._bounds)])
